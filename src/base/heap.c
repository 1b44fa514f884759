#include "base/heap.h"

INLINE bool precedes(Ranked a, Ranked b) {
  return (a.key < b.key) | ((a.key == b.key) & (a.value < b.value));
}

INLINE void rise(Ranked *items, uint32_t hole, Ranked item) {
  for (; hole > 0 && precedes(item, items[(hole - 1) / 2]); hole = (hole - 1) / 2) {
    items[hole] = items[(hole - 1) / 2];
  }
  items[hole] = item;
}

bool heap_push(Heap *heap, double key, uint32_t value) {
  if (!ARRAY_RESERVE(*heap, heap->count + 1)) return false;
  rise(heap->items, heap->count++, (Ranked){key, value});
  return true;
}

Ranked heap_pop(Heap *heap) {
  Ranked *items = heap->items;
  Ranked first = items[0];
  uint32_t count = --heap->count;

  /* The hole sinks to a leaf before the last item rises from it: one comparison a level, not two. */
  uint32_t hole = 0;
  for (uint32_t child = 1; child < count; child = 2 * hole + 1) {
    child += precedes(items[child + 1], items[child]) & (child + 1 < count);
    items[hole] = items[child];
    hole = child;
  }
  rise(items, hole, items[count]);
  return first;
}
