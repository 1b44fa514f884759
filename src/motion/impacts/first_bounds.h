/* At the start of a slice, each ball gets a bounding circle that encloses its path. */
#pragma once

#include "motion/impacts/impacts.h"

/* Balls with any of these flags do not simply fall as all others do. */
enum { UNUSUAL = OWN_FORCES | ANY_STATE | KINEMATIC };

/* Writes the grid's bounds, and lists the special balls. Returns whether any ball is fast enough for the
 * stride to matter. */
bool bound_balls(Impacts *impacts);
