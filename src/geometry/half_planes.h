/* Finds the shortest vector that satisfies a few linear constraints. The problem is solved directly, because
 * pushing a ball off each wall in turn takes hundreds of iterations in a narrow wedge. */
#pragma once

#include "base/vec.h"

/* A half-plane contains the vectors whose component along the unit normal is at least `least`. */
typedef struct HalfPlane {
  Vec normal;
  double least;
  /* This is an output. The shortest vector is the sum of each normal times its weight. */
  double weight;
} HalfPlane;

/* Writes the shortest vector that lies in all the half-planes. If there is none, it returns false and sets
 * every weight to 0. */
bool shortest_within(HalfPlane *planes, uint32_t count, Vec *shortest);
