/* These functions move circles without changing their velocities, and never through a wall. The walls must
 * have been indexed, and are taken to be at the positions in their rows. */
#pragma once

#include "motion/slice.h"

/* A WallFilter selects the walls that can block a move. */
typedef struct WallFilter {
  enum { ALL_WALLS, ALL_BUT_ONE, ALL_BUT_SOLID_CIRCLES, STATIC_WALLS, ONLY_ONE } kind;
  /* ALL_BUT_ONE and ONLY_ONE refer to the wall in this row. */
  uint32_t wall;
} WallFilter;

/* A Clearance describes how a circle at the position `at` overlaps the walls. */
typedef struct Clearance {
  Vec at;
  /* This is the depth of the circle's deepest overlap. */
  double depth;
  /* This is the next move to make to get out of that overlap. */
  Vec push;
  /* A move of up to this length cannot take its centre across a wall. */
  double safe_move;
} Clearance;

Clearance clearance_at(Slice *slice, uint32_t row, Vec point, WallFilter filter);

/* Starts a circle at `point`, and pushes it out of the walls that it overlaps, as far as there is room. The
 * result gives the new position. The row is not changed. */
Clearance push_out(Slice *slice, uint32_t row, Vec point, WallFilter filter);

/* Returns the position nearest the target that a circle can reach. The circle goes straight until a wall is
 * in the way, and then slides along that wall. */
Vec reachable(Slice *slice, uint32_t row, Vec target, WallFilter filter);

/* Returns a point just beyond the shape's nearest wall, on the opposite side from `point`. */
Vec across_wall(const Shape *shape, Vec point, double r);
