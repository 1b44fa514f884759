/* Walls and sensors: bodies that keep one velocity through a slice, whatever meets them. */
#pragma once

#include "geometry/supports.h"
#include "motion/slice.h"

/* Indexes where they will be during the next `duration`. False if there is no memory. */
bool index_kinematics(Slice *slice, double duration);
void kinematic_index_free(KinematicIndex *index);

/* The rows of the walls, or the sensors, that a circle meets and that may reach `area`. They are good
 * until the next call of either. */
Found walls_near(Slice *slice, uint32_t row, Circle area);
Found sensors_near(Slice *slice, uint32_t row, Circle area);

/* The places on walls and edges that a ball may lean on at `time`: those that are within the contact margin,
 * or that it could reach within `lead` seconds. Their owners are rows, or EDGE. */
Supports supports_near(Slice *slice, uint32_t row, double time, double lead);

/* Where walls leave a ball no room, it stays with the one of the highest rank, and is overlapped by the rest.
 */
typedef enum WallRank { NO_WALL, MOVING_OBSTACLE, STATIC_OBSTACLE, CONTAINER_WALL, EDGE_WALL } WallRank;

WallRank rank_of_wall(const Slice *slice, uint32_t wall);

/* The most that any point of a body moves in a second. */
double surface_speed(const Bodies *bodies, uint32_t row);

/* How fast spin moves a wall's surface where a ball touches it, along perpendicular(normal). */
double rim_speed(const Slice *slice, uint32_t wall, Surface surface);

/* Takes them all to the end of the slice. Gives whether a wall jumped across the box. */
bool move_kinematics(Slice *slice);

bool kinematics_are_still(const Slice *slice);
