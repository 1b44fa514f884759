/* A "slice" is the span of time that is simulated in one go: a whole step, or an equal part of a long one.
 * The Slice struct holds what all of its stages share, and each stage keeps the rest of its state to
 * itself. */
#pragma once

#include "base/random.h"
#include "index/grid.h"
#include "motion/rules.h"
#include "motion/tolerances.h"

typedef ARRAY(carom_event) Events;

/* A Report is what a step tells its caller. */
typedef struct Report {
  /* The hits are in time order. The sensors' events are mixed in among them in no particular order. */
  Events events;
  uint32_t hits;
  bool exact;
  bool out_of_memory;
} Report;

typedef struct Repulsion {
  Circle area;
  double strength;
} Repulsion;

typedef ARRAY(Repulsion) Repulsions;
typedef ARRAY(uint32_t) Rows;

/* This is the spatial index of the walls and sensors during a slice. */
typedef struct KinematicIndex {
  /* The grid's items are indices into `rows`. */
  Grid grid;
  Rows rows;
  /* This is the highest surface_speed of any wall, in px/s, so it includes spin. */
  double top_wall_speed;
} KinematicIndex;

typedef struct Slice {
  /* No body is added or removed during a slice, so these can be copies. That saves the inner loops a pointer
   * dereference. */
  Rules rules;
  Bodies bodies;

  KinematicIndex *kinematics;
  const Repulsions *repulsions;
  Random *random;
  Report *report;

  /* This numbers the slices over the world's life. */
  uint32_t number;
  /* These are in seconds. `start` is measured from the start of the step, and every other time in a slice is
   * measured from `start`. */
  double start, duration;
  /* For each row that is UNDERWAY, this gives the time to which it has been advanced. */
  double *row_times;
  /* This is the union of the bodies' flags. A stage skips its work if no body has had the flag that asks for
   * it. */
  uint32_t flags_seen;
  /* This is the sum of the overlaps that moving the balls has worked on in this slice, in radii. */
  double overlap_sum;
  /* Work is counted in pairs tested. See WORK_LIMIT. */
  double work, work_limit;
} Slice;

/* Records in the report if an allocation failed, and returns `succeeded`. */
INLINE bool allocated(Slice *slice, bool succeeded) {
  slice->report->out_of_memory |= !succeeded;
  return succeeded;
}

INLINE void report_inexact(Slice *slice) { slice->report->exact = false; }

/* Resets the count of work. Each stage that can run long calls this first, and gives up once out_of_work
 * returns true. */
INLINE void begin_stage(Slice *slice) { slice->work = 0; }

INLINE bool out_of_work(const Slice *slice) { return slice->work > 3 * slice->work_limit; }

INLINE void mark(Slice *slice, uint32_t row, uint32_t flags) {
  slice->bodies.flags[row] |= flags;
  slice->flags_seen |= flags;
}

/* Marks a ball to be checked for overlaps with other balls at the end of the slice. */
INLINE void mark_suspect(Slice *slice, uint32_t row) {
  if (slice->rules.collisions != CAROM_COLLISIONS_NONE) mark(slice, row, SUSPECT);
}

INLINE bool is_wall(const Bodies *bodies, uint32_t other) {
  return other == EDGE || bodies->flags[other] & KINEMATIC;
}

/* `wall` is a row or EDGE. */
INLINE double wall_spin(const Slice *slice, uint32_t wall) {
  return wall == EDGE ? 0 : slice->bodies.spin[wall];
}

/* Returns the radius that a pair's tolerances are relative to. That is the smaller radius for two balls, and
 * the ball's own radius against a wall. */
INLINE double size_of_pair(const Bodies *bodies, uint32_t ball, uint32_t other) {
  return is_wall(bodies, other) ? bodies->r[ball] : lesser(bodies->r[ball], bodies->r[other]);
}
