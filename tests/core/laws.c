/* Random worlds, played in the debug build, which checks the states and the laws of motion in every slice.
 * The sanitizers watch memory meanwhile. tests/api/laws.test.js checks the laws from outside, and over longer
 * times.
 *
 * For a longer run, give the first seed and the number of seeds as arguments. */
#include "random_world.h"

#include "bodies/state.h"

enum { STEPS = 120 };

static Seeds seeds = {.first = 0, .count = 60};

static void play_worlds(bool are_machines) {
  uint32_t contact_count = 0;
  for (uint32_t seed = seeds.first; seed < seeds.first + seeds.count; seed++) {
    RandomWorld scene = random_world(seed, are_machines);
    for (int step = 0; step < STEPS; step++) play_step(&scene);
    carom_contacts contacts;
    assert_ok(carom_world_contacts(scene.world, &contacts));
    contact_count += contacts.count;
    carom_world_destroy(scene.world);
  }
  assert_true(contact_count >= seeds.count);
}

TEST(random_worlds_keep_the_laws) { play_worlds(false); }

TEST(random_machines_keep_the_laws) { play_worlds(true); }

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
      cmocka_unit_test(random_machines_keep_the_laws),
      cmocka_unit_test(a_ball_changes_state_only_as_the_table_says),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
