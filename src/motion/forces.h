/* Damping and repulsion, which change velocities once at the start of a slice. Gravity is in the paths. */
#pragma once

#include "motion/motion.h"

void apply_forces(Motion *motion);
