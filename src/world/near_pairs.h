/* Finds the pairs of a ball and a nearby body that it collides with, outside a step. */
#pragma once

#include "world/world.h"

/* Swaps two rows if that makes the first a ball. Returns whether it is one, and collides with the second. */
bool order_colliding_pair(const Motion *motion, uint32_t *ball, uint32_t *other);

/* Takes one pair. Returns false if memory runs out. */
typedef bool TakePair(World *world, uint32_t ball, uint32_t other, void *context);

/* Visits the pairs whose bounds meet in the world's grid. */
carom_status visit_near_pairs(World *world, TakePair *take, void *context);

/* Returns the distance from the ball's rim to the other body, which is negative if they overlap. An outline
 * that is farther away than `reach` gives NEVER. */
double gap_between(const Bodies *bodies, uint32_t ball, uint32_t other, double reach);
