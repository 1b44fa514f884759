/* A warm world allocates nothing. */
#include "support.h"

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
      cmocka_unit_test(a_warm_gas_allocates_nothing),
      cmocka_unit_test(a_warm_pile_allocates_nothing),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
