#include "geometry/polyline.h"

#include "geometry/segment_tree.h"

typedef struct Simplifier {
  /* The points that are kept overwrite those that have been read. */
  Vec *points;
  uint32_t kept;
  /* Straightening a run and merging near points may each move the line by this much. */
  double slack;
} Simplifier;

static bool is_straight(const Simplifier *simplifier, uint32_t first, uint32_t last) {
  const Vec *points = simplifier->points;
  Segment chord = {.from = points[first], .to = points[last]};
  bool is_point = distance(chord.from, chord.to) == 0;
  for (uint32_t i = first + 1; i < last; i++) {
    Vec nearest = is_point ? chord.from : segment_point(&chord, segment_fraction(&chord, points[i]));
    if (distance(nearest, points[i]) > simplifier->slack) return false;
  }
  return true;
}

/* Splitting at the middle, and not at the farthest point, bounds the depth and keeps even spacing even. */
static void simplify_run(Simplifier *simplifier, uint32_t first, uint32_t last) {
  Vec *points = simplifier->points;
  if (!is_straight(simplifier, first, last)) {
    uint32_t middle = first + (last - first) / 2;
    simplify_run(simplifier, first, middle);
    simplify_run(simplifier, middle, last);
  } else if (distance(points[simplifier->kept - 1], points[last]) > simplifier->slack) {
    points[simplifier->kept++] = points[last];
  }
}

void polyline_simplify(Points *line, double tolerance) {
  bool closed = polyline_is_closed(line);
  Simplifier simplifier = {.points = line->items, .kept = 1, .slack = tolerance / 2};
  simplify_run(&simplifier, 0, line->count - 1);
  line->count = simplifier.kept;
  /* If the end was merged into the point before it, that point moves to close the line. */
  if (closed) line->items[line->count - 1] = line->items[0];
  if (line->count > 1 && distance(line->items[line->count - 2], line->items[line->count - 1]) == 0)
    line->count--;
}
