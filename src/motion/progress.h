/* Tracks whether overlap correction is making progress. Where balls have no room it would move them about for
 * ever, so it gives up on them, and they settle as their contacts allow. */
#pragma once

#include "motion/slice.h"

/* This describes a run of slices that found overlaps. It is all zeros before the first of them. */
typedef struct Progress {
  uint32_t slices;
  /* This many slices have found none since the last that did. */
  uint32_t clear_slices;
  /* This is the most suspects that one slice has had. */
  uint32_t most_suspects;
  /* This is the lowest sum of overlaps so far, in radii. */
  double least_depth;
  /* That sum was reached this many slices into the run. */
  uint32_t least_slice;
} Progress;

/* Resets the progress and clears every CRAMMED mark. Call it when there may be room again. */
void restart_progress(Progress *progress, Slice *slice);

/* Records a slice that found no overlap, and clears every CRAMMED mark. Only PATIENCE such slices in a row
 * end the run, since wedged balls slide back into the overlap from which they were moved. */
void note_clear_slice(Progress *progress, Slice *slice);

/* Records one slice's sum of overlaps and its number of suspects. Returns whether it is time to give up. */
bool has_stalled(Progress *progress, double depth, uint32_t suspects);
