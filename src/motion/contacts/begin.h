/* These begin a lasting contact in the middle of a slice. The balls' rows must have been advanced to
 * `time`. */
#pragma once

#include "motion/contacts/solver.h"

void begin_pair_contact(Solver *solver, uint32_t a, uint32_t b, double time);

/* `wall` is a row or EDGE, and the normal points from the wall towards the ball. */
void begin_wall_contact(Solver *solver, uint32_t row, uint32_t wall, Vec normal, Surface surface,
                        double time);
