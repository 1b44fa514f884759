/* A circle or an outline, placed in the world, as something for a ball to meet. */
#pragma once

#include "base/heap.h"
#include "geometry/outline.h"
#include "geometry/sweep.h"

typedef struct Shape {
  Vec at;
  double r;               /* of a circle */
  const Outline *outline; /* null for a circle */
  Vec turn;               /* of an outline, about `at` */
  bool hollow;            /* a hollow circle is its rim alone. An outline's walls always have two sides */
} Shape;

/* A point in an outline's own coordinates. */
INLINE Vec to_local(const Shape *shape, Vec point) {
  return unrotate(subtract(point, shape->at), shape->turn);
}

Circle shape_bound(const Shape *shape);
Box shape_box(const Shape *shape);

/* Whether the point is within the rim or the fill. */
bool shape_holds(const Shape *shape, Vec point);

/* Whether the circle shares area with it; if it is hollow, whether the circle crosses its wall. */
bool shape_overlaps(const Shape *shape, Circle circle);

/* The nearest wall; an outline gives a distance of NEVER if none is within reach. Inside a solid circle
 * the distance is negative, and the normal still points out. */
Nearest shape_nearest(const Shape *shape, Vec point, double reach);

/* The first touch of a ball whose radius is the sweep's reach. Adds the segments looked at to `work`. */
Touch shape_sweep(const Shape *shape, Sweep sweep, double *work);

/* Adds to `times` each time at which a ball of that radius may start or stop touching a wall, from
 * either side. False if there is no memory. */
bool shape_crossings(const Shape *shape, Sweep sweep, Heap *times);
