/* A binary min-heap. Equal keys come out in order of value, so it is also a stable sort. */
#pragma once

#include "base/array.h"

typedef struct Ranked {
  double key;
  uint32_t value;
} Ranked;

typedef ARRAY(Ranked) Heap;

/* False if there is no memory. */
bool heap_push(Heap *heap, double key, uint32_t value);

/* The heap must not be empty. */
Ranked heap_pop(Heap *heap);
