/* The golden scenes give the same bits here as in wasm. tests/support/golden-run.js plays them there. */
#include "support.h"

#include <stdio.h>
#include <string.h>

static carom_world *world;
static carom_world_options rules;
static uint32_t hash;

#define FOLD(...) hash = hash_numbers(hash, NUMBERS(__VA_ARGS__))

static void play(int steps) {
  for (int step = 0; step < steps; step++) {
    assert_ok(carom_world_step(world, STEP));
    carom_events events;
    assert_ok(carom_world_events(world, &events));
    for (uint32_t i = 0; i < events.count; i++) {
      carom_event event = events.events[i];
      FOLD(event.type, event.time, event.a, event.b, event.x, event.y, event.nx, event.ny, event.impulse);
    }
    carom_stats stats;
    assert_ok(carom_world_stats(world, &stats));
    FOLD(stats.exact, stats.resting);
  }
}

static void apply_rules(void) { assert_ok(carom_world_configure(world, &rules)); }

static carom_body heart_at(double x, double y) {
  carom_body body = ball_at(x, y, 0);
  body.outline = heart();
  return body;
}

static carom_id add_container(carom_body body) {
  body.role = CAROM_CONTAINER;
  return add_body(world, body);
}

/* The options start with the least and the most radius, and then speed. */
static void spawn(carom_spawn_options options) {
  assert_ok(carom_world_spawn(world, &options, &(carom_ids){0}));
}

static void bowl(void) {
  rules.gravity_y = 500;
  rules.restitution = 0.7;
  rules.damping = 0.05;
  apply_rules();
  carom_id within = add_container(ball_at(400, 300, 200));
  carom_body obstacle = heart_at(400, 400);
  obstacle.angle = 0.5;
  add_body(world, obstacle);
  spawn((carom_spawn_options){4, 12, 50, 400, .count = 40, .within = within});
  for (int push = 0; push < 6; push++) {
    assert_ok(carom_world_repel(world, &(carom_circle){400, 520, 300}, 60000));
    play(500);
  }
}

static void pile(void) {
  rules.width = 200;
  rules.gravity_y = 980;
  rules.restitution = 0.2;
  apply_rules();
  carom_body odd = ball_at(100, 50, 15);
  odd.mass = 5000;
  odd.restitution = 0.1;
  odd.damping = 0.5;
  odd.gravity_scale = 0.5;
  add_body(world, odd);
  spawn((carom_spawn_options){6, 10, 0, 100, .count = 60});
  play(900);
}

static void rough(void) {
  rules.width = 300;
  rules.gravity_y = 980;
  rules.restitution = 0.4;
  rules.friction = 0.5;
  rules.top = CAROM_SIDE_OPEN;
  apply_rules();
  carom_body wheel = ball_at(150, 450, 40);
  wheel.mass = INFINITY;
  wheel.spin = 3;
  add_body(world, wheel);
  spawn((carom_spawn_options){3, 25, 0, 300, .count = 60});
  play(300);
}

static void crowd(void) {
  spawn((carom_spawn_options){2, 4, 50, 100, .count = 1500});
  play(140);
}

static void packed(void) {
  carom_id within = add_container(ball_at(400, 300, 150));
  add_body(world, heart_at(400, 300));
  spawn((carom_spawn_options){8, 10, 20, 20, .count = 500, .within = within});
  play(20);
}

static void wrap(void) {
  rules.edges = CAROM_EDGES_WRAP;
  apply_rules();
  spawn((carom_spawn_options){5, 15, 300, 600, .count = 60});
  play(600);
}

static void scatter(void) {
  rules.collisions = CAROM_COLLISIONS_SCATTER;
  apply_rules();
  carom_body bumper = ball_at(400, 300, 60);
  bumper.mass = INFINITY;
  add_body(world, bumper);
  spawn((carom_spawn_options){5, 10, 100, 300, .count = 100});
  play(300);
}

static void sensors(void) {
  carom_body moving = ball_at(100, 300, 80);
  moving.vx = 60;
  moving.role = CAROM_SENSOR_OVERLAP;
  add_body(world, moving);
  carom_body still = heart_at(500, 200);
  still.role = CAROM_SENSOR_INSIDE;
  carom_id inside = add_body(world, still);
  spawn((carom_spawn_options){3, 6, 100, 900, .count = 150});
  play(200);
  assert_ok(carom_world_remove(world, inside));
  play(100);
}

static void drag(void) {
  carom_id ball = add_body(world, ball_at(100, 300, 30));
  carom_id wall = add_body(world, heart_at(600, 150));
  spawn((carom_spawn_options){4, 8, 0, 50, .count = 80});
  for (int step = 1; step <= 100; step++) {
    assert_ok(carom_world_drag(world, ball, &(carom_point){100 + 5 * step, 300 + step}));
    assert_ok(carom_world_drag(world, wall, &(carom_point){600 - 3 * step, 150}));
    play(1);
  }
  assert_ok(carom_world_drag(world, ball, NULL));
  assert_ok(carom_world_drag(world, wall, NULL));
  play(100);
}

static void machine(void) {
  rules.gravity_y = 980;
  rules.restitution = 0.5;
  rules.friction = 0.3;
  apply_rules();
  carom_body paddle = ball_at(400, 500, 0);
  assert_ok(carom_outline_create(NUMBERS('P', 0, 1, 0, 0, 1, 0, 0, 'W', 6, 'M', -90, 0, 'Q', 0, 40, 90, 0), 0,
                                 &paddle.outline));
  paddle.spin = 4;
  add_body(world, paddle);
  carom_id last = 0;
  for (int i = 0; i < 9; i++) {
    carom_joint joint = {.b = last, .length = CAROM_LENGTH_AS_NOW, .frequency = i % 3 == 2 ? 5 : 0};
    joint.rope = i % 3 == 1;
    joint.x = last ? 0 : 400;
    joint.y = last ? 0 : 100;
    last = joint.a = add_body(world, ball_at(430 + 30 * i, 100, 10));
    assert_ok(carom_world_add_joint(world, &joint, &(carom_id){0}));
  }
  spawn((carom_spawn_options){5, 10, 0, 300, .count = 40});
  play(100);
  carom_snapshot snapshot;
  assert_ok(carom_world_save(world, &snapshot));
  for (uint32_t i = 0; i < snapshot.length; i++) FOLD(snapshot.bytes[i]);
  assert_ok(carom_world_restore(world, snapshot.bytes, snapshot.length, NULL));
  play(100);
}

static uint32_t hash_of_scene(void (*scene)(void)) {
  carom_world_defaults(&rules);
  rules.seed = 7;
  assert_ok(carom_world_create(&rules, &world));
  hash = EMPTY_HASH;
  scene();
  /* Where one more circle lands shows the state of the random numbers. */
  spawn((carom_spawn_options){1, 1, .count = 1});
  carom_columns all;
  assert_ok(carom_world_columns(world, &all));
  for (uint32_t row = 0; row < all.count; row++) {
    FOLD(all.ids[row], all.x[row], all.y[row], all.r[row], all.vx[row], all.vy[row]);
  }
  carom_world_destroy(world);
  return hash;
}

/* The hashes are compared as the text of their file, so that a failure shows the new text beside the old. */
TEST(each_scene_gives_its_golden_hash) {
  static const struct {
    const char *name;
    void (*play)(void);
  } scenes[] = {{"bowl", bowl},   {"pile", pile},       {"crowd", crowd},     {"packed", packed},
                {"wrap", wrap},   {"scatter", scatter}, {"sensors", sensors}, {"drag", drag},
                {"rough", rough}, {"machine", machine}};
  char actual[1024] = "";
  for (size_t i = 0; i < sizeof scenes / sizeof *scenes; i++) {
    size_t used = strlen(actual);
    snprintf(actual + used, sizeof actual - used, "%s %u\n", scenes[i].name, hash_of_scene(scenes[i].play));
  }

  char expected[sizeof actual] = "";
  FILE *file = fopen("tests/support/golden-hashes.txt", "r");
  assert_non_null(file);
  assert_true(fread(expected, 1, sizeof expected - 1, file) > 0);
  fclose(file);
  assert_string_equal(actual, expected);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(each_scene_gives_its_golden_hash)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
