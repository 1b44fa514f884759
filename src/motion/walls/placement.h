/* Moves circles without giving them speed, and never through a wall. The walls must be indexed, and they
 * stand where their rows have them. */
#pragma once

#include "motion/slice.h"

/* Which walls a move heeds. */
typedef struct WallFilter {
  enum { ALL_WALLS, ALL_BUT_ONE, ALL_BUT_SOLID_CIRCLES, STATIC_WALLS, ONLY_ONE } kind;
  uint32_t wall; /* the one */
} WallFilter;

/* How a circle stands among the walls. */
typedef struct Clearance {
  Vec at;
  double depth;     /* of its worst overlap */
  Vec push;         /* the next move out of that overlap */
  double safe_move; /* no move this short takes its centre across a wall */
} Clearance;

Clearance clearance_at(Slice *slice, uint32_t row, Vec point, WallFilter filter);

/* Pushes a circle that is at a point off the walls that it overlaps, as far as there is room. */
Clearance push_out(Slice *slice, uint32_t row, Vec point, WallFilter filter);

/* How near a circle can get to the target: straight there until a wall is in the way, then sliding along it.
 */
Vec reachable(Slice *slice, uint32_t row, Vec target, WallFilter filter);

/* The nearest point on the other side of a shape's wall, a little way in. */
Vec across_wall(const Shape *shape, Vec point, double r);
