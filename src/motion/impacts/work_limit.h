/* These functions stop a ball whose impacts take more work than a slice allows. */
#pragma once

#include "motion/impacts/impacts.h"

/* Makes a flying ball HELD, so that it stays at its position at `time` for the rest of the slice. */
void hold(Impacts *impacts, uint32_t row, double time);

/* Holds a flying ball, or jams a ball that is in the solver, for the rest of the slice. */
void cut_short(Impacts *impacts, uint32_t row, double time);

/* Cuts a ball short if the slice is past its work limit and the ball has used more than an equal share of
 * it. */
INLINE void limit_work(Impacts *impacts, uint32_t row, double time) {
  const Slice *slice = impacts->slice;
  if (slice->work > slice->work_limit &&
      impacts->trackers.items[row].work > slice->work_limit / slice->bodies.circles)
    cut_short(impacts, row, time);
}
