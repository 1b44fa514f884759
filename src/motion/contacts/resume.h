/* These functions bring the cached contacts, and the joints, back into the solver. */
#pragma once

#include "motion/contacts/solver.h"

/* Resumes the contacts at the start of a slice. It drops those that have ended, and makes a ball FLYING if
 * it has no joint and nothing presses it any more. A sleeping ball is added to `to_wake` if a neighbour has
 * woken, moved or been removed. */
void resume_contacts(Solver *solver, Rows *to_wake);

/* Resumes the wall contacts of a ball that has just been woken and added to the solver. */
void resume_wall_contacts(Solver *solver, uint32_t row, double time);
