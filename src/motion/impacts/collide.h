/* Carries out one impact: changes velocities and spins, and reports the hit. The caller searches ahead
 * afresh. */
#pragma once

#include "motion/impacts/impacts.h"

/* Neither may be asleep. */
void collide_balls(Impacts *impacts, uint32_t a, uint32_t b, double time);

/* `wall` is a row or EDGE, and the normal points from it at the ball. */
void collide_with_wall(Impacts *impacts, uint32_t row, uint32_t wall, Vec normal, double time);

/* The ball's row must hold at that time. `normal` points from the ball at what it hit. */
void report_hit(Slice *slice, uint32_t row, uint32_t other, Vec normal, double impulse, double time);

/* Stops a ball that has had more than its share of the work: one in flight for the rest of the slice, and one
 * in the solver from meeting other balls until the next substep. */
void limit_work(Impacts *impacts, uint32_t row, double time);
