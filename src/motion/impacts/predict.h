/* Works out the time of impact of what balls will next meet, and puts that in the queue.
 *
 * No impact is missed, because a ball's bound in the index holds it until its next search, and each search
 * covers that same bound: of two balls that meet, the one that searched later found the other. */
#pragma once

#include "motion/impacts/impacts.h"

/* A circle that holds a ball from `time` on, for the rest of the slice, or for less if it is fast. */
Circle bound_from(const Impacts *impacts, uint32_t row, double time);

/* At the start of a slice, for two balls whose bounds meet. */
void predict_pair(Impacts *impacts, uint32_t a, uint32_t b);

/* At the start of a slice, for all that is not a ball. */
void predict_walls(Impacts *impacts, uint32_t row);

/* Replaces all of a ball's predictions with its first impact from `time` on. `left` is a ball that it cannot
 * meet on their present courses, or NONE. */
void search_ahead(Impacts *impacts, uint32_t row, double time, uint32_t left);

/* These add to a ball's predictions, for as long as the courses hold. */
void predict_pair_from(Impacts *impacts, uint32_t a, uint32_t b, double time);
void predict_walls_in_substep(Impacts *impacts, const SolverBody *body, double time);
