/* The pushes of a relaxation, which undoes overlaps by moving circles a little at a time. */
#pragma once

#include "geometry/shape.h"

/* An overlap is undone by this many times its depth, and by this much of a radius more. Pushing circles only
 * until they touch would take many times as many iterations. */
#define OVERRELAXATION 1.8
#define CLEARANCE 0.02

INLINE void shift(Circle *circle, Vec way, double distance) {
  *circle = circle_at(add_scaled(centre(*circle), way, distance), circle->r);
}

/* Pushes two circles that overlap by `depth` apart along the unit vector `way`, which points from a to b. The
 * smaller circle moves farther. */
INLINE void push_circles_apart(Circle *a, Circle *b, Vec way, double depth) {
  double push = OVERRELAXATION * depth + CLEARANCE * lesser(a->r, b->r);
  double share_of_a = square(b->r) / (square(a->r) + square(b->r));
  shift(a, way, -push * share_of_a);
  shift(b, way, push * (1 - share_of_a));
}

/* Pushes a circle clear of the nearest point of a wall that it overlaps. */
INLINE void push_off_wall(Circle *circle, Nearest wall) {
  shift(circle, wall.normal, (1 + CLEARANCE) * circle->r - wall.distance);
}
