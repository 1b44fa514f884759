/* Works out when balls will next meet something, and puts that on the agenda.
 *
 * No meeting is missed, because a ball's bound in the index holds it until its next plan, and each plan
 * searches that same bound: of two balls that meet, the one that planned later found the other. */
#pragma once

#include "motion/motion.h"

/* For how long a ball's next bound should hold: the time that is left, or less if it is fast. */
double look_ahead(const Motion *motion, const Path *path, double r, double time_left);

/* At the start of a slice, for two balls whose bounds meet. */
void forecast_pair(Motion *motion, uint32_t a, uint32_t b);

/* At the start of a slice, for all that is not a ball. */
void forecast_walls(Motion *motion, uint32_t row);

/* Replaces all of a ball's forecasts with its first meeting from `time` on. `left` is a ball that it cannot
 * meet on their present courses, or NONE. */
void plan(Motion *motion, uint32_t row, double time, uint32_t left);
