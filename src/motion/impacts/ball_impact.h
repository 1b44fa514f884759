/* Carries out an impact between two balls. The caller then has both search ahead afresh. */
#pragma once

#include "motion/impacts/impacts.h"

/* Neither may be asleep. */
void collide_balls(Impacts *impacts, uint32_t a, uint32_t b, double time);
