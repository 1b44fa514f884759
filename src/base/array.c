#include "base/array.h"

#include <string.h>

#include "carom.h"

/* Under 2 GiB, so that no size or count overflows on a 32-bit target. */
#define MAX_BLOCK_BYTES 0x7F000000U

bool block_resize(void *pointer, uint32_t count, size_t item_size) {
  if (count > MAX_BLOCK_BYTES / item_size) return false;
  void *block;
  memcpy(&block, pointer, sizeof block);
  block = realloc(block, count * item_size);
  if (block) memcpy(pointer, &block, sizeof block);
  return block != NULL;
}

bool block_grow(void *pointer, uint32_t *capacity, uint32_t needed, size_t item_size) {
  uint32_t grown = next_capacity(*capacity, needed);
  if (!block_resize(pointer, grown, item_size)) return false;
  *capacity = grown;
  return true;
}

void *carom_alloc(uint32_t bytes) {
  void *memory = NULL;
  block_resize(&memory, bytes ? bytes : 1, 1);
  return memory;
}

void carom_free(void *memory) { free(memory); }
