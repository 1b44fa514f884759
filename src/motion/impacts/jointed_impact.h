/* Resolves an impact of a ball that has joints. Its rods and taut ropes pass the impulse on in the same
 * instant, so the ball bounces with the effective mass of all that it is tied to. */
#pragma once

#include "motion/impacts/impact.h"
#include "motion/impacts/impacts.h"

/* Reports the hit and applies its impulses. The other balls that it moves are listed in `impacts->jolted`.
 *
 * Returns false, and changes nothing, if the joints leave the ball almost no way to rebound. The caller must
 * then resolve the impact as if there were no joints, and the next substep takes up the difference. */
bool bounce_through_joints(Impacts *impacts, const Impact *impact);
