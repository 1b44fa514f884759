/* A SwarmQueue holds the circles that wait to be stacked, and knows which may lie nearest to the axis.
 *
 * Each waiting circle has a "floor" on each side of the axis: it is known not to fit at any lower level. A
 * new circle in the stack raises the floors of those beside it. There may be thousands of those, so the queue
 * is a segment tree over the circles in order of x, and a long run of them is raised at one node. Floors are
 * thus only lower bounds, and the caller tests each circle that it is offered. */
#pragma once

#include "layout/job.h"

/* A level is a distance from the axis, on one of these sides. */
enum { ABOVE, BELOW, SIDES };

typedef struct Waiting {
  double x, r;
  /* The circle goes before others that could lie up to this many px nearer to the axis. */
  double priority;
  /* A floor of NEVER closes a side. */
  double floors[SIDES];
  /* This is the caller's index for the circle. It rises with x, and the lower wins a tie. */
  uint32_t index;
} Waiting;

typedef struct QueueNode QueueNode;
typedef struct QueueLeaf QueueLeaf;

typedef struct SwarmQueue {
  Job *job;
  /* A circle is raised by a multiple of this power of two, so that sums and differences of levels are
   * exact. */
  double quantum;
  double largest_r;
  /* The root is node 1, and node i has the children 2i and 2i + 1. Each leaf has a run of the circles. */
  QueueNode *nodes;
  QueueLeaf *leaves;
  uint32_t first_leaf;
  /* This many offers have been declined in a row, and the last came from this node and side. */
  uint32_t declines, declined_node;
  int declined_side;
} SwarmQueue;

/* An Offer says that a circle may fit at a level. */
typedef struct Offer {
  uint32_t index;
  int side;
  double level;
  /* This is where the queue has the circle. */
  uint32_t node, slot;
} Offer;

SwarmQueue queue_create(Job *job, uint32_t capacity, double quantum);

/* Replaces what the queue holds. The circles must be in order of x. */
void queue_fill(SwarmQueue *queue, const Waiting *circles, uint32_t count);

/* Returns the next place to try. The queue must not be empty. */
Offer queue_offer(SwarmQueue *queue);

/* Removes the circle of the last offer, which has been placed, and raises others over it. */
void queue_accept(SwarmQueue *queue, Offer offer, Circle placed);

/* Raises the circle of the last offer, and others, over a circle that is in its way. */
void queue_decline(SwarmQueue *queue, Offer offer, Circle blocker);

/* Converts a level to a y, or a y to a level. Subtracting from 0 avoids a result of -0. */
INLINE double on_side(int side, double value) { return side == ABOVE ? 0 - value : value; }
