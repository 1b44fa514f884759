/* The end of a slice: corrects overlaps by moving balls, never by changing their velocities. */
#pragma once

#include "motion/motion.h"

void correct_overlaps(Motion *motion);
