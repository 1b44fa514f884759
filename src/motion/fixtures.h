/* Walls and sensors: bodies that keep one velocity through a slice, whatever meets them. */
#pragma once

#include "motion/motion.h"

/* Indexes where they will be during the next `duration`. False if there is no memory. */
bool index_fixtures(Motion *motion, double duration);

/* The rows of the walls, or the sensors, that a circle meets and that may reach `area`. They are good
 * until the next call of either. */
Found walls_near(Motion *motion, uint32_t row, Circle area);
Found sensors_near(Motion *motion, uint32_t row, Circle area);

/* Takes a fixture to the end of the slice. */
void move_fixture(Motion *motion, uint32_t row);

/* Gives each dragged body the velocity that takes it `share` of the way to its target in this slice.
 * Fixtures must be indexed. */
void steer_dragged(Motion *motion, double share);
