/* These macros make growable arrays. An array never shrinks, so work that repeats soon stops allocating. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include "base/inline.h"

/* NONE takes the place of an index when there is no such row, item or entry. */
#define NONE UINT32_MAX

/* A uint64_t has a bit for each of this many items. */
enum { WORD_BITS = 64 };

/* Returns the length of the run of items that starts at `first`, when all are taken `most` at a time. */
INLINE uint32_t run_length(uint32_t first, uint32_t end, uint32_t most) {
  return end - first < most ? end - first : most;
}

#define ARRAY(Item)                                                                                          \
  struct {                                                                                                   \
    Item *items;                                                                                             \
    uint32_t count, capacity;                                                                                \
  }

typedef ARRAY(uint8_t) Bytes;

/* ARRAY_RESERVE and ARRAY_PUSH return false if memory runs out, and then leave the array unchanged. */
#define ARRAY_RESERVE(array, needed)                                                                         \
  ((needed) <= (array).capacity ||                                                                           \
   block_grow(&(array).items, &(array).capacity, (needed), sizeof *(array).items))
#define ARRAY_PUSH(array, ...)                                                                               \
  (ARRAY_RESERVE(array, (array).count + 1) && ((array).items[(array).count++] = (__VA_ARGS__), true))

/* These reallocate a block: block_resize to exactly `count` items, and block_grow to at least `needed`.
 * `pointer` is the address of the pointer to the block, which may be of any type. Both return false if memory
 * runs out. */
bool block_resize(void *pointer, uint32_t count, size_t item_size);
bool block_grow(void *pointer, uint32_t *capacity, uint32_t needed, size_t item_size);

/* Returns the capacity to grow to. Arrays grow by only a quarter, because wasm memory is never given back. */
INLINE uint32_t next_capacity(uint32_t capacity, uint32_t needed) {
  uint32_t grown = capacity + capacity / 4 + 32;
  return needed > grown ? needed : grown;
}
