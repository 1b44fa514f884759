/* Walls and sensors are the kinematic bodies. Each keeps one velocity and one spin through a slice, whatever
 * hits it. */
#pragma once

#include "geometry/supports.h"
#include "motion/slice.h"

/* Builds a grid of the space that they sweep in the next `duration` seconds. Returns false if memory runs
 * out. */
bool index_kinematics(Slice *slice, double duration);
void kinematic_index_free(KinematicIndex *index);

/* These return the rows of the walls, or of the sensors, that may reach `area` and that can interact with the
 * circle in `row`. The result is valid until the next call of either function. */
Found walls_near(Slice *slice, uint32_t row, Circle area);
Found sensors_near(Slice *slice, uint32_t row, Circle area);

/* Returns the points on walls and edges that a ball may rest against at `time`. They are those within the
 * contact margin, and those that it could reach within `lead` seconds. Each one's `owner` is a row or
 * EDGE. On a wall that turns, its normal is that of the end of those seconds, and its velocity is the mean.
 */
Supports supports_near(Slice *slice, uint32_t row, double time, double lead);

/* When walls leave a ball no room, the ball stays with the wall of the highest rank, and the others overlap
 * it. The ranks are listed from lowest to highest. */
typedef enum WallRank { NO_WALL, MOVING_OBSTACLE, STATIC_OBSTACLE, CONTAINER_WALL, EDGE_WALL } WallRank;

WallRank rank_of_wall(const Slice *slice, uint32_t wall);

/* Returns the speed of the fastest point of a body, including its spin, in px/s. */
double surface_speed(const Bodies *bodies, uint32_t row);

/* Moves every kinematic body to the end of the slice. Returns whether a wall jumped across the box at a
 * wrapping edge. */
bool move_kinematics(Slice *slice);

bool kinematics_are_still(const Slice *slice);
