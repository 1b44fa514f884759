#include "motion/flight.h"

#include "motion/fixtures.h"
#include "motion/placement.h"
#include "motion/sensors.h"
#include "motion/sleep.h"

Path path_of(const Motion *motion, uint32_t row, double time) {
  const Bodies *bodies = &motion->bodies;
  uint32_t flags = bodies->flags[row];
  Path path = {position_of(bodies, row), velocity_of(bodies, row), gravity_of(motion)};
  if (flags & (OWN_FORCES | LEANING | HELD | FIXED)) {
    path.acceleration = flags & (LEANING | HELD | FIXED) ? (Vec){0, 0} : fall_of(motion, row);
    if (flags & HELD) path.velocity = (Vec){0, 0};
    if (flags & GUIDED) {
      path.velocity =
          scale(motion->members.items[motion->flights.items[row].member].moved, 1 / motion->duration);
    }
  }
  double flown = flags & UNDERWAY ? time - motion->flights.items[row].time : time;
  return (Path){path_position(&path, flown), path_velocity(&path, flown), path.acceleration};
}

/* Ends a leg of the flight. A held ball has no more legs but the last, on which it stands still. */
static void fly_to(Motion *motion, uint32_t row, double time) {
  Bodies *bodies = &motion->bodies;
  Flight *flight = &motion->flights.items[row];
  if (motion->any_flags & SENSOR) sense(motion, row, flight->time, time);
  if (bodies->flags[row] & (HELD | FIXED)) return;

  Path path = path_of(motion, row, time);
  set_position(bodies, row, path.at);
  if (!(bodies->flags[row] & GUIDED)) set_velocity(bodies, row, path.velocity);
  flight->time = time;
}

void land(Motion *motion, uint32_t row, double time) {
  uint32_t *flags = &motion->bodies.flags[row];
  if (*flags & HELD) return;
  fly_to(motion, row, time);
  if (*flags & ASLEEP) disturb(motion, row);
  *flags = (*flags & ~(uint32_t)GUIDED) | UNDERWAY;
  motion->flights.items[row].changed = motion->forecasts.count;
}

void hold(Motion *motion, uint32_t row) { motion->bodies.flags[row] |= HELD | JAMMED; }

static void finish_flight(Motion *motion, uint32_t row) {
  uint32_t *flags = &motion->bodies.flags[row];
  motion->any_flags |= *flags;
  if (!(*flags & (SENSOR | CONTAINER))) fly_to(motion, row, motion->duration);
  if (*flags & FIXED) return;
  *flags &= ~(uint32_t)(UNDERWAY | GUIDED);
  stay_in_bounds(motion, row);
}

void land_all(Motion *motion) {
  const Bodies bodies = motion->bodies;
  double dt = motion->duration;
  Vec gravity = gravity_of(motion);
  bool falling = !is_zero(gravity);
  bool sensing = motion->any_flags & SENSOR;
  for (uint32_t row = 0; row < bodies.circles; row++) {
    if (bodies.flags[row] & ~(uint32_t)OWN_TRAITS || sensing) {
      finish_flight(motion, row);
      continue;
    }
    Path path = {position_of(&bodies, row), velocity_of(&bodies, row), gravity};
    Vec at = path_position(&path, dt);
    bodies.x[row] = at.x;
    bodies.y[row] = at.y;
    if (!falling) continue;
    bodies.vx[row] = path_velocity(&path, dt).x;
    bodies.vy[row] = path_velocity(&path, dt).y;
  }
  /* No other plain ball is near a bound. */
  for (uint32_t i = 0; i < motion->watched.count; i++) stay_in_bounds(motion, motion->watched.items[i]);
  for (uint32_t i = 0; i < motion->fixture_rows.count; i++)
    move_fixture(motion, motion->fixture_rows.items[i]);
}
