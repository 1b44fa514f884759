#include "motion/progress.h"

static void clear_crammed(Slice *slice) {
  for (uint32_t row = 0; slice->flags_seen & CRAMMED && row < slice->bodies.circles; row++)
    clear_flags(&slice->bodies, row, CRAMMED);
}

void restart_progress(Progress *progress, Slice *slice) {
  *progress = (Progress){0};
  clear_crammed(slice);
}

void note_clear_slice(Progress *progress, Slice *slice) {
  if (progress->slices && ++progress->clear_slices >= PATIENCE) *progress = (Progress){0};
  clear_crammed(slice);
}

bool has_stalled(Progress *progress, double depth, uint32_t suspects) {
  progress->clear_slices = 0;
  if (suspects > progress->most_suspects) progress->most_suspects = suspects;
  if (!progress->slices || depth < (1 - LEAST_PROGRESS) * progress->least_depth) {
    progress->least_depth = depth;
    progress->least_slice = progress->slices;
  }
  progress->slices++;
  /* A heap that has room is slower to spread the larger it is, and the longer it has been spreading. */
  double patience = greater(PATIENCE + progress->most_suspects, progress->least_slice);
  if (progress->slices - progress->least_slice < patience) return false;
  *progress = (Progress){0};
  return true;
}
