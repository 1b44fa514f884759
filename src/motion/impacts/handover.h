/* Where the two regimes meet: every lasting contact begins with an impact, and this decides which impacts
 * begin one. None of its rules knows what presses the balls together, beyond a ball's pull. */
#pragma once

#include "motion/impacts/impact.h"

/* How long a ball has kept its course by `time`. It is to be asked before the flight is interrupted. */
double time_on_course(const Slice *slice, uint32_t row, double time);

/* Whether an impact is so slow that it neither bounces nor is reported. */
bool is_too_slow_to_bounce(const Slice *slice, const Impact *impact);

/* Adds the impact to the ball's history. */
void track_collapse(Slice *slice, const Impact *impact);

/* Whether an impact that has been tracked, and has left the pair parting at that speed, begins a contact. */
bool begins_contact(const Slice *slice, const Impact *impact, double parting);
