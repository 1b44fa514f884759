/* A Heap is a binary min-heap. Items with equal keys come out in order of their values, so it also serves as
 * a stable sort. */
#pragma once

#include "base/array.h"

typedef struct Ranked {
  double key;
  uint32_t value;
} Ranked;

typedef ARRAY(Ranked) Heap;

/* Returns false if memory runs out. */
bool heap_push(Heap *heap, double key, uint32_t value);

/* Removes and returns the item with the lowest key. The heap must not be empty. */
Ranked heap_pop(Heap *heap);
