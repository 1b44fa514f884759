/* Carries out a ball's arrival at an edge, which bounces it or wraps it. */
#pragma once

#include "motion/impacts/impacts.h"

/* The edge is the one with that inward normal. A ball that has wholly crossed an edge that wraps comes back
 * in from the far side. */
void reach_edge(Impacts *impacts, uint32_t row, Vec normal, double time);
