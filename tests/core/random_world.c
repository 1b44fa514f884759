#include "random_world.h"

#include <string.h>

enum { MOST_BALLS = 30, DRIVEN_STEPS = 50 };

static carom_world *empty_world(Random *dice) {
  carom_world_options options;
  carom_world_defaults(&options);
  Vec down = random_direction(dice);
  Vec gravity = scale(down, one_in(dice, 4) ? 0 : random_between(dice, 100, 2000));
  options.gravity_x = gravity.x;
  options.gravity_y = gravity.y;
  options.restitution = one_in(dice, 4) ? 1 : random_between(dice, 0, 0.8);
  options.friction = one_in(dice, 2) ? 0 : random_between(dice, 0, 1);
  options.damping = one_in(dice, 4) ? random_between(dice, 0, 20) : 0;
  options.sleep = !one_in(dice, 4);
  options.seed = random_index(dice, 1000);
  carom_world *world = NULL;
  assert_ok(carom_world_create(&options, &world));
  return world;
}

static carom_id add_container(carom_world *world, Random *dice, bool may_spin) {
  carom_body body = ball_at(400, 300, random_between(dice, 30, 80));
  body.angle = random_between(dice, 0, 7);
  body.role = CAROM_CONTAINER;
  if (one_in(dice, 3)) {
    body.outline = heart();
  } else if (one_in(dice, 2)) {
    assert_ok(carom_outline_create(NUMBERS('M', -25, -60, 'h', 50, 'L', 0, 90, 'z'), 0, &body.outline));
  }
  if (may_spin && one_in(dice, 3)) body.spin = random_between(dice, -5, 5);
  return add_body(world, body);
}

static void add_paddle_and_sensor(carom_world *world, Random *dice) {
  carom_body paddle = ball_at(400, 300, 0);
  double width = one_in(dice, 2) ? 0 : 3;
  assert_ok(carom_outline_create(NUMBERS('W', width, 'M', -12, 0, 'Q', 0, 8, 12, 0), 0.05, &paddle.outline));
  if (one_in(dice, 2)) paddle.spin = random_between(dice, -20, 20);
  add_body(world, paddle);

  carom_body sensor = ball_at(400, 300, 25);
  sensor.role = one_in(dice, 2) ? CAROM_SENSOR_OVERLAP : CAROM_SENSOR_INSIDE;
  add_body(world, sensor);
}

static void add_joints(carom_world *world, Random *dice, const carom_id *balls, uint32_t count) {
  for (uint32_t i = 0; i < count; i += 1 + random_index(dice, 3)) {
    carom_joint joint;
    carom_joint_defaults(&joint);
    joint.a = balls[i];
    joint.b = i && !one_in(dice, 3) ? balls[random_index(dice, i)] : 0;
    joint.x = random_between(dice, 350, 450);
    joint.y = random_between(dice, 250, 350);
    joint.free_x = !joint.b && one_in(dice, 4);
    joint.rope = one_in(dice, 3);
    if (one_in(dice, 2)) joint.frequency = random_scale(dice, 0.5, 20);
    if (one_in(dice, 2)) joint.damping_ratio = random_between(dice, 0, 1);
    assert_ok(carom_world_add_joint(world, &joint, &(carom_id){0}));
  }
}

RandomWorld random_world(uint32_t seed, bool is_machine) {
  RandomWorld scene = {.dice = {seed}};
  Random *dice = &scene.dice;
  scene.world = empty_world(dice);
  carom_spawn_options options = {.min_radius = 2};
  options.max_radius = random_between(dice, 2, 20);
  options.max_speed = random_between(dice, 0, 500);
  options.count = 1 + random_index(dice, MOST_BALLS);
  options.within = add_container(scene.world, dice, is_machine);
  if (is_machine) add_paddle_and_sensor(scene.world, dice);

  carom_ids spawned;
  assert_ok(carom_world_spawn(scene.world, &options, &spawned));
  carom_id balls[MOST_BALLS];
  if (spawned.count) memcpy(balls, spawned.ids, spawned.count * sizeof *balls);
  scene.dragged = spawned.count && one_in(dice, 3) ? balls[0] : options.within;
  scene.reach = one_in(dice, 2) ? 0 : random_between(dice, 0, 60);
  if (is_machine) add_joints(scene.world, dice, balls, spawned.count);
  return scene;
}

void play_step(RandomWorld *scene) {
  uint32_t step = scene->steps_taken++;
  carom_point target = {400 + scene->reach * sin(step / 2.0), 300 + scene->reach * cos(step / 3.0)};
  bool is_driven = scene->reach > 0 && step < DRIVEN_STEPS;
  assert_ok(carom_world_drag(scene->world, scene->dragged, is_driven ? &target : NULL));
  assert_ok(carom_world_step(scene->world, random_between(&scene->dice, 1.0 / 240, 1.0 / 30)));
}
