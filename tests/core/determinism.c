/* The same bits as the wasm build gives, and no allocation once a world is warm. */
#include "support.h"

/* tests/support/golden-run.js does the same through the JavaScript API. */
TEST(one_seed_gives_the_golden_hash) {
  carom_world_options options;
  carom_world_defaults(&options);
  options.seed = 7;
  options.gravity_y = 500;
  options.restitution = 0.7;
  options.damping = 0.05;
  carom_world *world = NULL;
  assert_ok(carom_world_create(&options, &world));

  carom_body body;
  carom_body_defaults(&body);
  body.x = 400;
  body.y = 300;
  body.r = 200;
  body.role = CAROM_CONTAINER;
  carom_spawn_options spawn = {4, 12, 50, 400, .count = 40};
  assert_ok(carom_world_add(world, &body, &spawn.within));
  body.role = CAROM_SOLID;
  body.y = 400;
  body.angle = 0.5;
  body.outline = heart();
  assert_ok(carom_world_add(world, &body, &(carom_id){0}));
  carom_outline_release(body.outline);
  assert_ok(carom_world_spawn(world, &spawn, &(carom_ids){0}));

  for (int step = 0; step < 10000; step++) {
    if (step % 500 == 0) assert_ok(carom_world_repel(world, &(carom_circle){400, 520, 300}, 60000));
    assert_ok(carom_world_step(world, STEP));
  }
  assert_int_equal(hash_state(world), GOLDEN_HASH);
  carom_world_destroy(world);
}

static void assert_steps_stop_allocating(double gravity, double restitution) {
  carom_world *world = default_world();
  carom_world_options options;
  carom_world_defaults(&options);
  options.gravity_y = gravity;
  options.restitution = restitution;
  options.sleep = false;
  assert_ok(carom_world_configure(world, &options));
  assert_ok(carom_world_spawn(world, &(carom_spawn_options){2, 5, 0, 200, .count = 1100}, &(carom_ids){0}));
  for (int step = 0; step < 300; step++) assert_ok(carom_world_step(world, STEP));
  uint32_t warm = allocations;
  for (int step = 0; step < 100; step++) assert_ok(carom_world_step(world, STEP));
  assert_int_equal(allocations, warm);
  carom_world_destroy(world);
}

TEST(a_warm_gas_allocates_nothing) { assert_steps_stop_allocating(0, 1); }

TEST(a_warm_pile_allocates_nothing) { assert_steps_stop_allocating(980, 0.2); }

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(one_seed_gives_the_golden_hash),
      cmocka_unit_test(a_warm_gas_allocates_nothing),
      cmocka_unit_test(a_warm_pile_allocates_nothing),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
