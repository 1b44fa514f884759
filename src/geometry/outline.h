/* An outline in its own coordinates: what it fills, and where its walls are. */
#pragma once

#include "geometry/flatten.h"

typedef struct carom_outline {
  SegmentTree drawn; /* the path as it was given, which decides what is filled */
  Parts parts;
  SegmentTree walls; /* the pieces of it that have fill on one side only, on their right; and thin ones */
  Circle bound;
  uint32_t holders;
} Outline;

typedef struct Nearest {
  double distance;
  Vec normal; /* from the wall towards the point; out of the fill, if the point is on the wall */
} Nearest;

/* Whether the point is in the fill. */
bool outline_holds(const Outline *outline, Vec point);

/* As outline_holds, adding the number of segments that it looked at to `work`. */
bool outline_holds_counted(const Outline *outline, Vec point, uint64_t *work);

/* The nearest wall. Its distance is NEVER if none is within reach. */
Nearest outline_nearest(const Outline *outline, Vec point, double reach);

Nearest segment_nearest(const Segment *segment, Vec point);

/* The distance to the farthest wall, or any distance over `limit` if that is. */
double outline_extent(const Outline *outline, Vec point, double limit);
