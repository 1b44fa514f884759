/* Events come in order of time, so they reach all over memory, and each would wait for one cache miss after
 * another. Reading ahead what a whole day of them will need lets those misses overlap. */
#pragma once

#include "motion/impacts/impacts.h"

/* Brings the balls of the events in the queue's heap into the cache. It changes no result. */
void prefetch_events(Impacts *impacts);
