#pragma once

#include "base/heap.h"

/* Sorts by key, and keeps items with equal keys in their order. `spare` is room for `count` more items. */
void sort_ranked(Ranked *items, uint32_t count, Ranked *spare);
