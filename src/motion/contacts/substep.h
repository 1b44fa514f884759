/* One substep of the solver has four stages: prepare, warm start, solve and store. */
#pragma once

#include "motion/contacts/solver.h"

/* Advances the solver's balls to `next_time`, and sets their velocities for the substep that starts then. */
void solver_substep(Solver *solver);

/* Prepares the joints that have been added since the last call. Each substep does this first. */
void solver_prepare_joints(Solver *solver);

/* Returns how much the last substep changed a ball's velocity. */
Vec solver_last_change(const Solver *solver, const SolverBody *body);
