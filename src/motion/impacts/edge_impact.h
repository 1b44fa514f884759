/* Resolves a ball's arrival at an edge, where it either bounces or wraps. */
#pragma once

#include "motion/impacts/impacts.h"

/* `normal` is the inward normal of the edge. A ball that has completely crossed a wrapping edge comes back in
 * from the opposite side. */
void reach_edge(Impacts *impacts, uint32_t row, Vec normal, double time);
