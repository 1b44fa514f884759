#include "support.h"

#include <stdlib.h>

uint32_t allocations;
uint32_t failing_allocation;

void *watched_realloc(void *block, size_t bytes) {
  return ++allocations == failing_allocation ? NULL : realloc(block, bytes);
}

uint32_t random_index(Random *random, uint32_t count) { return (uint32_t)random_between(random, 0, count); }

double random_scale(Random *random, double low, double high) {
  return exp(random_between(random, log(low), log(high)));
}

carom_world *default_world(void) {
  carom_world_options options;
  carom_world_defaults(&options);
  carom_world *world = NULL;
  assert_ok(carom_world_create(&options, &world));
  return world;
}

carom_outline *heart(void) {
  /* clang-format off */
  static const double path[] = {
      'M', 0, 44,   'C', -30, 22, -46, 4, -46, -14,   'a', 23, 23, 0, 0, 1, 46, -4,
      'a', 23, 23, 0, 0, 1, 46, 4,   'c', 0, 18, -16, 36, -46, 58,   'z',
      'M', -8, 0,   'v', 16,   'h', 16,   'v', -16,   'z',
  };
  /* clang-format on */
  carom_outline *outline = NULL;
  carom_outline_create(path, sizeof path / sizeof *path, 0, &outline);
  return outline;
}

uint32_t hash_state(const carom_world *world) {
  carom_columns columns;
  assert_ok(carom_world_columns(world, &columns));
  const void *arrays[] = {columns.ids, columns.x, columns.y, columns.vx, columns.vy};
  uint32_t hash = 2166136261U;
  for (int i = 0; i < 5; i++) {
    size_t bytes = columns.count * (i ? sizeof(double) : sizeof(carom_id));
    for (size_t at = 0; at < bytes; at++) hash = (hash ^ ((const uint8_t *)arrays[i])[at]) * 16777619U;
  }
  return hash;
}
