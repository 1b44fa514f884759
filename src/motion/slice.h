/* What every stage of a slice works on. Each part of the motion keeps the rest of its state to itself. */
#pragma once

#include "base/random.h"
#include "index/grid.h"
#include "motion/rules.h"
#include "motion/tolerances.h"

typedef ARRAY(carom_event) Events;

/* What a step tells its caller. */
typedef struct Report {
  Events events; /* hits in time order, with sensors' events among them in no order */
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

/* Where the walls and the sensors are during a slice. */
typedef struct KinematicIndex {
  Grid grid; /* its items are places in `rows` */
  Rows rows;
  double top_wall_speed; /* px/s, spin included */
} KinematicIndex;

typedef struct Slice {
  /* No body comes or goes in a slice, so these are copies, which save the inner loops a pointer. */
  Rules rules;
  Bodies bodies;

  KinematicIndex *kinematics;
  const Repulsions *repulsions;
  Random *random;
  Report *report;

  uint32_t number;        /* counts the world's slices */
  double start, duration; /* s. The start counts from the start of the step, and all other times from it */
  double *row_times;      /* the time at which each row holds, if it is UNDERWAY */
  uint32_t flags_seen;    /* a stage skips its work if no body has had the flag that asks for it */
  double overlap_sum;     /* radii: of the overlaps that moving the balls has worked on */
  double work, work_limit;
} Slice;

/* Notes a failed allocation, and passes the result on. */
INLINE bool allocated(Slice *slice, bool succeeded) {
  slice->report->out_of_memory |= !succeeded;
  return succeeded;
}

INLINE void report_inexact(Slice *slice) { slice->report->exact = false; }

/* Each stage that can run long starts its own count of work, and gives up when it is out of work. */
INLINE void begin_stage(Slice *slice) { slice->work = 0; }

INLINE bool out_of_work(const Slice *slice) { return slice->work > 3 * slice->work_limit; }

INLINE void mark(Slice *slice, uint32_t row, uint32_t flags) {
  slice->bodies.flags[row] |= flags;
  slice->flags_seen |= flags;
}

/* Has the end of the slice check a ball for overlaps with others. */
INLINE void mark_suspect(Slice *slice, uint32_t row) {
  if (slice->rules.collisions != CAROM_COLLISIONS_NONE) mark(slice, row, SUSPECT);
}

INLINE bool is_wall(const Bodies *bodies, uint32_t other) {
  return other == EDGE || bodies->flags[other] & KINEMATIC;
}

/* `wall` is a row or EDGE in these. */
INLINE Vec wall_velocity(const Slice *slice, uint32_t wall) {
  return wall == EDGE ? (Vec){0, 0} : velocity_of(&slice->bodies, wall);
}

INLINE double wall_spin(const Slice *slice, uint32_t wall) {
  return wall == EDGE ? 0 : slice->bodies.spin[wall];
}

/* The radius that a pair's tolerances are shares of. Against a wall, it is the ball's. */
INLINE double size_of_pair(const Bodies *bodies, uint32_t ball, uint32_t other) {
  return is_wall(bodies, other) ? bodies->r[ball] : lesser(bodies->r[ball], bodies->r[other]);
}
