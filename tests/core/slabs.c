/* The search for segments that may touch, against brute force. */
#include "support.h"

#include <stdlib.h>

#include "geometry/outline.h"
#include "geometry/segment_slabs.h"

enum { MOST_SEGMENTS = 150 };

typedef struct Visits {
  const Segment *first;
  int counts[MOST_SEGMENTS];
} Visits;

static void count_visit(void *context, const Segment *segment) {
  Visits *visits = context;
  visits->counts[segment - visits->first]++;
}

static bool straddles(const Segment *line, const Segment *other) {
  Vec span = subtract(line->to, line->from);
  return cross(span, subtract(other->from, line->from)) * cross(span, subtract(other->to, line->from)) < 0;
}

static double distance_between(const Segment *a, const Segment *b) {
  if (straddles(a, b) && straddles(b, a)) return 0;
  return lesser(lesser(segment_nearest(a, b->from).distance, segment_nearest(a, b->to).distance),
                lesser(segment_nearest(b, a->from).distance, segment_nearest(b, a->to).distance));
}

/* Segments of all lengths, whose headings are within `spread` of one. */
static SegmentTree random_tree(Random *random, double spread) {
  SegmentTree tree = {0};
  double heading = random_between(random, -PI, PI);
  for (uint32_t left = 1 + random_index(random, MOST_SEGMENTS); left > 0; left--) {
    Vec from = scale(random_direction(random), random_between(random, 0, 100));
    Vec way = turn_of(heading + random_between(random, -spread, spread));
    Segment segment = {.from = from, .to = add_scaled(from, way, random_scale(random, 0.1, 300))};
    assert_true(ARRAY_PUSH(tree.segments, segment));
  }
  assert_true(tree_build(&tree));
  return tree;
}

TEST(each_segment_within_reach_is_visited_once) {
  Random random = {1};
  int near_pairs = 0;
  for (int trial = 0; trial < 100; trial++) {
    SegmentTree tree = random_tree(&random, random_scale(&random, 1e-4, PI));
    Slab *slabs = slabs_build(&tree);
    const Segment *segments = tree.segments.items;
    double reach = random_scale(&random, 1e-6, 10);
    for (uint32_t a = 0; a < tree.segments.count; a++) {
      Visits visits = {.first = segments};
      slabs_search(&tree, slabs, &segments[a], reach, count_visit, &visits);
      for (uint32_t b = 0; b < tree.segments.count; b++) {
        bool is_near = !(distance_between(&segments[a], &segments[b]) > reach);
        assert_in_range(visits.counts[b], is_near, 1);
        near_pairs += is_near && a != b;
      }
    }
    free(slabs);
    tree_free(&tree);
  }
  assert_true(near_pairs > 5000);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(each_segment_within_reach_is_visited_once)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
