#include "base/pair_map.h"

#include <string.h>

/* The bucket that holds the key, or the empty one in which it belongs. */
static uint32_t *bucket_for(const PairMap *map, PairKey key) {
  uint32_t hash = key.a * 0x9E3779B1U + key.b * 0x85EBCA6BU + key.part * 0xC2B2AE35U;
  for (hash ^= hash >> 15;; hash++) {
    uint32_t *bucket = &map->buckets[hash & (map->bucket_count - 1)];
    if (*bucket == NONE) return bucket;
    PairKey held = map->entries.items[*bucket].key;
    if (held.a == key.a && held.b == key.b && held.part == key.part) return bucket;
  }
}

static void rehash(PairMap *map) {
  memset(map->buckets, 0xFF, map->bucket_count * sizeof *map->buckets);
  for (uint32_t i = 0; i < map->entries.count; i++) *bucket_for(map, map->entries.items[i].key) = i;
}

PairEntry *pair_map_find(const PairMap *map, PairKey key) {
  uint32_t index = map->entries.count ? *bucket_for(map, key) : NONE;
  return index == NONE ? NULL : &map->entries.items[index];
}

PairEntry *pair_map_add(PairMap *map, PairKey key) {
  uint32_t index = map->entries.count;
  if (2 * index >= map->bucket_count) {
    uint32_t doubled = map->bucket_count ? 2 * map->bucket_count : 64;
    if (!block_resize(&map->buckets, doubled, sizeof *map->buckets)) return NULL;
    map->bucket_count = doubled;
    rehash(map);
  }
  if (!ARRAY_PUSH(map->entries, (PairEntry){.key = key})) return NULL;
  *bucket_for(map, key) = index;
  return &map->entries.items[index];
}

void pair_map_filter(PairMap *map, bool (*keep)(void *context, PairEntry *entry), void *context) {
  uint32_t kept = 0;
  for (uint32_t i = 0; i < map->entries.count; i++) {
    if (keep(context, &map->entries.items[i])) map->entries.items[kept++] = map->entries.items[i];
  }
  if (kept == map->entries.count) return;
  map->entries.count = kept;
  rehash(map);
}

void pair_map_free(PairMap *map) {
  free(map->entries.items);
  free(map->buckets);
}
