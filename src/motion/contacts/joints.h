/* These are the solver's stages for joints: prepare, solve and store. A rod or a rope is a soft constraint,
 * as a contact is. A spring has the stiffness and the damping that it was given. */
#pragma once

#include "motion/contacts/constraints.h"
#include "motion/contacts/softness.h"

typedef struct JointPass {
  Softness softness;
  /* This is the time of the substep. */
  double time;
  /* Passes come in twos, and `number` counts those before this two. Each rod or rope gets from the least to
   * the most. */
  uint32_t number, least_passes, most_passes;
} JointPass;

/* Initialises a constraint whose `a` and `b` are already set. */
void start_joint(JointConstraint *constraint, SolverBody *solver_bodies, const Joint *joint,
                 const Bodies *bodies, double substep);

/* Adds the constraint's cached impulse to the warm starts of its bodies. Call it before the constraint's
 * first substep, once the other joints of those bodies have been started. */
void prepare_joint(JointConstraint *constraint, SolverBody *bodies, double substep);

/* One pass solves a spring whose balls have no other joint. This solves all of those. It writes the indices
 * of the other joints to `others`, and returns their number. `rate` is the number of substeps in a second. */
uint32_t solve_lone_springs(JointConstraint *constraints, uint32_t count, SolverBody *bodies, double rate,
                            double time, uint32_t *others);

/* Makes one pass over a joint, and returns whether it needs another. */
bool solve_joint(JointConstraint *constraint, SolverBody *bodies, const JointPass *pass);

/* Returns whether a rod or a rope is so far off its length that it wants more than the least passes. */
bool is_hardened(const JointConstraint *constraint, const SolverBody *bodies, double time);

/* Returns how much faster a rod or a rope is yielding to its own impulse than its stretch calls for, in px/s.
 */
double excess_recovery_speed(const JointConstraint *constraint, const SolverBody *bodies,
                             const Softness *softness, double time);

/* Returns the impulse that a spring's stretch alone gives `a` in a substep at time 0. It is 0 for any other
 * joint. */
Vec elastic_impulse(const JointConstraint *constraint, const SolverBody *bodies);

/* Returns how much the impulse on `a` will change from the substep at `time` to the next, as the joint turns
 * and a spring stretches. */
Vec drift_of_impulse(const JointConstraint *constraint, const SolverBody *bodies, double time,
                     double substep);

/* `ball` is the id of the constraint's `a`. */
void store_joint(const JointConstraint *constraint, Joint *joint, carom_id ball, double substep);
