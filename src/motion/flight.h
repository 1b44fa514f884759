/* These functions find where a ball is during a slice. Rows are updated lazily: a ball's row is advanced only
 * when something happens to the ball. */
#pragma once

#include "motion/slice.h"

/* Balls with any of these flags do not simply fall as all others do. */
enum { NOT_IN_FREE_FALL = OWN_FORCES | ANY_STATE | KINEMATIC };

/* Returns the time at which the row's position and velocity are valid. */
INLINE double row_time(const Slice *slice, uint32_t row) {
  return slice->bodies.flags[row] & UNDERWAY ? slice->row_times[row] : 0;
}

/* Returns the ball's path from `time` on, assuming that nothing deflects it. */
Path path_of(const Slice *slice, uint32_t row, double time);

/* Advances a ball's row to `time`. */
void fly_to(Slice *slice, uint32_t row, double time);

/* Changes a ball's spin at `time`. Angles are advanced at the end of the slice, as if the final spin had
 * applied throughout. So this subtracts the angle that the change would wrongly add before `time`. */
INLINE void change_spin(Slice *slice, uint32_t row, double change, double time) {
  slice->bodies.spin[row] += change;
  slice->bodies.angle[row] -= change * time;
  mark(slice, row, SPINNING);
}

/* Moves a ball back inside the edges, if rounding, a lasting contact or a lack of room has left it past
 * one. */
void keep_within_edges(Slice *slice, uint32_t row);

/* Advances every ball, and every circle's angle, to the end of the slice. */
void finish_flights(Slice *slice);
