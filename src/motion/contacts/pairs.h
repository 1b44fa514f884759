/* These functions keep the constraints between two balls, and prepare and store them. wide_pairs.h solves
 * them.
 */
#pragma once

#include "motion/contacts/wide_pairs.h"

/* Makes room for one more pair. Returns false if memory runs out. */
bool reserve_pair(Pairs *pairs);
void pairs_free(Pairs *pairs);

/* Adds the next pair, and adds it to the counts of both bodies. The caller has set its indices. */
void add_pair(Pairs *pairs, SolverBody *bodies, const PairContact *contact, const Slice *slice,
              double substep);

/* Sets the pair's mass and absorbed speed, and so undoes solver_suspend_pair. */
void engage_pair(Pairs *pairs, uint32_t index, const SolverBody *bodies, const Slice *slice);

/* Sets the pair's grip, and adds its cached impulse to the warm starts of both bodies. Call it before the
 * pair's first substep, for each pair in order. */
void prepare_pair(Pairs *pairs, uint32_t index, SolverBody *bodies, const PairContact *contact,
                  const Slice *slice, double substep);

/* Drops the pair's impulses, but leaves the warm starts of its bodies to the caller. */
void clear_impulses(Pairs *pairs, uint32_t index);

/* Returns whether the solver absorbs an approach, so that it is not an impact. `offset` and `velocity` are
 * those of one ball relative to the other. */
INLINE bool solver_absorbs(const PairConstraint *constraint, Vec offset, Vec velocity) {
  double closing = -dot(offset, velocity);
  return closing <= 0 || square(closing) <= square(constraint->absorbed_speed) * dot(offset, offset);
}

void store_pair(const Pairs *pairs, uint32_t index, PairContact *contact, double substep);
