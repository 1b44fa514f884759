/* The shortest vector that satisfies a few linear limits. It is solved directly, since pushing off each wall
 * in turn takes hundreds of rounds in a narrow wedge. */
#pragma once

#include "base/vec.h"

/* It holds the vectors whose part along the unit normal is at least `least`. */
typedef struct HalfPlane {
  Vec normal;
  double least;
  double weight; /* a result: the shortest vector is the sum of the normals, each times its weight */
} HalfPlane;

/* False, with every weight 0, if they have no vector in common. */
bool shortest_within(HalfPlane *planes, uint32_t count, Vec *shortest);
