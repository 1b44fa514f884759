/* A hash map that remembers something about a pair of bodies from one step to the next. */
#pragma once

#include "base/heap.h"

typedef struct PairKey {
  uint32_t a, b;
} PairKey;

/* An entry is a struct of the caller's, whose first member is its PairKey. */
typedef struct PairMap {
  char *entries; /* in order of arrival */
  uint32_t count, capacity;
  uint32_t entry_size;
  uint32_t *buckets;     /* open addressing: an entry's index, or NONE */
  uint32_t bucket_count; /* a power of two, and at least twice the entries */
} PairMap;

#define PAIR_MAP_OF(Entry) ((PairMap){.entry_size = sizeof(Entry)})

/* An entry's address changes when another is added. Its index changes only when the map is filtered. */
INLINE void *pair_map_at(const PairMap *map, uint32_t index) {
  return map->entries + (size_t)index * map->entry_size;
}

/* Null if the map lacks the key. */
void *pair_map_find(const PairMap *map, PairKey key);

/* Finds the key's entry, or adds a zeroed one. Null if there is no memory. */
void *pair_map_ensure(PairMap *map, PairKey key);

/* Visits the entries in order, and drops those that `keep` refuses. It must not use the map. */
void pair_map_filter(PairMap *map, bool (*keep)(void *context, void *entry), void *context);
/* Puts the entries in the order in which their indices, the values, come off the heap. This empties it. */
void pair_map_reorder(PairMap *map, Heap *order);
void pair_map_free(PairMap *map);
