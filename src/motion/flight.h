/* Where a ball is during a slice. Its row is brought up to date only when something happens to it. */
#pragma once

#include "motion/slice.h"

/* The time at which its row holds. */
INLINE double row_time(const Slice *slice, uint32_t row) {
  return slice->bodies.flags[row] & UNDERWAY ? slice->row_times[row] : 0;
}

/* Its path from `time` on, if nothing changes its course. */
Path path_of(const Slice *slice, uint32_t row, double time);

/* Brings a ball's row to `time`. */
void fly_to(Slice *slice, uint32_t row, double time);

/* Changes a ball's spin at `time`. Angles move on at the end of the slice, as if the last spin had held
 * throughout, so this takes off what the change would add before its time. */
INLINE void change_spin(Slice *slice, uint32_t row, double change, double time) {
  slice->bodies.spin[row] += change;
  slice->bodies.angle[row] -= change * time;
  mark(slice, row, SPINNING);
}

/* Undoes what rounding, a lasting contact or a lack of room has left of a ball past an edge. */
void keep_within_edges(Slice *slice, uint32_t row);

/* Brings every ball, and every body's angle, to the end of the slice. */
void finish_flights(Slice *slice);
