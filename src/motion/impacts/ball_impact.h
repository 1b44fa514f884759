/* Resolves an impact between two balls. The caller must then call search_ahead for both. */
#pragma once

#include "motion/impacts/impacts.h"

/* Neither ball may be asleep. */
void collide_balls(Impacts *impacts, uint32_t a, uint32_t b, double time);
