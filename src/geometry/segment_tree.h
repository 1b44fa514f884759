/* Segments, with a tree of boxes that finds the ones near a place. */
#pragma once

#include "base/array.h"
#include "base/vec.h"

typedef struct Box {
  Vec low, high;
} Box;

#define EMPTY_BOX ((Box){{NEVER, NEVER}, {-NEVER, -NEVER}})

INLINE Box box_of_point(Vec point) { return (Box){point, point}; }
Box box_including(Box box, Vec point);

/* The longer side. */
INLINE double box_size(Box box) { return greater(box.high.x - box.low.x, box.high.y - box.low.y); }

/* Infinite if either is empty. */
INLINE double box_gap_squared(Box a, Box b) {
  Vec gap = highest(highest(subtract(a.low, b.high), subtract(b.low, a.high)), both(0));
  return dot(gap, gap);
}

typedef struct Segment {
  Vec from, to;
  uint32_t part; /* which of the outline's parts drew it */
  bool thin;     /* its subpath lies on one line, so it is a wall with no area */
} Segment;

INLINE Box box_of_segment(const Segment *segment) {
  return (Box){lowest(segment->from, segment->to), highest(segment->from, segment->to)};
}

/* The point of a segment that is closest to `point`, as a fraction of the way along it. */
INLINE double segment_fraction(const Segment *segment, Vec point) {
  Vec span = subtract(segment->to, segment->from);
  return clamp(dot(subtract(point, segment->from), span) / dot(span, span), 0, 1);
}

INLINE Vec segment_point(const Segment *segment, double fraction) {
  if (fraction == 1) return segment->to;
  return add_scaled(segment->from, subtract(segment->to, segment->from), fraction);
}

typedef ARRAY(Segment) Segments;

typedef struct SegmentTree {
  Segments segments;
  uint32_t *order; /* the segments along a Hilbert curve; each leaf holds a run of them */
  Box *boxes;      /* a complete binary tree: the root is 1, and the children of i are 2i and 2i + 1 */
  uint32_t first_leaf;
} SegmentTree;

/* Indexes the tree's segments. False if there is no memory. */
bool tree_build(SegmentTree *tree);
void tree_free(SegmentTree *tree);

INLINE Box tree_box(const SegmentTree *tree) { return tree->boxes[1]; }

/* The segment at a place in `order`. */
INLINE const Segment *tree_segment(const SegmentTree *tree, uint32_t place) {
  return &tree->segments.items[tree->order[place]];
}

typedef struct Run {
  uint32_t begin, end;
} Run;

/* The places in `order` of the segments below a node. */
Run tree_run(const SegmentTree *tree, uint32_t node);

/* A segment that is near the point, though not always the nearest. */
const Segment *tree_guess_nearest(const SegmentTree *tree, Vec point);

/* A walk over the segments whose boxes are within `reach` of `area`. The reach may shrink on the way. */
typedef struct TreeSearch {
  const SegmentTree *tree;
  Box area;
  double reach;
  uint32_t node;      /* the next to visit; 0 at the end */
  uint32_t next, end; /* what is left of the current leaf */
  uint32_t tested;    /* segments so far, as a measure of work */
} TreeSearch;

INLINE TreeSearch tree_search(const SegmentTree *tree, Box area, double reach) {
  return (TreeSearch){.tree = tree, .area = area, .reach = reach, .node = 1};
}

/* Null at the end. */
const Segment *tree_next(TreeSearch *search);
