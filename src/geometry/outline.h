/* An Outline describes a filled area and its walls, in the outline's own coordinates. */
#pragma once

#include "geometry/flatten.h"

typedef struct carom_outline {
  /* This is the flattened path as it was given. It decides what is filled. */
  SegmentTree drawn;
  Parts parts;
  /* These are the pieces of the path that have fill on one side only, directed so that the fill is on their
   * right. Thin segments are walls too. */
  SegmentTree walls;
  /* This circle encloses the walls. */
  Circle bound;
  /* This is the reference count. */
  uint32_t holders;
} Outline;

typedef struct Nearest {
  double distance;
  /* The normal points from the wall towards the point. If the point is on the wall, it points out of the
   * fill. */
  Vec normal;
} Nearest;

/* Returns an empty outline with one reference, or null if memory runs out. */
Outline *outline_begin(void);

/* Works out the rest of an outline from its parts and its drawn segments, of which there must be at least
 * one. It fails as find_walls does. */
carom_status outline_finish(Outline *outline);

/* Returns whether the point is in the fill. */
bool outline_holds(const Outline *outline, Vec point);

/* Does the same as outline_holds, and adds the number of segments that it tested to `work`. */
bool outline_holds_counted(const Outline *outline, Vec point, uint64_t *work);

/* Finds the wall that is nearest to the point. The distance is NEVER if no wall is within `reach`. */
Nearest outline_nearest(const Outline *outline, Vec point, double reach);

/* Does the same as outline_nearest, and adds the number of segments that it tested to `work`. */
Nearest outline_nearest_counted(const Outline *outline, Vec point, double reach, uint64_t *work);

Nearest segment_nearest(const Segment *segment, Vec point);

/* Returns the distance from the point to the farthest point of the walls. If that is over `limit`, it may
 * return any distance over `limit`. */
double outline_extent(const Outline *outline, Vec point, double limit);
