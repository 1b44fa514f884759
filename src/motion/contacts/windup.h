/* A warm start makes each impulse the sum of the past errors in velocity. Where light balls have to stop a
 * heavy one, that sum "winds up": it goes on pushing after the heavy ball has stopped, and throws it back
 * faster than it came. The sign of this is a constraint that still bears a load while it gives way quickly.
 */
#pragma once

#include "motion/contacts/solver.h"

/* Clears the warm start of each island whose impulses have wound up. Call it last in a substep. The first
 * `hardened_count` items of `solver->hardened` must be the pairs that were hardened. */
void clear_windup(Solver *solver, uint32_t hardened_count, double time);
