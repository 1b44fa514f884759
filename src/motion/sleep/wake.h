/* Wakes sleepers. An island wakes as one, and goes on from the forces that it fell asleep with. */
#pragma once

#include "motion/contacts/solver.h"

/* Between slices, or before contacts are resumed. The rest of its island follows when they are. */
INLINE void disturb(Bodies *bodies, uint32_t row) {
  if (state_of(bodies, row) == ASLEEP) change_state(bodies, row, TOUCHING);
  clear_flags(bodies, row, QUIET);
}

/* At the start of a slice: disturbs the sleepers that a repulsion or a moving wall reaches. */
void disturb_driven_sleepers(Slice *slice);

/* Within a slice. The island's balls are added to the solver; a ball with no contacts just flies. `balls` is
 * the index of their bounds, or null if balls do not meet. */
void wake_island(Solver *solver, Grid *balls, uint32_t row, double time);
