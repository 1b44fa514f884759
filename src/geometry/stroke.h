/* Converts the stroke of a polyline, with round ends and joins, into polygons that enclose it under the
 * nonzero rule. */
#pragma once

#include "geometry/polyline.h"

/* An arc is halved until it is within the tolerance, or has passed CAROM_MAX_SEGMENTS. */
enum { MAX_HALVINGS = 21 };

/* An open line needs one loop. A closed line may have one for each of its sides. */
typedef struct StrokeLoops {
  Points first, second;
} StrokeLoops;

/* Replaces `loops` with the stroke that reaches `radius` to each side of `line`, to within `tolerance`. A
 * tolerance of NEVER gives a rough draft. Neighbours in the line must differ, and a line of one point is a
 * dot. A closed line repeats its first point at its end.
 *
 * No winding number is negative, so the loops of several strokes may share a part. */
carom_status stroke(const Points *line, double radius, double tolerance, StrokeLoops *loops);
