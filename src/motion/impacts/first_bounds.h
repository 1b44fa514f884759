/* At the start of a slice, each ball gets a bounding circle that encloses its path. */
#pragma once

#include "motion/impacts/impacts.h"

/* Writes the grid's bounds, and lists the special balls. Returns whether any ball is fast enough for the
 * stride to matter. */
bool bound_balls(Impacts *impacts);
