/* These are the solver's stages for joints: prepare, solve and store. A rod or a rope is a soft constraint,
 * as a contact is. A spring has the stiffness and the damping that it was given. */
#pragma once

#include "motion/contacts/constraints.h"
#include "motion/contacts/softness.h"

typedef struct JointPass {
  Softness softness;
  /* This is the time of the substep. */
  double time;
  /* The passes over hardened joints are numbered from 0, and there are at most `most_passes`. */
  uint32_t number, most_passes;
} JointPass;

/* Initialises a constraint whose `a` and `b` are already set. */
void start_joint(JointConstraint *constraint, SolverBody *solver_bodies, const Joint *joint,
                 const Bodies *bodies, double substep);

/* Adds the constraint's cached impulse to the warm starts of its bodies. Call it before the constraint's
 * first substep, once the other joints of those bodies have been started. */
void prepare_joint(JointConstraint *constraint, SolverBody *bodies, double substep);

/* Makes one solver pass over the constraints. It skips those that are stretched enough to harden, writes
 * their indices to `hardened`, and returns their number. */
uint32_t solve_joints(JointConstraint *constraints, uint32_t count, SolverBody *bodies, const JointPass *pass,
                      uint32_t *hardened);

/* Makes one pass over a hardened constraint, and returns whether it needs another. */
bool solve_hardened_joint(JointConstraint *constraint, SolverBody *bodies, const JointPass *pass);

/* Returns the impulse that a spring's stretch alone gives `a` in a substep at time 0. It is 0 for any other
 * joint. */
Vec elastic_impulse(const JointConstraint *constraint, const SolverBody *bodies);

/* `ball` is the id of the constraint's `a`. */
void store_joint(const JointConstraint *constraint, Joint *joint, carom_id ball, double substep);
