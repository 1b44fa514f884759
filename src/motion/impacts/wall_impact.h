/* Resolves an impact between a ball and a wall. The caller must then call search_ahead for the ball. */
#pragma once

#include "motion/impacts/impacts.h"

/* `wall` is a row or EDGE, and the normal points from the wall towards the ball. */
void collide_with_wall(Impacts *impacts, uint32_t row, uint32_t wall, Vec normal, double time);
