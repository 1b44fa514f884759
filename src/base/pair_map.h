/* A PairMap is a hash map whose key is two 32-bit numbers, such as the ids of two bodies. */
#pragma once

#include "base/heap.h"

typedef struct PairKey {
  uint32_t a, b;
} PairKey;

/* The caller defines the type of an entry. It must be a struct whose first member is a PairKey. */
typedef struct PairMap {
  /* The entries are stored in the order in which they were added, until the map is reordered. */
  char *entries;
  uint32_t count, capacity;
  uint32_t entry_size;
  /* The table uses open addressing. Each bucket holds an entry's index, or NONE. */
  uint32_t *buckets;
  /* This is a power of two, and at least twice the number of entries. */
  uint32_t bucket_count;
} PairMap;

#define PAIR_MAP_OF(Entry) ((PairMap){.entry_size = sizeof(Entry)})

/* Returns the entry at an index. Adding an entry may change the addresses of the others, but their indices
 * change only when the map is filtered or reordered. */
INLINE void *pair_map_at(const PairMap *map, uint32_t index) {
  return map->entries + (size_t)index * map->entry_size;
}

/* Returns the key's entry, or null if there is none. */
void *pair_map_find(const PairMap *map, PairKey key);

/* Returns the key's entry, and first adds a zeroed one if there is none. Returns null if memory runs out. */
void *pair_map_ensure(PairMap *map, PairKey key);

/* Calls `keep` on each entry in order, and removes those for which it returns false. `keep` must not use the
 * map. */
void pair_map_filter(PairMap *map, bool (*keep)(void *context, void *entry), void *context);
/* Reorders the entries. The values in `order` are their indices, and the order in which those are popped
 * becomes the new order. The heap is left empty. */
void pair_map_reorder(PairMap *map, Heap *order);
void pair_map_clear(PairMap *map);
void pair_map_free(PairMap *map);
