#pragma once

#include "layout/swarm/stack.h"

/* Changes the x of the circles as little as it can, so that they make a swarm of at most this height. `given`
 * must be in order of x, and `circles` must be their last stack. */
void fit_to_height(Stacker *stacker, const Circle *given, double height, Circle *circles);

/* Returns the most that any x differs between the two. */
double largest_shift(const Circle *before, const Circle *after, uint32_t count);
