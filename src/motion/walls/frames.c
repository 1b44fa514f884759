#include "motion/walls/frames.h"

#include "motion/forces.h"

static Vec offset_from_pivot(const Bodies *bodies, uint32_t wall, Vec point, double time) {
  return subtract(point, add_scaled(position_of(bodies, wall), velocity_of(bodies, wall), time));
}

Vec frame_velocity(const Bodies *bodies, uint32_t wall, Vec point, double time, double duration) {
  if (wall == EDGE) return (Vec){0, 0};
  double spin = frame_spin(bodies, wall);
  if (spin == 0) return velocity_of(bodies, wall);
  /* As a complex number, this is the factor that takes an offset to its velocity. */
  Vec rate =
      duration > 0 ? divide(subtract(turn_of(spin * duration), (Vec){1, 0}), both(duration)) : vec(0, spin);
  return add(velocity_of(bodies, wall), rotate(offset_from_pivot(bodies, wall, point, time), rate));
}

/* In the frame, the point's distance from the pivot changes only by the wall's own travel, which moves the
 * point no farther than that travel itself. */
double frame_speed(const Bodies *bodies, uint32_t wall, Vec point, double time) {
  double speed = length(velocity_of(bodies, wall));
  double spin = frame_spin(bodies, wall);
  return spin == 0 ? speed : speed + fabs(spin) * length(offset_from_pivot(bodies, wall, point, time));
}

Vec turned_with_frame(const Bodies *bodies, uint32_t wall, Vec direction, double duration) {
  double spin = frame_spin(bodies, wall);
  return spin == 0 ? direction : rotate(direction, turn_of(spin * duration));
}

Vec pull_in_frame(const Slice *slice, uint32_t row, uint32_t wall, double time) {
  const Bodies *bodies = &slice->bodies;
  double spin = frame_spin(bodies, wall);
  if (spin == 0) return pull_on(slice, row);
  Vec at = position_of(bodies, row);
  Vec centrifugal = scale(offset_from_pivot(bodies, wall, at, time), square(spin));
  Vec velocity = subtract(velocity_of(bodies, row), frame_velocity(bodies, wall, at, time, 0));
  return add(pull_on(slice, row), add_scaled(centrifugal, perpendicular(velocity), -2 * spin));
}

double rim_speed(const Bodies *bodies, uint32_t row, uint32_t wall, Surface surface) {
  if (wall == EDGE) return 0;
  if (wall >= bodies->circles) return -bodies->spin[wall] * bodies->r[row];
  return bodies->spin[wall] * bodies->r[wall] * (surface == HOLLOW ? -1 : 1);
}
