#include "motion/impacts/impact.h"

#include "motion/flight.h"
#include "motion/walls/kinematics.h"

void report_hit(Slice *slice, uint32_t row, uint32_t other, Vec normal, double impulse, double time) {
  const Bodies *bodies = &slice->bodies;
  Vec point = add_scaled(position_of(bodies, row), normal, bodies->r[row]);
  /* Adding 0 turns -0 into 0. */
  carom_event hit = {.time = slice->start + time,
                     .x = point.x,
                     .y = point.y,
                     .nx = normal.x + 0,
                     .ny = normal.y + 0,
                     .impulse = impulse,
                     .a = bodies->ids[row],
                     .b = other == EDGE ? 0 : bodies->ids[other],
                     .type = CAROM_HIT};
  slice->report->hits++;
  allocated(slice, ARRAY_PUSH(slice->report->events, hit));
}

Vec scattered(Random *random, Vec away, double speed) {
  Vec heading = random_direction(random);
  return scale(heading, dot(heading, away) < 0 ? -speed : speed);
}

double slip_of(const Slice *slice, const Impact *impact) {
  const Bodies *bodies = &slice->bodies;
  uint32_t row = impact->row;
  uint32_t other = impact->other;
  double own_rim = bodies->spin[row] * bodies->r[row];
  if (is_wall(bodies, other)) {
    Vec velocity = subtract(velocity_of(bodies, row), wall_velocity(slice, other));
    return cross(impact->normal, velocity) - (own_rim + rim_speed(slice, other, impact->surface));
  }
  Vec velocity = subtract(velocity_of(bodies, row), velocity_of(bodies, other));
  return cross(impact->normal, velocity) - own_rim - bodies->spin[other] * bodies->r[other];
}

void apply_friction(Slice *slice, const Impact *impact, double restitution, double slip) {
  Bodies *bodies = &slice->bodies;
  uint32_t row = impact->row;
  double limit = impact->material.friction * (1 + restitution) * impact->closing;
  double change = clamp(-slip / RIM_YIELD, -limit, limit) * impact->share;
  set_velocity(bodies, row, add_scaled(velocity_of(bodies, row), perpendicular(impact->normal), change));
  change_spin(slice, row, (1 - RIM_YIELD) * change / bodies->r[row], impact->time);
}
