/* A Shape is a circle or an outline that has been placed in the world, for a ball to collide with. */
#pragma once

#include "base/heap.h"
#include "geometry/outline.h"
#include "geometry/sweep.h"

typedef struct Shape {
  Vec at;
  /* Only a circle has a radius. */
  double r;
  /* This is null for a circle. */
  const Outline *outline;
  /* This is an outline's rotation about `at`. */
  Vec turn;
  /* A hollow circle is only its rim. An outline's walls have two sides whether it is hollow or not. */
  bool hollow;
} Shape;

/* Converts a point from world coordinates to the outline's own. */
INLINE Vec to_local(const Shape *shape, Vec point) {
  return unrotate(subtract(point, shape->at), shape->turn);
}

Circle shape_bound(const Shape *shape);
Box shape_box(const Shape *shape);

/* Returns whether the point is inside the circle's rim or the outline's fill. */
bool shape_holds(const Shape *shape, Vec point);

/* Returns whether the circle shares area with the shape. For a hollow shape, it returns whether the circle
 * crosses the wall. */
bool shape_overlaps(const Shape *shape, Circle circle);

/* Finds the wall that is nearest to the point. For an outline, the distance is NEVER if no wall is within
 * `reach`. Inside a solid circle the distance is negative, and the normal still points outwards. */
Nearest shape_nearest(const Shape *shape, Vec point, double reach);

/* Returns the time of impact of a ball with the shape, and the normal there. The ball's radius is the sweep's
 * `reach`. The cost of the segments that were tested is added to `work`. */
Touch shape_sweep(const Shape *shape, Sweep sweep, double *work);

/* Adds to `times` every time at which the swept ball may start or stop touching a wall, from either side.
 * Returns false if memory runs out. */
bool shape_crossings(const Shape *shape, Sweep sweep, Heap *times);
