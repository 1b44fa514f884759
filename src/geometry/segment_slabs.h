/* Finds the segments of a tree that may touch one of them.
 *
 * The box of a long, slanting segment is mostly empty. Where many such lie side by side, as in a star or a
 * hatching, nearly all of their boxes meet. So each node of the tree also gets a slab: the strip between two
 * parallel lines that holds its segments, laid along the longest of them. */
#pragma once

#include "geometry/segment_tree.h"

typedef struct Slab {
  Vec normal;
  double low, high; /* the least and the most that dot(point, normal) is in it */
} Slab;

/* Gives a slab for each node, for the caller to free. Null if there is no memory. */
Slab *slabs_build(const SegmentTree *tree);

typedef void SegmentVisitor(void *context, const Segment *segment);

/* Visits each segment that is within `reach` of this one, itself included, and some that are not. Gives its
 * work, counted as a TreeSearch counts it, in segments tested. A slab that rules out a node counts as one. */
uint32_t slabs_search(const SegmentTree *tree, const Slab *slabs, const Segment *segment, double reach,
                      SegmentVisitor *visit, void *context);
