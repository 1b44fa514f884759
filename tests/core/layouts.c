/* The layouts under the sanitizers: their bits, their promise, bad arguments and failing allocations. */
#include <string.h>

#include "carom_layout.h"
#include "support.h"

/* tests/support/golden-layouts.js must give this too. */
#define GOLDEN_HASH 661042642U

enum { COUNT = 150 };

typedef struct Scene {
  Circle circles[COUNT];
  uint32_t count;
  double gap, height, effort;
  uint32_t seed;
  carom_swarm_side side;
  const carom_region *within;
  bool placed[COUNT];
} Scene;

static Scene scene_of(uint32_t count) {
  Scene scene = {.count = count, .height = NEVER, .effort = 0.1, .seed = 1};
  for (uint32_t i = 0; i < count; i++) {
    scene.circles[i] = (Circle){(i * 37) % 11, (i * 53) % 17, (double)((i * 7) % 23) / 6};
    scene.placed[i] = true;
  }
  return scene;
}

typedef carom_status Layout(Scene *scene);

static carom_status pack(Scene *scene) {
  carom_pack_options options = {scene->gap, scene->effort, scene->within, scene->seed};
  return carom_pack(scene->circles, scene->count, &options, &(carom_pack_result){0});
}

static carom_status swarm(Scene *scene) {
  carom_swarm_options options = {scene->gap, scene->height, scene->side};
  return carom_swarm(scene->circles, scene->count, &options, &(carom_swarm_result){0});
}

static carom_status separate(Scene *scene) {
  carom_separate_options options = {scene->gap, scene->within};
  return carom_separate(scene->circles, scene->count, &options, scene->placed);
}

static Layout *const LAYOUTS[] = {pack, swarm, separate};
enum { LAYOUT_COUNT = sizeof LAYOUTS / sizeof *LAYOUTS };

static uint32_t hash_scene(uint32_t hash, const Scene *scene) {
  for (const Circle *circle = scene->circles; circle < scene->circles + scene->count; circle++) {
    hash = hash_numbers(hash, NUMBERS(circle->x, circle->y, circle->r));
  }
  return hash;
}

TEST(the_golden_layouts_give_their_hash) {
  carom_outline *outline = heart();
  carom_region within = {.kind = CAROM_REGION_OUTLINE, .outline = outline};
  Layout *layouts[] = {pack, pack, swarm, swarm, separate};
  Scene scenes[5];
  for (int i = 0; i < 5; i++) scenes[i] = scene_of(COUNT);
  scenes[0].seed = 7;
  scenes[1].within = scenes[4].within = &within;
  scenes[1].gap = scenes[2].gap = 0.5;
  scenes[3].height = 60;
  scenes[3].side = CAROM_SWARM_ABOVE;

  uint32_t hash = EMPTY_HASH;
  for (int i = 0; i < 5; i++) {
    assert_ok(layouts[i](&scenes[i]));
    hash = hash_scene(hash, &scenes[i]);
  }
  assert_int_equal(hash, GOLDEN_HASH);
  carom_outline_release(outline);
}

static void assert_no_overlap(const Scene *scene) {
  for (uint32_t i = 0; i < scene->count; i++) {
    for (uint32_t j = 0; j < i && scene->placed[i]; j++) {
      Circle a = scene->circles[i];
      Circle b = scene->circles[j];
      assert_true(!scene->placed[j] || hypot(a.x - b.x, a.y - b.y) >= a.r + b.r + scene->gap);
    }
  }
}

TEST(random_scenes_of_any_scale_have_no_overlap) {
  carom_outline *outline = heart();
  Random random = {1};
  for (uint32_t trial = 0; trial < 300; trial++) {
    double size = random_scale(&random, 1e-4, 1e4);
    Scene scene = scene_of(random_index(&random, 1 + random_index(&random, COUNT)));
    double spread = random_scale(&random, 1, 1e4);
    for (uint32_t i = 0; i < scene.count; i++) {
      double r = random_index(&random, 10) ? size / random_scale(&random, 1, spread) : 0;
      scene.circles[i] = (Circle){scene.circles[i].x * size, scene.circles[i].y * size, r};
    }
    carom_region within = {0, 0, 5 * size, 20 * size, 3 * size, outline, random_index(&random, 3)};
    scene.within = random_index(&random, 4) ? &within : NULL;
    scene.gap = random_index(&random, 2) ? lesser(size, 1) / 100 : 0;
    scene.height = size * random_scale(&random, 2, 100);
    scene.side = random_index(&random, 3);
    scene.effort = 0.01;
    assert_ok(LAYOUTS[trial % LAYOUT_COUNT](&scene));
    assert_no_overlap(&scene);
  }
  carom_outline_release(outline);
}

static void assert_fails(Layout *layout, Scene scene, carom_status status) {
  uint32_t count = scene.count;
  scene.count = count < COUNT ? count : COUNT;
  uint32_t hash = hash_scene(EMPTY_HASH, &scene);
  Scene tried = scene;
  tried.count = count;
  assert_int_equal(layout(&tried), status);
  tried.count = scene.count;
  assert_int_equal(hash_scene(EMPTY_HASH, &tried), hash);
}

#define assert_refuses(layout, change)                                                                       \
  do {                                                                                                       \
    Scene scene = scene_of(9);                                                                               \
    scene.change;                                                                                            \
    assert_fails(layout, scene, CAROM_BAD_ARGUMENT);                                                         \
  } while (0)

TEST(bad_arguments_are_refused_and_change_nothing) {
  for (int i = 0; i < LAYOUT_COUNT; i++) {
    assert_refuses(LAYOUTS[i], circles[8].r = NAN);
    assert_refuses(LAYOUTS[i], circles[8].r = -1);
    assert_refuses(LAYOUTS[i], circles[8].r = 1e-200);
    assert_refuses(LAYOUTS[i], gap = NEVER);
    Scene too_many = scene_of(0);
    too_many.count = CAROM_MAX_LAYOUT_CIRCLES + 1;
    assert_fails(LAYOUTS[i], too_many, CAROM_OVER_LIMIT);
  }
  const carom_region regions[] = {{.r = 0},
                                  {.r = NAN},
                                  {.width = -1, .height = -1, .kind = CAROM_REGION_BOX},
                                  {.kind = CAROM_REGION_OUTLINE},
                                  {.r = 1, .kind = (carom_region_kind)3}};
  for (size_t i = 0; i < sizeof regions / sizeof *regions; i++) {
    assert_refuses(pack, within = &regions[i]);
    assert_refuses(separate, within = &regions[i]);
  }
  assert_refuses(pack, effort = NAN);
  assert_refuses(swarm, circles[0].x = NAN);
  assert_refuses(swarm, height = NAN);
  assert_refuses(swarm, height = 1);
  assert_refuses(swarm, side = (carom_swarm_side)3);
  assert_refuses(separate, circles[0].y = NEVER);

  assert_int_equal(carom_pack(NULL, 0, NULL, &(carom_pack_result){0}), CAROM_BAD_ARGUMENT);
  assert_int_equal(carom_pack(NULL, 1, &(carom_pack_options){0}, &(carom_pack_result){0}),
                   CAROM_BAD_ARGUMENT);
  assert_int_equal(carom_swarm(NULL, 0, &(carom_swarm_options){0}, NULL), CAROM_BAD_ARGUMENT);
  assert_int_equal(carom_separate(&(Circle){0}, 1, &(carom_separate_options){0}, NULL), CAROM_BAD_ARGUMENT);
}

TEST(any_allocation_may_fail_and_nothing_changes_or_leaks) {
  carom_outline *outline = heart();
  carom_region within = {.kind = CAROM_REGION_OUTLINE, .outline = outline};
  for (int i = 0; i < 2 * LAYOUT_COUNT; i++) {
    Layout *layout = LAYOUTS[i / 2];
    /* Only a large heap takes the longest way through a separation. */
    Scene scene = scene_of(layout == separate ? COUNT : 24);
    for (uint32_t k = 0; k < scene.count && i % 2; k++) scene.circles[k] = (Circle){0, 30, 1};
    scene.within = i % 2 ? &within : NULL;
    scene.height = 12;
    scene.effort = 0.002;
    Scene tried = scene;
    uint32_t before = allocations;
    assert_ok(layout(&tried));
    for (uint32_t needed = allocations - before; needed; needed--) {
      failing_allocation = allocations + needed;
      assert_fails(layout, scene, CAROM_OUT_OF_MEMORY);
    }
  }
  failing_allocation = 0;
  carom_outline_release(outline);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_golden_layouts_give_their_hash),
      cmocka_unit_test(random_scenes_of_any_scale_have_no_overlap),
      cmocka_unit_test(bad_arguments_are_refused_and_change_nothing),
      cmocka_unit_test(any_allocation_may_fail_and_nothing_changes_or_leaks),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
