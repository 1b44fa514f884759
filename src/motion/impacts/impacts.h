/* This is the state for finding impacts: a grid of the balls' bounds, and an event queue of predicted
 * impacts. */
#pragma once

#include "motion/contacts/solver.h"
#include "motion/impacts/event_queue.h"
#include "motion/sensors/sensors.h"

/* HORIZON takes the place of a row in a prediction. It means that the ball reaches the end of the path that
 * was searched, and must search again. */
enum { HORIZON = INT32_MAX - 1 };

/* A Tracker follows one ball through a slice. Predictions are numbered in the order in which they are made,
 * so comparing numbers tells which are out of date. */
typedef struct Tracker {
  /* The ball's own predictions are void if their numbers are lower than this. */
  uint32_t searched;
  /* Other balls' predictions about this ball are void if their numbers are lower than this. */
  uint32_t deflected;
  /* The ball's searches have taken this much work. */
  float work;
  /* This is 1 plus the row of the wall that the ball last hit, or 0 if it has hit a ball since. */
  uint32_t last_wall;
  /* This goes up each time that the ball gets a new bound. */
  uint16_t bound_number;
  /* This counts the ball's impacts with balls that it overlaps deeply. */
  uint16_t cramped_hits : 5;
  /* This counts the ball's impacts with walls that are closing on it. See CRUSH_HITS. */
  uint16_t crushes : 5;
  /* This counts the balls that it overlaps deeply at the start of the slice. See CLUMP_OVERLAPS. */
  uint16_t overlaps : 4;
  /* The ball's last search found so many balls that its next takes a short stride. */
  uint16_t is_hemmed_in : 1;
} Tracker;

_Static_assert(CRUSH_HITS + 1 < 1 << 5 && CLUMP_OVERLAPS < 1 << 4,
               "A Tracker's counters must reach their limits");

/* A NearPair is two balls whose bounds overlap but which are not in contact, where at least one is in the
 * solver. Every substep changes their velocities, so every substep predicts their impact again. The pair is
 * dropped when either ball gets a new bound. */
typedef struct NearPair {
  uint32_t a, b;
  uint16_t bound_of_a, bound_of_b;
  /* The two cannot meet while Solver.travel is below this. */
  float safe_travel;
} NearPair;

/* All of this is scratch memory. */
typedef struct Impacts {
  Slice *slice;
  Solver *solver;
  Sensors *sensors;

  /* The grid's items are rows. A ball stays inside its bound until its next search. */
  Grid balls;
  /* This is false if balls do not collide with each other. The grid is then not built. */
  bool balls_meet;
  /* A fast ball searches this far ahead, in px. It is about the average distance between balls. */
  double stride;
  /* These are the awake balls that need a search for walls or a check for sleep. */
  Rows special;
  /* The trackers are indexed by row. */
  ARRAY(Tracker) trackers;
  /* These are the bounds of the solver's bodies, by their index there, since some of them are not in the
   * grid. */
  ARRAY(Circle) solver_bounds;
  ARRAY(NearPair) near_pairs;
  /* The last impact has reached these other balls through joints, so they must search again. */
  Rows jolted;
  EventQueue queue;
  /* See prefetch_events. Nothing reads this. */
  uint32_t prefetched;
} Impacts;

/* Resets the state for a new slice. Returns false if memory runs out. */
bool impacts_begin(Impacts *impacts, Slice *slice, Solver *solver, Sensors *sensors);
void impacts_free(Impacts *impacts);

/* Advances a ball's row to `time`, so that its velocity can be changed. Other balls' predictions about it
 * become void. */
void interrupt_flight(Impacts *impacts, uint32_t row, double time);

/* Returns whether the ball is in the grid, and so can hit other balls. */
INLINE bool meets_balls(const Impacts *impacts, uint32_t row) {
  return impacts->balls_meet && !(impacts->slice->bodies.flags[row] & (GHOST | CROWDED));
}
