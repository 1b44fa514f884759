#include "motion/contacts/cache.h"

enum { INTERLEAVED_PARTS = 8 };

ContactCache contact_cache_create(void) {
  return (ContactCache){.pairs = PAIR_MAP_OF(PairContact), .walls = PAIR_MAP_OF(WallContacts)};
}

void contact_cache_free(ContactCache *cache) {
  pair_map_free(&cache->pairs);
  pair_map_free(&cache->walls);
  free(cache->leads.items);
}

static void order_by_row(ContactCache *cache, const Bodies *bodies, Heap *scratch) {
  for (uint32_t i = 0; i < cache->pairs.count; i++)
    heap_push(scratch, bodies_find(bodies, pair_contacts(cache)[i].key.a), i);
  pair_map_reorder(&cache->pairs, scratch);
}

/* Contacts that follow each other would share a ball, so that each had to wait for the last. Taking from
 * several parts of the table strictly in turn lets the processor work on them at once. */
static void interleave(PairMap *pairs, Heap *scratch) {
  uint32_t part_size = pairs->count / INTERLEAVED_PARTS + 1;
  for (uint32_t i = 0; i < pairs->count; i++) {
    uint32_t part = i / part_size;
    heap_push(scratch, i % part_size * INTERLEAVED_PARTS + part, i);
  }
  pair_map_reorder(pairs, scratch);
}

void sort_contacts(ContactCache *cache, const Bodies *bodies, Heap *scratch) {
  scratch->count = 0;
  if (!ARRAY_RESERVE(*scratch, cache->pairs.count)) return;
  order_by_row(cache, bodies, scratch);
  interleave(&cache->pairs, scratch);
}
