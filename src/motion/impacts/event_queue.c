#include "motion/impacts/event_queue.h"

#include <string.h>

/* In a typical gas, this gives a day about four events. */
enum { BALLS_PER_DAY = 64 };

bool queue_begin(EventQueue *queue, uint32_t ball_count, double duration) {
  uint32_t day_count = ball_count / BALLS_PER_DAY + 1;
  if (!ARRAY_RESERVE(queue->days, day_count)) return false;
  queue->days.count = day_count;
  /* The end of the slice falls within the last day. */
  queue->days_per_second = (day_count - 0.5) / duration;
  queue_clear(queue);
  return true;
}

void queue_clear(EventQueue *queue) {
  queue->predictions.count = queue->heap.count = queue->today = 0;
  memset(queue->days.items, 0xFF, queue->days.count * sizeof *queue->days.items);
}

void queue_free(EventQueue *queue) {
  free(queue->predictions.items);
  free(queue->heap.items);
  free(queue->days.items);
}

bool queue_push(EventQueue *queue, double time, uint32_t row, uint32_t other, Vec normal) {
  uint32_t number = queue->predictions.count;
  /* The heap has room for every prediction, so that opening a day cannot fail. */
  if (!ARRAY_RESERVE(queue->predictions, number + 1) || !ARRAY_RESERVE(queue->heap, number + 1)) return false;
  Prediction *prediction = &queue->predictions.items[queue->predictions.count++];
  *prediction = (Prediction){row, other, normal, time, NONE};
  int32_t day = (int32_t)(time * queue->days_per_second);
  if (day <= (int32_t)queue->today) return heap_push(&queue->heap, time, number);
  prediction->next = queue->days.items[day];
  queue->days.items[day] = number;
  return true;
}

bool queue_open_next_day(EventQueue *queue) {
  if (queue->heap.count) return false;
  const Prediction *predictions = queue->predictions.items;
  while (!queue->heap.count && queue->today + 1 < queue->days.count) {
    for (uint32_t number = queue->days.items[++queue->today]; number != NONE;
         number = predictions[number].next)
      heap_push(&queue->heap, predictions[number].time, number);
  }
  return queue->heap.count;
}
