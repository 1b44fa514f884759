/* Moves balls out of the walls that they were placed in, or that moved over them. */
#pragma once

#include "motion/slice.h"

/* The ball keeps its velocity, and stays on its side of each container. If it has no room, it stays marked
 * PLACED. */
void free_from_walls(Slice *slice, uint32_t row);
