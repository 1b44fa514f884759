/* The end of a slice: undoes overlaps between balls by moving them, never by changing their velocities. Balls
 * do not overlap of themselves, so this is for those that were put on each other, or have no room. */
#pragma once

#include "motion/contacts/cache.h"
#include "motion/progress.h"

/* All of it is scratch. */
typedef struct Overlaps {
  Rows suspects;
  ARRAY(Vec) places; /* by row: where the balls are being pushed to */
} Overlaps;

/* The distance between the centres of two balls that are not in contact, below which they are pushed apart.
 */
INLINE double closest_without_contact(const Bodies *bodies, uint32_t a, uint32_t b) {
  bool jostled = (bodies->flags[a] | bodies->flags[b]) & IN_SOLVER;
  return bodies->r[a] + bodies->r[b] -
         (jostled ? ALLOWANCE * branchless_lesser(bodies->r[a], bodies->r[b]) : 0) - OVERLAP;
}

/* Starts from the balls that are marked SUSPECT. `balls` indexes bounds that hold all but the CROWDED ones.
 */
void correct_overlaps(Overlaps *overlaps, Progress *progress, Slice *slice, Grid *balls,
                      const ContactCache *contacts);
void overlaps_free(Overlaps *overlaps);
