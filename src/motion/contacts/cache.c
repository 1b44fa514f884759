#include "motion/contacts/cache.h"

enum { INTERLEAVED_PARTS = 4 };

ContactCache contact_cache_create(void) {
  return (ContactCache){.pairs = PAIR_MAP_OF(PairContact), .walls = PAIR_MAP_OF(WallContacts)};
}

void contact_cache_free(ContactCache *cache) {
  pair_map_free(&cache->pairs);
  pair_map_free(&cache->walls);
}

/* Contacts that follow each other would share a ball, so that each had to wait for the last. Taking from
 * several parts of the table in turn lets the processor work on them at once. */
void sort_contacts(ContactCache *cache, const Bodies *bodies, Heap *scratch) {
  scratch->count = 0;
  if (!ARRAY_RESERVE(*scratch, cache->pairs.count)) return;
  uint32_t part_size = bodies->circles / INTERLEAVED_PARTS + 1;
  for (uint32_t i = 0; i < cache->pairs.count; i++) {
    heap_push(scratch, bodies_find(bodies, pair_contacts(cache)[i].key.a) % part_size, i);
  }
  pair_map_reorder(&cache->pairs, scratch);
}
