/* Whether the correction of overlaps is getting anywhere. Where balls have no room it would shuffle them for
 * ever, so it gives up on them, and they settle as their contacts allow. */
#pragma once

#include "motion/slice.h"

/* Of an unbroken run of slices that found overlaps. It is all zeros before the first. */
typedef struct Progress {
  uint32_t slices;
  uint32_t most_suspects; /* in one slice */
  double least_depth;     /* radii: the lowest that the sum of the overlaps has been */
  uint32_t least_slice;   /* how far into the run that was */
} Progress;

/* There may be room now, so no ball is CRAMMED any more. */
void restart_progress(Progress *progress, Slice *slice);

/* Takes one slice's sum of overlaps, and its number of suspects. Gives whether it is time to give up. */
bool has_stalled(Progress *progress, double depth, uint32_t suspects);
