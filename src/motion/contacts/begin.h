/* Begins lasting contacts, in the middle of a slice. The balls' rows must hold at `time`. */
#pragma once

#include "motion/contacts/solver.h"

void begin_pair_contact(Solver *solver, uint32_t a, uint32_t b, double time);

/* `wall` is a row or EDGE, and the normal points from it at the ball. */
void begin_wall_contact(Solver *solver, uint32_t row, uint32_t wall, Vec normal, Surface surface,
                        double time);
