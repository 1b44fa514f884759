/* Where a ball is during a slice. Its row is brought up to date only when something happens to it. */
#pragma once

#include "motion/motion.h"

/* Its path from `time` on. */
Path path_of(const Motion *motion, uint32_t row, double time);

/* Brings a ball's row to `time`, ready for its velocity to change. Forecasts about it become void. */
void land(Motion *motion, uint32_t row, double time);

/* Keeps a ball that has just landed where it is for the rest of the slice. */
void hold(Motion *motion, uint32_t row);

/* Brings every body to the end of the slice. */
void land_all(Motion *motion);
