/* Blocked links and the contents of containers, against brute force on random worlds. */
#include "support.h"

enum { BALLS = 60, SAMPLES = 400, HEART_AT = 100 };

static Seeds seeds = {.first = 0, .count = 10};

/* A heart and a disc, with balls strewn over and around them. */
typedef struct Yard {
  carom_world *world;
  carom_outline *heart;
  carom_circle disc;
  carom_id walls[2];
} Yard;

static Yard strewn_yard(uint32_t seed, carom_role role) {
  Random dice = {seed};
  Yard yard = {default_world(), heart(), {random_between(&dice, 50, 250), 200, 30}, {0}};
  carom_body body;
  carom_body_defaults(&body);
  body.r = 3;
  for (int i = 0; i < BALLS; i++) {
    body.x = random_between(&dice, 20, 280);
    body.y = random_between(&dice, 20, 260);
    assert_ok(carom_world_add(yard.world, &body, &(carom_id){0}));
  }
  body.role = role;
  body.mass = INFINITY;
  body.x = yard.disc.x;
  body.y = yard.disc.y;
  body.r = yard.disc.r;
  assert_ok(carom_world_add(yard.world, &body, &yard.walls[0]));
  body.x = body.y = HEART_AT;
  body.outline = yard.heart;
  assert_ok(carom_world_add(yard.world, &body, &yard.walls[1]));
  return yard;
}

static void free_yard(Yard *yard) {
  carom_world_destroy(yard->world);
  carom_outline_release(yard->heart);
}

static double gap_to_wall(const Yard *yard, int wall, double x, double y) {
  carom_related related;
  if (wall == 0)
    assert_ok(carom_relate(&yard->disc, &(carom_circle){x, y, 0}, 0, &related));
  else
    assert_ok(carom_outline_relate(yard->heart, &(carom_circle){x - HEART_AT, y - HEART_AT, 0}, 0, &related));
  return related.gap;
}

static double least_gap_along(const Yard *yard, const carom_columns *at, uint32_t a, uint32_t b) {
  double least = INFINITY;
  for (int i = 0; i <= SAMPLES; i++) {
    double x = at->x[a] + (at->x[b] - at->x[a]) * i / SAMPLES;
    double y = at->y[a] + (at->y[b] - at->y[a]) * i / SAMPLES;
    least = fmin(least, fmin(gap_to_wall(yard, 0, x, y), gap_to_wall(yard, 1, x, y)));
  }
  return least;
}

TEST(just_the_links_that_touch_a_blocker_are_left_out) {
  for (uint32_t seed = seeds.first; seed < seeds.first + seeds.count; seed++) {
    Yard yard = strewn_yard(seed, CAROM_SOLID);
    carom_links links;
    assert_ok(carom_world_block_links(yard.world, (carom_id[]){yard.walls[0], 999, yard.walls[1]}, 3));
    assert_ok(carom_world_links(yard.world, 80, NULL, &links));
    bool is_kept[BALLS + 1][BALLS + 1] = {0};
    for (uint32_t i = 0; i < links.count; i++) is_kept[links.a[i]][links.b[i]] = true;
    uint32_t kept = links.count;

    assert_ok(carom_world_block_links(yard.world, NULL, 0));
    assert_ok(carom_world_links(yard.world, 80, NULL, &links));
    assert_in_range(kept, 20, links.count - 20);
    carom_columns columns;
    assert_ok(carom_world_columns(yard.world, &columns));
    for (uint32_t i = 0; i < links.count; i++) {
      double gap = least_gap_along(&yard, &columns, links.a[i], links.b[i]);
      /* Between two samples, a link can come half their spacing nearer. */
      assert_true(is_kept[links.a[i]][links.b[i]] ? gap >= 0 : gap <= 40.0 / SAMPLES);
    }
    free_yard(&yard);
  }
}

TEST(the_links_of_a_hub_are_those_that_the_full_search_finds) {
  for (uint32_t seed = seeds.first; seed < seeds.first + seeds.count; seed++) {
    Yard yard = strewn_yard(seed, CAROM_SOLID);
    assert_ok(carom_world_block_links(yard.world, yard.walls, 1));
    carom_columns columns;
    assert_ok(carom_world_columns(yard.world, &columns));
    carom_point hub = {20, 20};
    carom_links links;
    assert_ok(carom_world_links(yard.world, 200, &hub, &links));
    double lengths[BALLS + 1] = {0};
    uint32_t count = 0;
    for (uint32_t i = 0; i < links.count; i++) {
      if (links.a[i] != columns.count && links.b[i] != columns.count) continue;
      lengths[links.a[i] + links.b[i] - columns.count] = links.distance[i];
      count++;
    }

    assert_ok(carom_world_tween_hub_links(yard.world, 1, 200, &hub, &links));
    assert_true(count > 0 && links.count == count);
    for (uint32_t i = 0; i < count; i++)
      assert_true(links.b[i] == columns.count && links.distance[i] == lengths[links.a[i]]);
    free_yard(&yard);
  }
}

TEST(the_contents_are_the_balls_whose_centres_are_inside) {
  for (uint32_t seed = seeds.first; seed < seeds.first + seeds.count; seed++) {
    Yard yard = strewn_yard(seed, CAROM_CONTAINER);
    carom_contacts contents;
    assert_ok(carom_world_contents(yard.world, &contents));
    int times_listed[BALLS + 1][2] = {0};
    for (uint32_t i = 0; i < contents.count; i++)
      times_listed[contents.a[i]][contents.b[i] == yard.walls[1]]++;
    assert_true(contents.count > 0);
    for (carom_id id = 1; id <= BALLS; id++) {
      carom_body ball;
      assert_ok(carom_world_get(yard.world, id, &ball));
      for (int wall = 0; wall < 2; wall++)
        assert_int_equal(times_listed[id][wall], gap_to_wall(&yard, wall, ball.x, ball.y) < 0);
    }
    free_yard(&yard);
  }
}

int main(int count, char **arguments) {
  read_seeds(&seeds, count, arguments);
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(just_the_links_that_touch_a_blocker_are_left_out),
      cmocka_unit_test(the_links_of_a_hub_are_those_that_the_full_search_finds),
      cmocka_unit_test(the_contents_are_the_balls_whose_centres_are_inside)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
