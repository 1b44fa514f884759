/* Brings the contacts in the cache back into the solver. */
#pragma once

#include "motion/contacts/solver.h"

/* At the start of a slice. It drops the contacts that have ended, and lets fly each ball that nothing presses
 * any more. Sleepers whose neighbours have woken, moved or gone are added to `to_wake`. */
void resume_contacts(Solver *solver, Rows *to_wake);

/* For a ball that has just been woken into the solver. */
void resume_wall_contacts(Solver *solver, uint32_t row, double time);
