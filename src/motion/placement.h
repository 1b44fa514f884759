/* Moves circles without giving them speed, and never through a wall. Fixtures must be indexed. */
#pragma once

#include "motion/motion.h"

/* Puts a circle at the nearest place that the edges allow. */
void stay_in_bounds(Motion *motion, uint32_t row);

/* How near a circle can get to the target: straight there until a wall is in the way, then sliding along
 * it. One wall may be `ignored`. */
Vec reachable(Motion *motion, uint32_t row, Vec target, uint32_t ignored);

/* The nearest point on the other side of a shape's wall, a little way in. */
Vec across_wall(const Shape *shape, Vec point, double r);

/* Gets a ball out of the walls and the edges; it is left PLACED if that fails. It goes back to the side of
 * each container that it was on `age` seconds ago. */
void free_from_walls(Motion *motion, uint32_t row, double age);
