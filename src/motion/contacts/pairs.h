/* These are the solver's stages for the constraints between two balls: prepare, solve and store. */
#pragma once

#include "motion/contacts/constraints.h"
#include "motion/contacts/softness.h"

/* Initialises a constraint that is all zeros but for its indices, and adds it to the counts of both bodies.
 */
void start_pair(PairConstraint *constraint, SolverBody *bodies, const PairContact *contact,
                const Slice *slice, double substep);

/* Sets the constraint's sizes, mass and absorbed speed, and so undoes solver_suspend_pair. */
void engage_pair(PairConstraint *constraint, const SolverBody *bodies, const Slice *slice);

/* Sets the constraint's grip, and adds its cached impulse to the warm starts of both bodies. Call it before
 * the constraint's first substep. */
void prepare_pair(PairConstraint *constraint, SolverBody *bodies, const PairContact *contact,
                  const Slice *slice, double substep);

/* Makes one solver pass over the constraints. It skips those that are deep enough to harden (see
 * HARDENING_DEPTH), writes their indices to `hardened`, and returns their number. `hardened` must have room
 * for `count` indices. */
uint32_t solve_pairs(PairConstraint *constraints, uint32_t count, SolverBody *bodies,
                     const Softness *softness, uint32_t *hardened);

/* Returns how many passes a hardened constraint needs. A spring that is n times as stiff needs n passes. */
double passes_wanted(const PairConstraint *constraint, const SolverBody *bodies);

/* Makes pass number `pass`, counted from 0, over a hardened constraint, and returns whether it needs another.
 * The stiffness is limited to what `most_passes` passes can solve. */
bool solve_hardened_pair(PairConstraint *constraint, SolverBody *bodies, const Softness *softness,
                         uint32_t pass, uint32_t most_passes);

/* Returns whether the solver absorbs an approach, so that it is not an impact. `offset` and `velocity` are
 * those of one ball relative to the other. */
INLINE bool solver_absorbs(const PairConstraint *constraint, Vec offset, Vec velocity) {
  double closing = -dot(offset, velocity);
  return closing <= 0 || square(closing) <= square(constraint->absorbed_speed) * dot(offset, offset);
}

void store_pair(const PairConstraint *constraint, PairContact *contact, double substep);
