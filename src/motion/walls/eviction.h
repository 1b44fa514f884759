/* Gets balls out of the walls that they were put in, or that ran over them. */
#pragma once

#include "motion/slice.h"

/* The ball keeps its velocity, and its side of each container. It is left PLACED if it has no room. */
void free_from_walls(Slice *slice, uint32_t row);
