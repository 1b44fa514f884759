/* Strokes, and the probe that finds their walls. */
#include "geometry/probe.h"
#include "support.h"

enum { MAX_NUMBERS = 64 };

static double gap_at(const double *path, uint32_t length, double x, double y) {
  carom_outline *outline;
  assert_ok(carom_outline_create(path, length, 1e-3, &outline));
  carom_related related;
  assert_ok(carom_outline_relate(outline, &(carom_circle){x, y, 0}, 0, &related));
  carom_outline_release(outline);
  return related.gap;
}

/* Its corners are on a small lattice, so that many segments meet or run together. */
static carom_outline *random_outline(Random *random, bool stroked) {
  double path[MAX_NUMBERS] = {'P', random_index(random, 2), 1, 0, random_index(random, 2), 1, 0, 0};
  uint32_t length = 8;
  if (stroked) {
    path[length++] = random_index(random, 2) ? 'W' : 'w';
    path[length++] = random_index(random, 8);
  }
  for (uint32_t i = 0; i < 12; i++) {
    path[length++] = i % 6 ? 'L' : 'M';
    path[length++] = random_index(random, 5);
    path[length++] = random_index(random, 5);
    if (i % 6 == 5 && random_index(random, 2)) path[length++] = 'Z';
  }
  carom_outline *outline;
  assert_ok(carom_outline_create(path, length, 0.01, &outline));
  return outline;
}

TEST(a_stroke_lasts_for_one_part) {
  const double path[] = {'W', 4, 'M', 0, 0, 'v', 20, 'h', 20, 'P', 0, 1, 0, 0, 1, 100, 0, 'v', 20, 'h', 20};
  uint32_t length = sizeof path / sizeof *path;
  assert_near(gap_at(path, length, 5, 12), 3, 1e-9);
  assert_near(gap_at(path, length, 101, 15), -1, 1e-9);
}

TEST(a_stroke_is_made_before_or_after_the_transform) {
  assert_near(gap_at(NUMBERS('P', 1, 1, 0, 0, 5, 0, 0, 'W', 4, 'M', 0, 1, 'h', 20), 10, 25), 10, 1e-9);
  assert_near(gap_at(NUMBERS('P', 1, 1, 0, 0, 5, 0, 0, 'w', 4, 'M', 0, 1, 'h', 20), 10, 25), 18, 1e-9);
}

TEST(bad_strokes_are_refused) {
  carom_outline *outline = NULL;
  const double paths[][8] = {
      {'W', -1, 'M', 0, 0, 'L', 1, 1},  {'W', NAN, 'M', 0, 0, 'L', 1, 1}, {'M', 0, 0, 'W', 1, 'L', 1, 1},
      {'W', 1, 'W', 1, 'h', 1, 'v', 1}, {'W', 1, 'h', 1, 'L', 1, 1, 'W'}, {'W', 0, 'M', 1, 1, 'L', 1, 1},
  };
  for (size_t i = 0; i < sizeof paths / sizeof *paths; i++) {
    assert_int_equal(carom_outline_create(paths[i], 8, 0, &outline), CAROM_BAD_ARGUMENT);
  }
  assert_int_equal(carom_outline_create(NUMBERS('W', 1e9, 'Z'), 1e-300, &outline), CAROM_OVER_LIMIT);
  assert_null(outline);
}

TEST(each_failed_allocation_is_reported) {
  for (uint32_t skipped = 0;; skipped++) {
    carom_outline *outline = NULL;
    failing_allocation = allocations + skipped + 1;
    carom_status status =
        carom_outline_create(NUMBERS('W', 4, 'h', 50, 'q', 0, 50, -50, 50, 'v', -9, 'Z'), 0, &outline);
    bool failed = allocations >= failing_allocation;
    failing_allocation = 0;
    carom_outline_release(outline);
    assert_int_equal(status, failed ? CAROM_OUT_OF_MEMORY : CAROM_OK);
    if (!failed) return;
  }
}

TEST(segments_have_length_and_all_but_thin_ones_form_closed_loops) {
  Random random = {1};
  for (int trial = 0; trial < 200; trial++) {
    carom_outline *outline = random_outline(&random, true);
    const Segments *segments = &outline->drawn.segments;
    const Segment *first = NULL;
    for (uint32_t i = 0; i < segments->count; i++) {
      const Segment *segment = &segments->items[i];
      assert_true(distance(segment->from, segment->to) > 0);
      if (segment->thin) continue;
      if (first) assert_memory_equal(&segment[-1].to, &segment->from, sizeof(Vec));
      if (!first) first = segment;
      if (is_zero(subtract(segment->to, first->from))) first = NULL;
    }
    assert_null(first);
    carom_outline_release(outline);
  }
}

TEST(a_probe_agrees_with_a_ray_even_after_points_on_the_path) {
  Random random = {2};
  for (int trial = 0; trial < 200; trial++) {
    carom_outline *outline = random_outline(&random, trial % 4 == 0);
    Slab *slabs = slabs_build(&outline->drawn);
    FillProbe probe;
    assert_true(probe_start(&probe, outline, slabs, 1e-9));
    for (int i = 0; i < 200; i++) {
      Vec point = {random_index(&random, 20) / 2.0, 0};
      point.y = i % 2 ? random_index(&random, 10) / 2.0 : random_between(&random, -4, 8);
      uint64_t work = 0;
      if (i % 7 == 0) probe_withdraw(&probe, &work);
      assert_int_equal(probe_depth(&probe, point, 1, &work) > 0, outline_holds(outline, point));
    }
    probe_free(&probe);
    free(slabs);
    carom_outline_release(outline);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_stroke_lasts_for_one_part),
      cmocka_unit_test(a_stroke_is_made_before_or_after_the_transform),
      cmocka_unit_test(bad_strokes_are_refused),
      cmocka_unit_test(each_failed_allocation_is_reported),
      cmocka_unit_test(segments_have_length_and_all_but_thin_ones_form_closed_loops),
      cmocka_unit_test(a_probe_agrees_with_a_ray_even_after_points_on_the_path),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
