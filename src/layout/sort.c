/* This is a merge sort. The C library's qsort orders ties differently on each platform, and in wasm it is
 * many times slower. A Heap would gain nothing from a list that is nearly in order, as annealing's are. */
#include "layout/sort.h"

#include <string.h>

void sort_ranked(Ranked *items, uint32_t count, Ranked *spare) {
  if (count < 2) return;
  uint32_t half = count / 2;
  sort_ranked(items, half, spare);
  sort_ranked(items + half, count - half, spare);
  if (items[half - 1].key <= items[half].key) return;

  memcpy(spare, items, half * sizeof *items);
  uint32_t left = 0;
  uint32_t right = half;
  for (Ranked *next = items; left < half; next++) {
    *next = right < count && items[right].key < spare[left].key ? items[right++] : spare[left++];
  }
}
