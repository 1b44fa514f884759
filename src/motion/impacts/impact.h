/* This is the code that impacts with balls and impacts with walls share.
 *
 * Let e be the restitution, m the reduced mass, and gn and gt the normal and tangential parts of the relative
 * velocity at the point of contact. The normal impulse is Jn = -(1 + e) m gn. The tangential impulse is
 * Jt = -sign(gt) min(friction Jn, m |gt| / RIM_YIELD). */
#pragma once

#include "geometry/supports.h"
#include "motion/slice.h"

/* This describes an impact from one ball's point of view. The ball's row has been advanced to `time`. */
typedef struct Impact {
  uint32_t row;
  /* This is the row of a ball or a wall, or else EDGE. */
  uint32_t other;
  /* The normal points towards this ball. */
  Vec normal;
  double time;
  /* This is the time since the ball's path last changed, in seconds. It may be a slight overestimate. */
  double course_time;
  /* This is the closing speed along the normal before the impact, in px/s. */
  double closing;
  /* This is the magnitude of the relative velocity before the impact, in px/s. */
  double speed;
  /* This ball takes this fraction of the change in the relative velocity. */
  double share;
  Material material;
  /* This is the surface that the ball hit. */
  Surface surface;
} Impact;

/* Adds a hit event to the report. The ball's row must have been advanced to `time`. Here `normal` points from
 * the ball towards what it hit. */
void report_hit(Slice *slice, uint32_t row, uint32_t other, Vec normal, double impulse, double time);

/* Returns a velocity with the given speed, in a random direction within 90 degrees of `away`. */
Vec scattered(Random *random, Vec away, double speed);

/* Returns gt as the bodies move now, measured along perpendicular(normal). */
double slip_of(const Slice *slice, const Impact *impact);

/* Applies the ball's share of Jt to its velocity and spin. `slip` is gt, measured along
 * perpendicular(normal), and so has the same value for both balls of a pair. */
void apply_friction(Slice *slice, const Impact *impact, double restitution, double slip);
