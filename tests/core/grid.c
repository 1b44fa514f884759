/* The index against brute force. */
#include "support.h"

#include <string.h>

#include "index/grid.h"

enum { MOST_ITEMS = 600, TRIALS = 60 };

typedef struct Layout {
  Random random;
  double spread, smallest, largest, far;
} Layout;

static uint8_t times_seen[MOST_ITEMS][MOST_ITEMS];

static Circle random_circle(Layout *layout) {
  double shift = random_index(&layout->random, 2) ? layout->far : 0;
  double x = shift + random_between(&layout->random, 0, layout->spread);
  double y = random_between(&layout->random, -layout->spread, 0) - shift;
  return (Circle){x, y, random_scale(&layout->random, layout->smallest, layout->largest)};
}

static Layout fill(Grid *grid, uint32_t seed) {
  Layout layout = {.random = {seed}, .far = seed % 3 ? 0 : 9e8};
  layout.smallest = random_scale(&layout.random, 1e-4, 10);
  layout.largest = layout.smallest * (seed % 2 ? 1.5 : 1e5);
  layout.spread = layout.smallest * random_scale(&layout.random, 10, 1e3);
  assert_true(grid_resize(grid, 1 + random_index(&layout.random, MOST_ITEMS)));
  for (uint32_t i = 0; i < grid->count; i++) grid->bounds[i] = i % 17 == 16 ? ABSENT : random_circle(&layout);
  grid_build(grid);
  return layout;
}

static bool meet(Circle a, Circle b) {
  return a.r >= 0 && b.r >= 0 && distance(centre(a), centre(b)) <= a.r + b.r;
}

static bool note_pairs(void *context, const uint32_t *a, const uint32_t *b, uint32_t count) {
  (void)context;
  for (uint32_t i = 0; i < count; i++) {
    times_seen[a[i]][b[i]]++;
    times_seen[b[i]][a[i]]++;
  }
  return true;
}

TEST(each_pair_that_meets_is_visited_once) {
  Grid grid = {0};
  uint32_t meetings = 0;
  for (uint32_t seed = 0; seed < TRIALS; seed++) {
    fill(&grid, seed);
    memset(times_seen, 0, sizeof times_seen);
    assert_true(grid_pairs(&grid, note_pairs, NULL));
    for (uint32_t a = 0; a < grid.count; a++) {
      for (uint32_t b = 0; b <= a; b++) {
        bool needed = a != b && meet(grid.bounds[a], grid.bounds[b]);
        assert_true(times_seen[a][b] >= needed && times_seen[a][b] <= 1);
        meetings += needed;
      }
    }
  }
  assert_true(meetings > 10000);
  grid_free(&grid);
}

TEST(queries_find_items_that_have_moved) {
  Grid grid = {0};
  for (uint32_t seed = 0; seed < TRIALS; seed++) {
    Layout layout = fill(&grid, seed);
    for (int round = 0; round < 200; round++) {
      uint32_t item = random_index(&layout.random, grid.count);
      Circle moved = round % 2 ? random_circle(&layout) : grid.bounds[item];
      moved.x += moved.r / 2;
      if (grid.bounds[item].r >= 0) grid_move(&grid, item, moved);

      Circle asked = random_circle(&layout);
      asked.r *= random_scale(&layout.random, 0.1, 30);
      Found found = grid_query(&grid, asked);
      uint8_t seen[MOST_ITEMS] = {0};
      for (uint32_t i = 0; i < found.count; i++) assert_int_equal(seen[found.items[i]]++, 0);
      for (uint32_t i = 0; i < grid.count; i++) assert_true(seen[i] >= meet(asked, grid.bounds[i]));
    }
  }
  grid_free(&grid);
}

TEST(an_item_of_any_size_is_found_after_an_absent_one) {
  Grid grid = {0};
  assert_true(grid_resize(&grid, 2));
  for (int power = -40; power < 80; power++) {
    grid.bounds[0] = ABSENT;
    grid.bounds[1] = (Circle){0, 0, ldexp(1, power)};
    grid_build(&grid);
    Found found = grid_query(&grid, (Circle){0, 0, 0});
    assert_true(found.count == 1 && found.items[0] == 1);
  }
  grid_free(&grid);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_pair_that_meets_is_visited_once),
      cmocka_unit_test(queries_find_items_that_have_moved),
      cmocka_unit_test(an_item_of_any_size_is_found_after_an_absent_one),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
