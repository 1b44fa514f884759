/* These functions wake sleeping balls. An island wakes as a whole, and warm starts from the forces that it
 * had when it fell asleep. */
#pragma once

#include "motion/contacts/solver.h"

/* Wakes a ball and resets its sleep timer. Call it between slices, or before contacts are resumed. The rest
 * of its island wakes when they are. */
INLINE void disturb(Bodies *bodies, uint32_t row) {
  if (state_of(bodies, row) == ASLEEP) change_state(bodies, row, TOUCHING);
  clear_flags(bodies, row, QUIET);
}

/* Disturbs every ball that has a joint to a body. */
void disturb_joined_balls(Bodies *bodies, uint32_t row);

/* Disturbs the sleeping balls that a repulsion or a moving wall reaches, or that a moving body tows. Call it
 * at the start of a slice. */
void disturb_driven_sleepers(Slice *slice);

/* Wakes a ball's island during a slice, and adds the island's balls to the solver. A ball with no contacts
 * becomes FLYING instead. `balls` is the grid of the balls' bounds, or null if balls do not collide with each
 * other. */
void wake_island(Solver *solver, Grid *balls, uint32_t row, double time);
