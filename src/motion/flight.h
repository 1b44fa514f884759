/* Where a ball is during a slice. Its row is brought up to date only when something happens to it. */
#pragma once

#include "motion/motion.h"

/* Its path from `time` on. */
INLINE Path path_of(const Motion *motion, uint32_t row, double time) {
  const Bodies *bodies = &motion->bodies;
  uint32_t flags = bodies->flags[row];
  Path path = {position_of(bodies, row), velocity_of(bodies, row), gravity_of(motion)};
  if (flags & (OWN_FORCES | LEANING | HELD | FIXED)) {
    path.acceleration = flags & (LEANING | HELD | FIXED) ? (Vec){0, 0} : fall_of(motion, row);
    if (flags & HELD) path.velocity = (Vec){0, 0};
    if (flags & GUIDED) {
      path.velocity = scale(motion->members.items[motion->flights.items[row].member].moved, 1 / motion->duration);
    }
  }
  double flown = flags & UNDERWAY ? time - motion->flights.items[row].time : time;
  return (Path){path_position(&path, flown), path_velocity(&path, flown), path.acceleration};
}

/* Brings a ball's row to `time`, ready for its velocity to change. Forecasts about it become void. */
void land(Motion *motion, uint32_t row, double time);

/* Keeps a ball that has just landed where it is for the rest of the slice. */
void hold(Motion *motion, uint32_t row);

/* Brings every body to the end of the slice. */
void land_all(Motion *motion);
