#include "geometry/segment_slabs.h"

INLINE Slab slab_including(Slab slab, const Segment *segment) {
  double from = dot(segment->from, slab.normal);
  double to = dot(segment->to, slab.normal);
  return (Slab){slab.normal, lesser(slab.low, lesser(from, to)), greater(slab.high, greater(from, to))};
}

INLINE Slab empty_slab_across(Vec span) { return (Slab){direction(perpendicular(span)), NEVER, -NEVER}; }

INLINE bool slab_is_near(const Slab *slab, const Segment *segment, double reach) {
  Slab own = slab_including((Slab){slab->normal, NEVER, -NEVER}, segment);
  return own.low <= slab->high + reach && own.high >= slab->low - reach;
}

INLINE Vec longer(Vec a, Vec b) { return dot(b, b) > dot(a, a) ? b : a; }

/* Fills in the slabs of a node and of all below it. Gives the span of the longest segment there. */
static Vec build_below(const SegmentTree *tree, Slab *slabs, uint32_t node) {
  Run run = tree_run(tree, node);
  Vec longest = {0, 0};
  if (node < tree->first_leaf) {
    longest = build_below(tree, slabs, 2 * node);
    longest = longer(longest, build_below(tree, slabs, 2 * node + 1));
  } else {
    for (uint32_t i = run.begin; i < run.end; i++) {
      longest = longer(longest, subtract(tree_segment(tree, i)->to, tree_segment(tree, i)->from));
    }
  }
  Slab slab = empty_slab_across(longest);
  for (uint32_t i = run.begin; i < run.end; i++) slab = slab_including(slab, tree_segment(tree, i));
  slabs[node] = slab;
  return longest;
}

Slab *slabs_build(const SegmentTree *tree) {
  Slab *slabs = NULL;
  if (block_resize(&slabs, 2 * tree->first_leaf, sizeof *slabs)) build_below(tree, slabs, 1);
  return slabs;
}

typedef struct SlabSearch {
  const SegmentTree *tree;
  const Slab *slabs;
  const Segment *segment;
  Box box;   /* of the segment */
  Slab line; /* of the segment */
  double reach;
  SegmentVisitor *visit;
  void *context;
} SlabSearch;

INLINE bool box_is_near(const SlabSearch *search, Box box) {
  return box_gap_squared(box, search->box) <= square(search->reach);
}

/* A long, slanting segment misses most of the boxes that its own box overlaps. */
INLINE bool line_is_near(const SlabSearch *search, Box box) {
  const Slab *line = &search->line;
  Vec first = multiply(box.low, line->normal);
  Vec second = multiply(box.high, line->normal);
  Vec low = lowest(first, second);
  Vec high = highest(first, second);
  return low.x + low.y <= line->high + search->reach && high.x + high.y >= line->low - search->reach;
}

static uint32_t search_below(const SlabSearch *search, uint32_t node) {
  const SegmentTree *tree = search->tree;
  if (!box_is_near(search, tree->boxes[node])) return 0;
  if (!line_is_near(search, tree->boxes[node])) return 1;
  if (!slab_is_near(&search->slabs[node], search->segment, search->reach)) return 1;
  if (node < tree->first_leaf) {
    uint32_t work = search_below(search, 2 * node);
    return work + search_below(search, 2 * node + 1);
  }

  Run run = tree_run(tree, node);
  for (uint32_t i = run.begin; i < run.end; i++) {
    const Segment *other = tree_segment(tree, i);
    if (box_is_near(search, box_of_segment(other)) && slab_is_near(&search->line, other, search->reach)) {
      search->visit(search->context, other);
    }
  }
  return run.end - run.begin;
}

uint32_t slabs_search(const SegmentTree *tree, const Slab *slabs, const Segment *segment, double reach,
                      SegmentVisitor *visit, void *context) {
  Slab line = slab_including(empty_slab_across(subtract(segment->to, segment->from)), segment);
  return search_below(
      &(SlabSearch){tree, slabs, segment, box_of_segment(segment), line, reach, visit, context}, 1);
}
