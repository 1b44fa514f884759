#include "motion/impacts/prefetch.h"

/* In a smaller world, reading ahead costs more than it saves. */
enum { PREFETCH_FROM_COUNT = 16384 };

INLINE uint32_t peek_at_row(const Impacts *impacts, uint32_t row) {
  const Bodies *bodies = &impacts->slice->bodies;
  return peek(&bodies->x[row]) + peek(&bodies->y[row]) + peek(&bodies->r[row]) + peek(&bodies->vx[row]) +
         peek(&bodies->vy[row]) + peek(&bodies->flags[row]) + peek(&bodies->ids[row]) +
         peek(&impacts->trackers.items[row]);
}

void prefetch_events(Impacts *impacts) {
  uint32_t circles = impacts->slice->bodies.circles;
  if (circles < PREFETCH_FROM_COUNT || !impacts->balls_meet) return;
  const EventQueue *queue = &impacts->queue;
  uint32_t rows[MOST_PREFETCHED];
  uint32_t count = 0;
  for (uint32_t i = 0; i < queue->heap.count && i < MOST_PREFETCHED / 2; i++) {
    const Prediction *prediction = &queue->predictions.items[queue->heap.items[i].value];
    rows[count++] = prediction->row;
    if (prediction->other < circles) rows[count++] = prediction->other;
  }
  uint32_t sum = 0;
  for (uint32_t i = 0; i < count; i++) sum += peek_at_row(impacts, rows[i]);
  impacts->prefetched = sum + grid_prefetch(&impacts->balls, rows, count);
}
