#include "motion/flight.h"

#include "motion/edges.h"

Path path_of(const Slice *slice, uint32_t row, double time) {
  const Bodies *bodies = &slice->bodies;
  uint32_t flags = bodies->flags[row];
  Path path = {position_of(bodies, row), velocity_of(bodies, row), slice->rules.gravity};
  if (flags & (OWN_FORCES | ANY_STATE | KINEMATIC)) {
    path.acceleration =
        flags & (ANY_STATE | KINEMATIC) ? (Vec){0, 0} : gravity_on(&slice->rules, bodies, row);
    if (flags & HELD) path.velocity = (Vec){0, 0};
  }
  double flown = time - row_time(slice, row);
  return (Path){path_position(&path, flown), path_velocity(&path, flown), path.acceleration};
}

void fly_to(Slice *slice, uint32_t row, double time) {
  Bodies *bodies = &slice->bodies;
  if (state_of(bodies, row) != HELD) {
    Path path = path_of(slice, row, time);
    set_position(bodies, row, path.at);
    set_velocity(bodies, row, path.velocity);
  }
  bodies->flags[row] |= UNDERWAY;
  slice->row_times[row] = time;
}

void keep_within_edges(Slice *slice, uint32_t row) {
  Bodies *bodies = &slice->bodies;
  Vec at = position_of(bodies, row);
  if (clear_of_edges(&slice->rules, circle_at(at, bodies->r[row]))) return;
  set_position(bodies, row, keep_in_bounds(&slice->rules, at, bodies->r[row]));
  if (distance(position_of(bodies, row), at) > OVERLAP) mark_suspect(slice, row);
}

static void finish_flight(Slice *slice, uint32_t row) {
  Bodies *bodies = &slice->bodies;
  fly_to(slice, row, slice->duration);
  clear_flags(bodies, row, UNDERWAY);
  if (state_of(bodies, row) == HELD) change_state(bodies, row, FLYING);
  keep_within_edges(slice, row);
}

static void finish_turns(Slice *slice) {
  Bodies *bodies = &slice->bodies;
  for (uint32_t row = 0; row < bodies->circles; row++) {
    advance_angle(bodies, row, slice->duration);
    if (bodies->spin[row] == 0) clear_flags(bodies, row, SPINNING);
  }
}

void finish_flights(Slice *slice) {
  const Bodies bodies = slice->bodies;
  double dt = slice->duration;
  Vec gravity = slice->rules.gravity;
  bool falling = !is_zero(gravity);
  for (uint32_t row = 0; row < bodies.circles; row++) {
    if (bodies.flags[row] & (ANY_STATE | KINEMATIC | OWN_FORCES | UNDERWAY)) {
      if (!(bodies.flags[row] & (KINEMATIC | ASLEEP))) finish_flight(slice, row);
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
  if (slice->flags_seen & SPINNING) finish_turns(slice);
}
