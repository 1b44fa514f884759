/* Carries out an impact of a ball with a wall. The caller then has the ball search ahead afresh. */
#pragma once

#include "motion/impacts/impacts.h"

/* `wall` is a row or EDGE, and the normal points from it at the ball. */
void collide_with_wall(Impacts *impacts, uint32_t row, uint32_t wall, Vec normal, double time);
