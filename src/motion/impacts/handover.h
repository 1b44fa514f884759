/* Every lasting contact begins with an impact, and these rules decide which impacts hand their balls over to
 * the solver. They know each ball's pull, but nothing else about what presses the balls together. */
#pragma once

#include "motion/impacts/impact.h"

/* Returns how long a ball has been on its present path at `time`. Call it before interrupt_flight. */
double time_on_course(const Slice *slice, uint32_t row, double time);

/* Returns whether an impact is so slow that it does not bounce and is not reported. */
bool is_too_slow_to_bounce(const Slice *slice, const Impact *impact);

/* Adds the impact to the ball's History, in order to detect an inelastic collapse or a rattle. */
void track_collapse(Slice *slice, const Impact *impact);

/* Returns whether an impact begins a lasting contact. `parting` is the pair's speed of separation after the
 * impact. Call track_collapse first. */
bool begins_contact(const Slice *slice, const Impact *impact, double parting);
