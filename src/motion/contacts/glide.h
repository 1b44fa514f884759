/* A ball glides while it touches only smooth, elastic walls that stand still, as a pendulum does. Moving in
 * straight legs makes small errors in its speed, so its energy is kept on account and given back. */
#pragma once

#include "motion/contacts/constraints.h"

/* It does nothing if the glide is underway. */
void begin_glide(Glide *glide, const SolverBody *body, const Slice *slice);

/* If the glide is underway, this gives the ball the speed that it should have where it now is. */
void end_glide(Glide *glide, SolverBody *body, Slice *slice);

/* Takes the ball's velocities on either side of an impact. */
void glide_through_impact(Glide *glide, Vec before, Vec after);
