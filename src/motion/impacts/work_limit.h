/* What happens to a ball whose impacts take more work than a slice can give. */
#pragma once

#include "motion/impacts/impacts.h"

/* Keeps a flying ball where it is at `time`, for the rest of the slice. */
void hold(Impacts *impacts, uint32_t row, double time);

/* Holds a flying ball, and jams one that is in the solver, for the rest of the slice. */
void cut_short(Impacts *impacts, uint32_t row, double time);

/* Past the work limit, only the balls that have had more than an even share of it are cut short. */
INLINE void limit_work(Impacts *impacts, uint32_t row, double time) {
  const Slice *slice = impacts->slice;
  if (slice->work > slice->work_limit &&
      impacts->trackers.items[row].work > slice->work_limit / slice->bodies.circles)
    cut_short(impacts, row, time);
}
