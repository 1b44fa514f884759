/* Balls that have come to rest sleep, and cost a step next to nothing. Those that lean on each other form
 * an island, which sleeps and wakes as one. */
#pragma once

#include "motion/motion.h"

/* Has a sleeping ball's island woken at the start of the next slice. */
void sound_alarm(Motion *motion, uint32_t row);

/* The same, and wakes the ball itself at once. Does nothing to one that is awake. */
void disturb(Motion *motion, uint32_t row);

/* At the start of a slice, with fixtures indexed. */
void wake_islands(Motion *motion);

/* At the end of a slice. Gives whether every ball now sleeps. */
bool lull_islands(Motion *motion);
