/* Growable arrays. They never shrink, so work that repeats stops allocating. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include "base/inline.h"

/* No row, item or entry. */
#define NONE UINT32_MAX

#define ARRAY(Item)                                                                                          \
  struct {                                                                                                   \
    Item *items;                                                                                             \
    uint32_t count, capacity;                                                                                \
  }

/* These give false, with the array unchanged, if there is no memory. */
#define ARRAY_RESERVE(array, needed)                                                                         \
  ((needed) <= (array).capacity ||                                                                           \
   block_grow(&(array).items, &(array).capacity, (needed), sizeof *(array).items))
#define ARRAY_PUSH(array, ...)                                                                               \
  (ARRAY_RESERVE(array, (array).count + 1) && ((array).items[(array).count++] = (__VA_ARGS__), true))

/* `pointer` is the address of the pointer to the block, of any type. */
bool block_resize(void *pointer, uint32_t count, size_t item_size);
bool block_grow(void *pointer, uint32_t *capacity, uint32_t needed, size_t item_size);

/* What to grow to. By a quarter, because wasm memory is never given back. */
INLINE uint32_t next_capacity(uint32_t capacity, uint32_t needed) {
  uint32_t grown = capacity + capacity / 4 + 32;
  return needed > grown ? needed : grown;
}
