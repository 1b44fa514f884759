#include "motion/walls/throw.h"

#include <string.h>

#include "motion/tolerances.h"

void record_leg(RecentLegs *legs, Vec velocity, double duration) {
  /* Short steps share a leg, so that the legs always cover the whole time of a throw. */
  if (!legs->count || legs->items[0].duration >= THROW_TIME / (MAX_DRAG_LEGS - 2)) {
    if (legs->count < MAX_DRAG_LEGS) legs->count++;
    memmove(&legs->items[1], &legs->items[0], (legs->count - 1) * sizeof *legs->items);
    legs->items[0] = (DragLeg){{0, 0}, 0};
  }
  legs->items[0].displacement = add_scaled(legs->items[0].displacement, velocity, duration);
  legs->items[0].duration += duration;
}

/* The throw began with the earliest movement that led the same way as all that followed it. A slight twitch
 * at the end is no turn. */
static double duration_of_throw(const RecentLegs *legs, double radius) {
  double duration = 0;
  double age = 0;
  Vec since = {0, 0};
  for (const DragLeg *leg = legs->items; leg < legs->items + legs->count; leg++) {
    age += leg->duration;
    if (is_zero(leg->displacement)) continue;
    bool is_twitch = length(since) <= TWITCH * lesser(radius, length(leg->displacement));
    if (!is_twitch && dot(leg->displacement, since) <= 0) break;
    since = add(since, leg->displacement);
    duration = age;
  }
  return lesser(duration, THROW_TIME);
}

/* This is the integral of a parabolic weight, with which a mean velocity is the slope of a least-squares
 * line. */
static double weight_up_to(double share) { return share < 1 ? square(share) * (3 - 2 * share) : 1; }

Vec throw_velocity(const RecentLegs *legs, double radius) {
  double duration = duration_of_throw(legs, radius);
  Vec velocity = {0, 0};
  double age = 0;
  for (const DragLeg *leg = legs->items; leg < legs->items + legs->count && age < duration; leg++) {
    double weight = weight_up_to((age + leg->duration) / duration) - weight_up_to(age / duration);
    velocity = add_scaled(velocity, leg->displacement, weight / leg->duration);
    age += leg->duration;
  }
  return velocity;
}
