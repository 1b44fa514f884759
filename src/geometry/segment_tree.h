/* A SegmentTree stores segments in a hierarchy of bounding boxes, so that those near a point are found
 * fast. */
#pragma once

#include "base/array.h"
#include "geometry/box.h"

typedef struct Segment {
  Vec from, to;
  /* This is the index of the outline's part that drew the segment. */
  uint32_t part;
  /* A thin segment is a wall with no area. Its subpath lies on one line, or is a stroke of no width. */
  bool thin;
} Segment;

INLINE Box box_of_segment(const Segment *segment) {
  return (Box){lowest(segment->from, segment->to), highest(segment->from, segment->to)};
}

/* Returns the point of the segment that is closest to `point`, as a fraction of the way along it. */
INLINE double segment_fraction(const Segment *segment, Vec point) {
  Vec span = subtract(segment->to, segment->from);
  return clamp(dot(subtract(point, segment->from), span) / dot(span, span), 0, 1);
}

INLINE Vec segment_point(const Segment *segment, double fraction) {
  if (fraction == 1) return segment->to;
  return add_scaled(segment->from, subtract(segment->to, segment->from), fraction);
}

typedef ARRAY(Segment) Segments;

Box box_of_segments(const Segments *segments);

typedef struct SegmentTree {
  Segments segments;
  /* These are the indices of the segments, sorted along a Hilbert curve. Each leaf holds a run of them. */
  uint32_t *order;
  /* The boxes form a complete binary tree. The root is node 1, and node i has children 2i and 2i + 1. */
  Box *boxes;
  uint32_t first_leaf;
} SegmentTree;

/* Builds the tree over `tree->segments`. Returns false if memory runs out. */
bool tree_build(SegmentTree *tree);
void tree_free(SegmentTree *tree);

INLINE Box tree_box(const SegmentTree *tree) { return tree->boxes[1]; }

/* Returns the segment at an index into `order`. */
INLINE const Segment *tree_segment(const SegmentTree *tree, uint32_t place) {
  return &tree->segments.items[tree->order[place]];
}

typedef struct Run {
  uint32_t begin, end;
} Run;

/* Returns the range of `order` that holds the segments below a node. */
Run tree_run(const SegmentTree *tree, uint32_t node);

/* Returns a segment that is near the point, though not always the nearest. */
const Segment *tree_guess_nearest(const SegmentTree *tree, Vec point);

/* A TreeSearch iterates over the segments whose boxes are within `reach` of `area`. The caller may reduce
 * `reach` during the search. */
typedef struct TreeSearch {
  const SegmentTree *tree;
  Box area;
  double reach;
  /* This is the next node to visit, or 0 at the end. */
  uint32_t node;
  /* This range of `order` is what remains of the current leaf. */
  uint32_t next, end;
  /* This counts the segments tested so far, as a measure of work. */
  uint32_t tested;
} TreeSearch;

INLINE TreeSearch tree_search(const SegmentTree *tree, Box area, double reach) {
  return (TreeSearch){.tree = tree, .area = area, .reach = reach, .node = 1};
}

/* Returns the next segment, or null at the end of the search. */
const Segment *tree_next(TreeSearch *search);
