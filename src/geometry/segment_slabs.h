/* Finds the segments of a tree that may touch a given one of them.
 *
 * The bounding box of a long, slanting segment is mostly empty. Where many such segments lie side by side, as
 * in a star or a hatching, nearly all of their boxes overlap. So each node of the tree also gets a slab,
 * which is a strip between two parallel lines that contains the node's segments. The strip runs along the
 * longest of them. */
#pragma once

#include "geometry/segment_tree.h"

typedef struct Slab {
  Vec normal;
  /* A point is in the slab if dot(point, normal) is from `low` to `high`. */
  double low, high;
} Slab;

/* Returns an array with a slab for each node, which the caller must free. Returns null if memory runs out. */
Slab *slabs_build(const SegmentTree *tree);

typedef void SegmentVisitor(void *context, const Segment *segment);

/* Visits every segment within `reach` of the given one, including itself, and may visit some others. Returns
 * the work done, in segments tested, as a TreeSearch counts it. A node that its slab rules out counts as
 * one. */
uint32_t slabs_search(const SegmentTree *tree, const Slab *slabs, const Segment *segment, double reach,
                      SegmentVisitor *visit, void *context);
