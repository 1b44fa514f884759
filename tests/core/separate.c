/* carom_world_separate, on random worlds that have just been made too tight. */
#include "support.h"

enum { MOST_BALLS = 150, KEPT_BALLS = 3, VESSEL_AT = 75 };

static Seeds seeds = {.first = 0, .count = 40};

typedef struct Crowd {
  carom_world *world;
  carom_outline *vessel;
  uint32_t count;
  carom_id ids[MOST_BALLS];
  carom_body before[MOST_BALLS];
} Crowd;

static bool is_in_vessel(const Crowd *crowd, const carom_body *ball) {
  carom_related related;
  assert_ok(carom_outline_relate(crowd->vessel, &(carom_circle){ball->x - VESSEL_AT, ball->y - VESSEL_AT, 0},
                                 0, &related));
  return related.gap < 0;
}

/* Spawns small balls in and around a heart and a peg, and then makes them larger. */
static Crowd swollen_crowd(uint32_t seed) {
  Random dice = {seed};
  carom_world_options options;
  carom_world_defaults(&options);
  options.width = random_between(&dice, 150, 200);
  options.height = 150;
  options.seed = seed;
  Crowd crowd = {.vessel = heart()};
  assert_ok(carom_world_create(&options, &crowd.world));

  carom_body wall;
  carom_body_defaults(&wall);
  wall.x = wall.y = 55;
  wall.r = 5;
  wall.mass = INFINITY;
  assert_ok(carom_world_add(crowd.world, &wall, &(carom_id){0}));
  wall.x = wall.y = VESSEL_AT;
  wall.outline = crowd.vessel;
  wall.role = CAROM_CONTAINER;
  assert_ok(carom_world_add(crowd.world, &wall, &(carom_id){0}));

  carom_ids spawned;
  carom_spawn_options small = {1, 1, 10, 50, .count = 20 + random_index(&dice, MOST_BALLS - 20)};
  assert_ok(carom_world_spawn(crowd.world, &small, &spawned));
  crowd.count = spawned.count;
  for (uint32_t i = 0; i < crowd.count; i++) crowd.ids[i] = spawned.ids[i];

  double largest = random_between(&dice, 1.5, 12);
  for (uint32_t i = 0; i < crowd.count; i++) {
    assert_ok(carom_world_get(crowd.world, crowd.ids[i], &crowd.before[i]));
    if (i >= KEPT_BALLS) crowd.before[i].r = random_between(&dice, 1, largest);
    assert_ok(carom_world_set(crowd.world, crowd.ids[i], &crowd.before[i]));
  }
  return crowd;
}

/* Returns how many balls were removed. */
static uint32_t separate_and_check(uint32_t seed) {
  Crowd crowd = swollen_crowd(seed);
  assert_ok(carom_world_separate(crowd.world, 0, crowd.ids + KEPT_BALLS, crowd.count - KEPT_BALLS));
  carom_measures measures;
  assert_ok(carom_world_measure(crowd.world, &measures));
  assert_near(measures.overlap, 0, 1e-7);

  uint32_t removed = 0;
  for (uint32_t i = 0; i < crowd.count; i++) {
    carom_body ball;
    if (carom_world_get(crowd.world, crowd.ids[i], &ball) == CAROM_BAD_ID) {
      assert_true(i >= KEPT_BALLS);
      removed++;
      continue;
    }
    const carom_body *before = &crowd.before[i];
    assert_true(ball.vx == before->vx && ball.vy == before->vy && ball.r == before->r);
    assert_int_equal(is_in_vessel(&crowd, &ball), is_in_vessel(&crowd, before));
  }

  uint32_t separated = hash_state(crowd.world);
  assert_ok(carom_world_separate(crowd.world, 0, NULL, 0));
  assert_int_equal(hash_state(crowd.world), separated);
  carom_world_destroy(crowd.world);
  carom_outline_release(crowd.vessel);
  return removed;
}

TEST(no_overlap_is_left_and_no_wall_is_crossed) {
  uint32_t roomy = 0;
  for (uint32_t seed = seeds.first; seed < seeds.first + seeds.count; seed++)
    roomy += separate_and_check(seed) == 0;
  assert_in_range(roomy, 1, seeds.count - 1);
}

TEST(balls_on_one_point_spread_out_and_none_is_lost) {
  carom_world *world = default_world();
  carom_body ball;
  carom_body_defaults(&ball);
  ball.r = 10;
  carom_id ids[100];
  for (int i = 0; i < 100; i++) assert_ok(carom_world_add(world, &ball, &ids[i]));
  assert_ok(carom_world_separate(world, 0, ids, 100));

  carom_measures measures;
  assert_ok(carom_world_measure(world, &measures));
  assert_near(measures.overlap, 0, 1e-7);
  for (int i = 0; i < 100; i++) assert_true(carom_world_has(world, ids[i]));
  carom_world_destroy(world);
}

/* The circles have more area than the box, and yet none of them overlaps anything that it collides with. */
TEST(no_ball_is_removed_for_area_that_it_does_not_need) {
  for (int is_open = 0; is_open < 2; is_open++) {
    carom_world_options options;
    carom_world_defaults(&options);
    options.width = options.height = 100;
    if (is_open) options.edges = CAROM_EDGES_OPEN;
    carom_world *world;
    assert_ok(carom_world_create(&options, &world));
    carom_body ball;
    carom_body_defaults(&ball);
    ball.r = 10;
    if (!is_open) ball.mask = 0;
    carom_id ids[100];
    for (int i = 0; i < 100; i++) {
      ball.x = ball.y = is_open ? 50 * i : 50;
      assert_ok(carom_world_add(world, &ball, &ids[i]));
    }
    uint32_t before = hash_state(world);
    assert_ok(carom_world_separate(world, 0, ids, 100));
    assert_int_equal(hash_state(world), before);
    carom_world_destroy(world);
  }
}

int main(int count, char **arguments) {
  read_seeds(&seeds, count, arguments);
  const struct CMUnitTest tests[] = {cmocka_unit_test(no_overlap_is_left_and_no_wall_is_crossed),
                                     cmocka_unit_test(no_ball_is_removed_for_area_that_it_does_not_need),
                                     cmocka_unit_test(balls_on_one_point_spread_out_and_none_is_lost)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
