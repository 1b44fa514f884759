/* Constraints between two balls, in the solver's stages: prepare, solve and store. */
#pragma once

#include "motion/contacts/constraints.h"

/* A spring and a damper, as what they do to an impulse in one implicit substep. */
typedef struct Softness {
  double rate;      /* 1/s: substeps a second */
  double push_rate; /* 1/s: the speed of parting for each px of depth */
  double give;      /* the share of its impulse that the damper lets go in a pass */
  double keep;      /* 1 / (1 + give), so that a pass need not divide */
} Softness;

Softness softness_of(double substep);

/* Fills in a constraint whose bodies are set, and counts it among theirs. */
void start_pair(PairConstraint *constraint, SolverBody *bodies, const PairContact *contact,
                const Slice *slice);

/* Before its first substep: sets its grip, and adds its impulse to the warm starts of its bodies. */
void prepare_pair(PairConstraint *constraint, SolverBody *bodies, const PairContact *contact,
                  const Slice *slice, double substep);

/* One pass. It leaves out the constraints that are deep enough to harden, lists them in `hardened`, which has
 * room for all, and gives their number. */
uint32_t solve_pairs(PairConstraint *constraints, uint32_t count, SolverBody *bodies,
                     const Softness *softness, uint32_t *hardened);

/* A spring that is n times as stiff needs n passes. */
double passes_wanted(const PairConstraint *constraint, const SolverBody *bodies);

/* This makes pass number `pass`, counted from 0, and gives whether the constraint needs another. It hardens
 * no more than `most_passes` can bear. */
bool solve_hardened_pair(PairConstraint *constraint, SolverBody *bodies, const Softness *softness,
                         uint32_t pass, uint32_t most_passes);

/* Whether the solver takes up an approach, given the place and the velocity of one ball as the other sees
 * them. */
INLINE bool solver_absorbs(const PairConstraint *constraint, Vec offset, Vec velocity) {
  double closing = -dot(offset, velocity);
  return closing <= 0 || square(closing) <= square(constraint->absorbed_speed) * dot(offset, offset);
}

void store_pair(const PairConstraint *constraint, PairContact *contact, double substep);
