#include "base/pair_map.h"

#include <string.h>

static PairKey *key_at(const PairMap *map, uint32_t index) { return pair_map_at(map, index); }

/* The bucket that holds the key, or the empty one in which it belongs. */
static uint32_t *bucket_for(const PairMap *map, PairKey key) {
  uint32_t hash = key.a * 0x9E3779B1U + key.b * 0x85EBCA6BU;
  for (hash ^= hash >> 15;; hash++) {
    uint32_t *bucket = &map->buckets[hash & (map->bucket_count - 1)];
    if (*bucket == NONE) return bucket;
    const PairKey *held = key_at(map, *bucket);
    if (held->a == key.a && held->b == key.b) return bucket;
  }
}

static void rehash(PairMap *map) {
  memset(map->buckets, 0xFF, map->bucket_count * sizeof *map->buckets);
  for (uint32_t i = 0; i < map->count; i++) *bucket_for(map, *key_at(map, i)) = i;
}

void *pair_map_find(const PairMap *map, PairKey key) {
  uint32_t index = map->count ? *bucket_for(map, key) : NONE;
  return index == NONE ? NULL : pair_map_at(map, index);
}

static bool make_room(PairMap *map) {
  if (2 * map->count >= map->bucket_count) {
    uint32_t doubled = map->bucket_count ? 2 * map->bucket_count : 64;
    if (!block_resize(&map->buckets, doubled, sizeof *map->buckets)) return false;
    map->bucket_count = doubled;
    rehash(map);
  }
  return map->count < map->capacity ||
         block_grow(&map->entries, &map->capacity, map->count + 1, map->entry_size);
}

void *pair_map_ensure(PairMap *map, PairKey key) {
  void *found = pair_map_find(map, key);
  if (found || !make_room(map)) return found;
  PairKey *entry = key_at(map, map->count);
  memset(entry, 0, map->entry_size);
  *entry = key;
  *bucket_for(map, key) = map->count++;
  return entry;
}

void pair_map_filter(PairMap *map, bool (*keep)(void *context, void *entry), void *context) {
  uint32_t kept = 0;
  for (uint32_t i = 0; i < map->count; i++) {
    if (!keep(context, pair_map_at(map, i))) continue;
    if (kept != i) memcpy(pair_map_at(map, kept), pair_map_at(map, i), map->entry_size);
    kept++;
  }
  if (kept == map->count) return;
  map->count = kept;
  rehash(map);
}

static void swap_entries(PairMap *map, uint32_t first, uint32_t second) {
  char *a = pair_map_at(map, first);
  char *b = pair_map_at(map, second);
  for (uint32_t i = 0; i < map->entry_size; i++) {
    char held = a[i];
    a[i] = b[i];
    b[i] = held;
  }
}

void pair_map_reorder(PairMap *map, Heap *order) {
  if (!map->count) return;
  /* The buckets are about to be refilled, so meanwhile they hold where each entry is to go. */
  uint32_t *destinations = map->buckets;
  for (uint32_t place = 0; order->count; place++) destinations[heap_pop(order).value] = place;
  for (uint32_t i = 0; i < map->count; i++) {
    for (uint32_t to; (to = destinations[i]) != i; destinations[to] = to) {
      swap_entries(map, i, to);
      destinations[i] = destinations[to];
    }
  }
  rehash(map);
}

void pair_map_clear(PairMap *map) {
  if (!map->count) return;
  map->count = 0;
  rehash(map);
}

void pair_map_free(PairMap *map) {
  free(map->entries);
  free(map->buckets);
}
