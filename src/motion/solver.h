/* Moves balls that lean on each other, in small substeps, starting from the last slice's forces.
 *
 * The method is Erin Catto's "soft step". Contacts between balls are stiff, heavily damped springs; after
 * each substep a rigid pass takes back the speed that the springs gave. Walls are rigid, and come last. */
#pragma once

#include "motion/motion.h"

/* Gives each ball that a contact pushes its velocity at the end of the slice, and a chord to get there. It
 * moves none of them: the chords are swept like any other path. */
void solve_contacts(Motion *motion);
