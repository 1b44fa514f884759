/* What an impact does to the balls in it. Each leaves them landed at `time`, in need of a new plan. */
#pragma once

#include "motion/motion.h"

void meet_ball(Motion *motion, uint32_t a, uint32_t b, double time);

/* The normal points at the ball. */
void meet_wall(Motion *motion, uint32_t row, uint32_t wall, Vec normal, double time);

/* Bounces or wraps, as the rules say. */
void meet_edge(Motion *motion, uint32_t row, Vec normal, double time);
