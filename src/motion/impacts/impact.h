/* What an impact with a ball and one with a wall have in common.
 *
 * With n the normal, g the relative velocity at the point of contact and m the reduced mass, the impulse is
 * Jn = -(1 + e) m gn along the normal, and Jt = -sign(gt) min(friction Jn, m |gt| / RIM_YIELD) across it. */
#pragma once

#include "geometry/supports.h"
#include "motion/slice.h"

/* An impact, as one ball has it. Its row holds at the time of the impact. */
typedef struct Impact {
  uint32_t row;
  uint32_t other; /* a ball, a wall or EDGE */
  Vec normal;     /* towards the ball */
  double time;
  double course_time; /* s since the ball's course last changed, or a little more */
  double closing;     /* px/s along the normal, before the impact */
  double speed;       /* px/s in all, before the impact */
  double share;       /* of the change in their relative velocity that this ball takes */
  Material material;
  Surface surface; /* of what it hit */
} Impact;

/* The ball's row must hold at that time. `normal` points from the ball at what it hit. */
void report_hit(Slice *slice, uint32_t row, uint32_t other, Vec normal, double impulse, double time);

/* A velocity of that speed, at random among those that lead along `away`. */
Vec scattered(Random *random, Vec away, double speed);

/* Gives the ball its share of Jt. `slip` is gt along perpendicular(normal), which is the same for both of a
 * pair. */
void apply_friction(Slice *slice, const Impact *impact, double restitution, double slip);
