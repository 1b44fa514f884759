/* The start of a slice: finds the balls that are near each other, and hands each pair to its stage. */
#pragma once

#include "motion/motion.h"

/* Indexes the balls, lists those in `watched`, and sorts their pairs into forecasts, lasting contacts
 * and overlaps. If there are too many pairs, it turns `colliding` off. */
void pair_balls(Motion *motion);
