/* A wall's "frame" is the space that moves and turns with it. These functions say how that frame moves at a
 * ball's centre. Along the normal, that is also how the wall moves at the point of contact.
 *
 * Only an outline's frame turns, since a circle's spin does not move its shape. `wall` is a row or EDGE. */
#pragma once

#include "geometry/supports.h"
#include "motion/slice.h"

INLINE double frame_spin(const Bodies *bodies, uint32_t wall) {
  return wall != EDGE && wall >= bodies->circles ? bodies->spin[wall] : 0;
}

INLINE bool frame_moves(const Bodies *bodies, uint32_t wall) {
  return wall != EDGE && (!is_zero(velocity_of(bodies, wall)) || frame_spin(bodies, wall) != 0);
}

/* Returns the frame's mean velocity at a point, over the `duration` seconds from `time`. A ball that keeps
 * that velocity for that long ends at the same place in the frame. With no duration, it is the velocity at
 * `time`. */
Vec frame_velocity(const Bodies *bodies, uint32_t wall, Vec point, double time, double duration);

/* Returns a bound on the speed at which the wall can approach a fixed point. */
double frame_speed(const Bodies *bodies, uint32_t wall, Vec point, double time);

/* Returns a direction of the frame as it will be after `duration` seconds. */
Vec turned_with_frame(const Bodies *bodies, uint32_t wall, Vec direction, double duration);

/* Returns a ball's pull as the wall sees it, which includes the centrifugal and Coriolis accelerations. The
 * ball's row must have been advanced to `time`. `wall` may also be another ball, which adds nothing. */
Vec pull_in_frame(const Slice *slice, uint32_t row, uint32_t wall, double time);

/* Returns how much faster the wall's surface moves, where the ball touches it, than its frame does at the
 * ball's centre. It is measured along perpendicular(normal). */
double rim_speed(const Bodies *bodies, uint32_t row, uint32_t wall, Surface surface);
