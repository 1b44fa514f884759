/* A ball "glides" while it touches only static walls that are elastic and frictionless, as when it swings in
 * a bowl like a pendulum. Moving in a straight line for each substep causes small errors in its speed, so its
 * energy is recorded when the glide begins and restored when it ends. */
#pragma once

#include "motion/contacts/constraints.h"

/* Records the ball's energy. It does nothing if the glide is already underway. */
void begin_glide(Glide *glide, const SolverBody *body, const Slice *slice);

/* Ends the glide if it is underway, and gives the ball the speed that it should have at its present
 * position. */
void end_glide(Glide *glide, SolverBody *body, Slice *slice);

/* Updates the recorded energy for an impact, given the ball's velocities before and after it. */
void glide_through_impact(Glide *glide, Vec before, Vec after);
