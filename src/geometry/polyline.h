/* A polyline is a list of points that are joined by straight segments. */
#pragma once

#include "base/array.h"
#include "base/vec.h"

typedef ARRAY(Vec) Points;

/* Returns whether the line leaves its first point and ends there again. */
INLINE bool polyline_is_closed(const Points *line) {
  return line->count > 1 && is_zero(subtract(line->items[0], line->items[line->count - 1]));
}

/* Removes points from a line that has at least one, and moves it by at most `tolerance`. Neighbours then
 * differ, and a closed line is still closed or has become one point. */
void polyline_simplify(Points *line, double tolerance);
