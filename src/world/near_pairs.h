/* The pairs of a ball and a body that it collides with, for questions about how they stand. */
#pragma once

#include "world/world.h"

/* Gives false if there is no memory. */
typedef bool TakePair(World *world, uint32_t ball, uint32_t other, void *context);

/* Visits those whose bounds meet in the world's grid. */
carom_status visit_near_pairs(World *world, TakePair *take, void *context);

/* Below 0 if they overlap, and NEVER if an outline is more than `reach` from the ball's rim. */
double gap_between(const Bodies *bodies, uint32_t ball, uint32_t other, double reach);
