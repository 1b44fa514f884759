/* Works through a slice's impacts in time order. */
#pragma once

#include "motion/motion.h"

/* Plans the balls that pairing and the solver left unplanned, then empties the agenda. */
void run_impacts(Motion *motion);
