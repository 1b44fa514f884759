/* The state of the impacts: which balls are near each other, and a queue of what they will meet next. */
#pragma once

#include "base/heap.h"
#include "motion/contacts/solver.h"
#include "motion/sensors/sensors.h"

/* In place of a row, it stands for the end of the stretch that was searched. */
enum { HORIZON = INT32_MAX - 1 };

/* What a ball will meet next, unless something changes its course first. */
typedef struct Prediction {
  uint32_t row;
  uint32_t other; /* a row, EDGE or HORIZON */
  Vec normal;     /* of a wall or an edge, towards the ball */
} Prediction;

/* A ball's progress through a slice. Predictions are numbered in order, so a lower number is older.
 */
typedef struct Tracker {
  uint32_t searched;     /* Its own predictions from before this number are void. */
  uint32_t deflected;    /* So are others' predictions about it from before this number. */
  float work;            /* that its searches have taken */
  uint32_t last_wall;    /* 1 more than the row of the wall that it last hit; 0 if it has hit a ball since */
  uint16_t bound_number; /* counts its bounds */
  uint8_t cramped_hits;  /* with balls that it overlaps */
  uint8_t crushes;       /* counts its hits by closing walls */
} Tracker;

/* Two balls that are not in contact, whose bounds meet, and of which at least one is in the solver. Each
 * substep changes their courses, so each predicts them afresh, until either gets a new bound. */
typedef struct NearPair {
  uint32_t a, b;
  uint16_t bound_of_a, bound_of_b;
} NearPair;

/* All of it is scratch. */
typedef struct Impacts {
  Slice *slice;
  Solver *solver;
  Sensors *sensors;

  Grid balls;              /* Its items are rows. A ball's bound holds it until its next search. */
  bool balls_meet;         /* If not, the grid is not built. */
  double stride;           /* px: how far ahead a fast ball looks, which is about the space between balls */
  Rows special;            /* the balls that are awake, and need a search for walls or a check for sleep */
  ARRAY(Tracker) trackers; /* by row */
  ARRAY(Circle) solver_bounds; /* by solver body, since some of those are not in the grid */
  ARRAY(NearPair) near_pairs;
  ARRAY(Prediction) predictions;
  Heap queue; /* the numbers of the predictions, by time */
} Impacts;

/* False if there is no memory. */
bool impacts_begin(Impacts *impacts, Slice *slice, Solver *solver, Sensors *sensors);
void impacts_free(Impacts *impacts);

/* Brings a ball's row to `time`, ready for its course to change. Predictions about it become void. */
void interrupt_flight(Impacts *impacts, uint32_t row, double time);

/* Whether the ball is in the grid. */
INLINE bool meets_balls(const Impacts *impacts, uint32_t row) {
  return impacts->balls_meet && !(impacts->slice->bodies.flags[row] & (GHOST | CROWDED));
}
