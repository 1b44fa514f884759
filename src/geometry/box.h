/* A Box is a rectangle whose sides are parallel to the axes. */
#pragma once

#include "base/vec.h"

typedef struct Box {
  Vec low, high;
} Box;

#define EMPTY_BOX ((Box){{NEVER, NEVER}, {-NEVER, -NEVER}})

INLINE Box box_of_point(Vec point) { return (Box){point, point}; }
INLINE Box box_union(Box a, Box b) { return (Box){lowest(a.low, b.low), highest(a.high, b.high)}; }
INLINE Box box_including(Box box, Vec point) { return box_union(box, box_of_point(point)); }
INLINE Box box_intersection(Box a, Box b) { return (Box){highest(a.low, b.low), lowest(a.high, b.high)}; }

INLINE bool box_in_range(Box box) {
  return in_range(box.low.x) && in_range(box.low.y) && in_range(box.high.x) && in_range(box.high.y);
}

/* Returns the length of the longer side. */
INLINE double box_size(Box box) { return greater(box.high.x - box.low.x, box.high.y - box.low.y); }

/* Returns the squared distance between two boxes. It is infinite if either box is empty. */
INLINE double box_gap_squared(Box a, Box b) {
  Vec gap = highest(highest(subtract(a.low, b.high), subtract(b.low, a.high)), both(0));
  return dot(gap, gap);
}
