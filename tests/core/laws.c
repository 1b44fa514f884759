/* Random worlds, played in the debug build, which checks the states and the laws of motion in every slice.
 * The sanitizers watch memory meanwhile. tests/api/laws.test.js checks the laws from outside, and over longer
 * times.
 *
 * For a longer run, give the first seed and the number of seeds as arguments. */
#include "support.h"

#include "bodies/state.h"

enum { STEPS = 120, DRIVEN_STEPS = 50 };

static Seeds seeds = {.first = 0, .count = 60};
static Random dice;

static double any(double low, double high) { return random_between(&dice, low, high); }

static bool one_in(uint32_t count) { return random_index(&dice, count) == 0; }

static carom_world *any_world(void) {
  carom_world_options options;
  carom_world_defaults(&options);
  Vec gravity = scale(random_direction(&dice), one_in(4) ? 0 : any(100, 2000));
  options.gravity_x = gravity.x;
  options.gravity_y = gravity.y;
  options.restitution = one_in(4) ? 1 : any(0, 0.8);
  options.friction = one_in(2) ? 0 : any(0, 1);
  options.damping = one_in(4) ? any(0, 20) : 0;
  options.sleep = !one_in(4);
  options.seed = random_index(&dice, 1000);
  carom_world *world = NULL;
  assert_ok(carom_world_create(&options, &world));
  return world;
}

static carom_id add_container(carom_world *world) {
  static const double wedge[] = {'M', -25, -60, 'h', 50, 'L', 0, 90, 'z'};
  carom_body body;
  carom_body_defaults(&body);
  body.x = 400;
  body.y = 300;
  body.r = any(30, 80);
  body.angle = any(0, 7);
  body.role = CAROM_CONTAINER;
  if (one_in(3)) {
    body.outline = heart();
  } else if (one_in(2)) {
    assert_ok(carom_outline_create(wedge, sizeof wedge / sizeof *wedge, 0, &body.outline));
  }
  carom_id id = 0;
  assert_ok(carom_world_add(world, &body, &id));
  carom_outline_release(body.outline);
  return id;
}

/* Gives the number of contacts at the end. */
static uint32_t play(uint32_t seed) {
  dice = (Random){seed};
  carom_world *world = any_world();
  carom_spawn_options options = {.min_radius = 2, .max_radius = any(2, 20), .max_speed = any(0, 500)};
  options.count = 1 + random_index(&dice, 30);
  options.within = add_container(world);
  carom_ids spawned;
  assert_ok(carom_world_spawn(world, &options, &spawned));
  carom_id dragged = spawned.count && one_in(3) ? spawned.ids[0] : options.within;
  double reach = one_in(2) ? 0 : any(0, 60);

  for (int step = 0; step < STEPS; step++) {
    carom_point target = {400 + reach * sin(step / 2.0), 300 + reach * cos(step / 3.0)};
    assert_ok(carom_world_drag(world, dragged, reach > 0 && step < DRIVEN_STEPS ? &target : NULL));
    assert_ok(carom_world_step(world, any(1.0 / 240, 1.0 / 30)));
  }
  carom_contacts contacts;
  assert_ok(carom_world_contacts(world, &contacts));
  carom_world_destroy(world);
  return contacts.count;
}

TEST(random_worlds_keep_the_laws) {
  uint32_t contacts = 0;
  for (uint32_t seed = seeds.first; seed < seeds.first + seeds.count; seed++) contacts += play(seed);
  assert_true(contacts >= seeds.count);
}

TEST(a_ball_changes_state_only_as_the_table_says) {
  assert_true(is_legal_change(FLYING, TOUCHING));
  assert_false(is_legal_change(FLYING, JAMMED));
  assert_false(is_legal_change(JAMMED, ASLEEP));
  assert_false(is_legal_change(HELD, ASLEEP));
  assert_false(is_legal_change(TOUCHING, HELD));
}

int main(int count, char **arguments) {
  read_seeds(&seeds, count, arguments);
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(random_worlds_keep_the_laws),
      cmocka_unit_test(a_ball_changes_state_only_as_the_table_says),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
