/* These functions compute the time of each ball's next impact, and put it in the event queue.
 *
 * No impact is missed. A ball stays inside its bound in the grid until its next search, and each search
 * queries the grid with that same bound. So when two balls collide, the one that searched later has found the
 * other. */
#pragma once

#include "motion/impacts/impacts.h"

/* Returns a circle that bounds a ball from `time` to the end of the slice, or for less time if the ball is
 * fast. */
Circle bound_from(const Impacts *impacts, uint32_t row, double time);

/* Predicts the impact of two balls whose bounds overlap. Call it at the start of a slice. */
void predict_pair(Impacts *impacts, uint32_t a, uint32_t b);

/* Predicts a ball's first impact with a wall or an edge. Call it at the start of a slice. */
void predict_walls(Impacts *impacts, uint32_t row);

/* Replaces all of a ball's predictions with its first impact from `time` on. `left` is a ball to skip,
 * because the two cannot collide on their present paths, or else NONE. */
void search_ahead(Impacts *impacts, uint32_t row, double time, uint32_t left);

/* These two add a prediction and keep the ball's existing ones. They look ahead only as far as the present
 * paths are valid, which for a ball in the solver is the next substep. */
void predict_pair_from(Impacts *impacts, uint32_t a, uint32_t b, double time);
void predict_walls_in_substep(Impacts *impacts, const SolverBody *body, double time);
