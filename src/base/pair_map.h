/* A hash map that remembers something about a pair of bodies from one step to the next. */
#pragma once

#include "base/array.h"

typedef struct PairKey {
  uint32_t a, b;
  uint32_t part; /* tells several contacts of one pair apart */
} PairKey;

typedef struct PairEntry {
  PairKey key;
  uint32_t stamp;
  double value;
} PairEntry;

typedef struct PairMap {
  ARRAY(PairEntry) entries; /* in order of arrival */
  uint32_t *buckets;        /* open addressing: an entry's index, or NONE */
  uint32_t bucket_count;    /* a power of two, and at least twice the entries */
} PairMap;

/* Entries move when one is added, and when the map is filtered. */
PairEntry *pair_map_find(const PairMap *map, PairKey key);

/* Adds a zeroed entry for a key that the map lacks. Null if there is no memory. */
PairEntry *pair_map_add(PairMap *map, PairKey key);

void pair_map_filter(PairMap *map, bool (*keep)(void *context, PairEntry *entry), void *context);
void pair_map_free(PairMap *map);
