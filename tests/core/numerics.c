/* The core's own elementary functions against libm, and its sweeps against sampling. */
#include "support.h"

#include "geometry/outline.h"
#include "geometry/sweep.h"

TEST(turns_and_decay_match_libm) {
  Random random = {1};
  for (int i = 0; i < 1000; i++) {
    double angle = random_between(&random, -20, 20);
    assert_near(turn_of(angle).x, cos(angle), 1e-14);
    assert_near(turn_of(angle).y, sin(angle), 1e-14);
    assert_near(decay(fabs(angle)), exp(-fabs(angle)), 1e-8);
  }
  assert_true(decay(0) == 1 && decay(1e18) == 0);
}

TEST(a_quartic_gives_its_roots_in_order) {
  /* (t - 1)(t - 2)(t - 2.001)(t - 7) */
  Polynomial quartic = {{28.014, -60.023, 43.01, -12.001, 1}, 4};
  double roots[MAX_DEGREE];
  assert_int_equal(polynomial_roots(&quartic, 5, roots), 3);
  assert_near(roots[0], 1, 1e-10);
  assert_near(roots[1], 2, 1e-10);
  assert_near(roots[2], 2.001, 1e-10);
}

static Vec random_vec(Random *random, double size) {
  return scale(random_direction(random), random_between(random, 0, size));
}

TEST(a_sweep_finds_the_first_touch_of_a_segment) {
  Random random = {2};
  int touches = 0;
  for (int trial = 0; trial < 5000; trial++) {
    Segment segment = {.from = random_vec(&random, 30), .to = random_vec(&random, 30)};
    Path path = {random_vec(&random, 40), random_vec(&random, 150), random_vec(&random, trial % 2 ? 500 : 0)};
    Sweep sweep = {.path = path, .duration = 1, .reach = random_between(&random, 0.5, 8)};
    if (segment_nearest(&segment, path.at).distance <= sweep.reach) continue;

    Touch touch = sweep_to_segment(&sweep, segment.from, segment.to);
    for (int i = 0; i < 1000 && i < 1000 * touch.time; i++) {
      assert_true(segment_nearest(&segment, path_position(&path, i / 1000.0)).distance > sweep.reach - 1e-9);
    }
    if (touch.time == NEVER) continue;
    Nearest there = segment_nearest(&segment, path_position(&path, touch.time));
    assert_near(there.distance, sweep.reach, 1e-9);
    assert_near(dot(there.normal, touch.normal), 1, 1e-9);
    touches++;
  }
  assert_true(touches > 500);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(turns_and_decay_match_libm),
      cmocka_unit_test(a_quartic_gives_its_roots_in_order),
      cmocka_unit_test(a_sweep_finds_the_first_touch_of_a_segment),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
