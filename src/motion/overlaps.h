/* The end of a slice: corrects overlaps by moving balls, never by changing their velocities. */
#pragma once

#include "motion/motion.h"

/* The distance between two balls' centres below which they are pushed apart. */
INLINE double closest_allowed(const Bodies *bodies, uint32_t a, uint32_t b) {
  double allowed =
      bodies->flags[a] & bodies->flags[b] & PRESSED ? ALLOWANCE * lesser(bodies->r[a], bodies->r[b]) : 0;
  return bodies->r[a] + bodies->r[b] - allowed - OVERLAP;
}

/* Notes a ball that may overlap another. */
void suspect(Motion *motion, uint32_t row);

void correct_overlaps(Motion *motion);
