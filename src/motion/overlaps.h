/* Overlap correction runs at the end of a slice. It separates balls by moving them, and never changes their
 * velocities. Ordinary motion does not make balls overlap, so correction is needed only for balls that were
 * placed on each other or have no room. */
#pragma once

#include "motion/contacts/cache.h"
#include "motion/progress.h"

/* All of this is scratch memory. */
typedef struct Overlaps {
  Rows suspects;
  /* These are the positions that the balls are being moved to, indexed by row. */
  ARRAY(Vec) places;
} Overlaps;

/* Returns the least distance that is allowed between the centres of two balls that are not in lasting
 * contact. Balls that are closer are moved apart. */
INLINE double closest_without_contact(const Bodies *bodies, uint32_t a, uint32_t b) {
  bool jostled = (bodies->flags[a] | bodies->flags[b]) & IN_SOLVER;
  return bodies->r[a] + bodies->r[b] -
         (jostled ? ALLOWANCE * branchless_lesser(bodies->r[a], bodies->r[b]) : 0) - OVERLAP;
}

/* Corrects overlaps, starting from the balls that are marked SUSPECT. `balls` must hold a valid bound for
 * every ball that is not CROWDED. */
void correct_overlaps(Overlaps *overlaps, Progress *progress, Slice *slice, Grid *balls,
                      const ContactCache *contacts);
void overlaps_free(Overlaps *overlaps);
