/* Advances all bodies through time. */
#pragma once

#include "motion/motion.h"

carom_status motion_step(Motion *motion, double dt);
void motion_free(Motion *motion);
