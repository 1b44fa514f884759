/* The event queue gives out predictions in order of time, and of number where times are equal.
 *
 * It is a calendar queue. The slice is divided into equal "days", each with an unsorted list of its events.
 * Only the present day is kept in a heap, which therefore stays small however many balls there are. */
#pragma once

#include "base/heap.h"
#include "base/vec.h"

/* A Prediction says what a ball will hit next, unless something changes its path first. */
typedef struct Prediction {
  uint32_t row;
  /* This is a row, EDGE or HORIZON. */
  uint32_t other;
  /* For a wall or an edge, this is its normal, which points towards the ball. */
  Vec normal;
  double time;
  /* This is the number of the next prediction of the same day, or NONE. */
  uint32_t next;
} Prediction;

typedef struct EventQueue {
  /* A prediction's number is its index here. */
  ARRAY(Prediction) predictions;
  /* This holds the numbers of the predictions for today, and for any earlier day, keyed by time. */
  Heap heap;
  /* This is the number of the first prediction of each day, or NONE. */
  ARRAY(uint32_t) days;
  uint32_t today;
  double days_per_second;
} EventQueue;

/* Empties the queue, and fits its calendar to a slice. Returns false if memory runs out. */
bool queue_begin(EventQueue *queue, uint32_t ball_count, double duration);
void queue_clear(EventQueue *queue);
void queue_free(EventQueue *queue);

/* `time` must be within the slice. Returns false if memory runs out. */
bool queue_push(EventQueue *queue, double time, uint32_t row, uint32_t other, Vec normal);

/* If the heap is empty, this fills it with the events of the next day that has any. Returns whether it did.
 * Call it before queue_next_time. */
bool queue_open_next_day(EventQueue *queue);

/* Returns NEVER if the queue is empty. */
INLINE double queue_next_time(const EventQueue *queue) {
  return queue->heap.count ? queue->heap.items[0].key : NEVER;
}

/* Removes the next prediction, and returns its number. */
INLINE uint32_t queue_pop(EventQueue *queue) { return heap_pop(&queue->heap).value; }
