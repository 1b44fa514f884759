/* Reports when circles enter and leave sensors, at the exact time, by following each leg of their flight. */
#pragma once

#include "motion/motion.h"

/* For a circle that has followed its present path between two times. */
void sense(Motion *motion, uint32_t row, double from, double to);

/* At the end of a slice: those that were in a sensor, and were not seen there to the end, have left. */
void report_departures(Motion *motion);
