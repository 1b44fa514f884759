#include "geometry/segment_tree.h"

#include "base/heap.h"

enum { LEAF_SIZE = 4, HILBERT_SIDE = 1 << 15 };

Box box_of_segments(const Segments *segments) {
  Box box = EMPTY_BOX;
  for (uint32_t i = 0; i < segments->count; i++) box = box_union(box, box_of_segment(&segments->items[i]));
  return box;
}

/* How far along the Hilbert curve a cell lies. Cells that are close on the curve are close in the plane. */
static uint32_t hilbert_rank(uint32_t x, uint32_t y) {
  uint32_t rank = 0;
  for (uint32_t half = HILBERT_SIDE / 2; half; half /= 2) {
    bool right = x & half;
    bool lower = y & half;
    rank = 4 * rank + (right ? 3U - lower : lower);
    if (lower) continue;
    uint32_t mirror = right ? ~0U : 0;
    uint32_t old_x = x;
    x = y ^ mirror;
    y = old_x ^ mirror;
  }
  return rank;
}

static bool sort_segments(SegmentTree *tree) {
  const Segments *segments = &tree->segments;
  Box all = box_of_segments(segments);
  Heap ranks = {0};
  if (!ARRAY_RESERVE(ranks, segments->count)) return false;
  for (uint32_t i = 0; i < segments->count; i++) {
    Vec middle = midpoint(segments->items[i].from, segments->items[i].to);
    Vec cell = scale(subtract(middle, all.low), (HILBERT_SIDE - 1) / box_size(all));
    heap_push(&ranks, hilbert_rank((uint32_t)cell.x, (uint32_t)cell.y), i);
  }
  for (uint32_t i = 0; ranks.count; i++) tree->order[i] = heap_pop(&ranks).value;
  free(ranks.items);
  return true;
}

bool tree_build(SegmentTree *tree) {
  uint32_t count = tree->segments.count;
  uint32_t leaves = 1;
  while (leaves * LEAF_SIZE < count) leaves *= 2;
  tree->first_leaf = leaves;
  if (!block_resize(&tree->order, count, sizeof *tree->order) ||
      !block_resize(&tree->boxes, 2 * leaves, sizeof *tree->boxes) || !sort_segments(tree)) {
    return false;
  }

  for (uint32_t node = 1; node < 2 * leaves; node++) tree->boxes[node] = EMPTY_BOX;
  for (uint32_t i = 0; i < count; i++) {
    Box *leaf = &tree->boxes[leaves + i / LEAF_SIZE];
    *leaf = box_union(*leaf, box_of_segment(tree_segment(tree, i)));
  }
  for (uint32_t node = 2 * leaves - 1; node > 1; node--) {
    Box *parent = &tree->boxes[node / 2];
    *parent = box_union(*parent, tree->boxes[node]);
  }
  return true;
}

void tree_free(SegmentTree *tree) {
  free(tree->segments.items);
  free(tree->order);
  free(tree->boxes);
}

Run tree_run(const SegmentTree *tree, uint32_t node) {
  uint32_t leaves = 1;
  for (; node < tree->first_leaf; node *= 2) leaves *= 2;
  uint32_t begin = (node - tree->first_leaf) * LEAF_SIZE;
  uint32_t end = begin + leaves * LEAF_SIZE;
  uint32_t count = tree->segments.count;
  return (Run){begin < count ? begin : count, end < count ? end : count};
}

const Segment *tree_guess_nearest(const SegmentTree *tree, Vec point) {
  Box area = box_of_point(point);
  uint32_t node = 1;
  while (node < tree->first_leaf) {
    node *= 2;
    node += box_gap_squared(tree->boxes[node + 1], area) < box_gap_squared(tree->boxes[node], area);
  }
  return tree_segment(tree, (node - tree->first_leaf) * LEAF_SIZE);
}

const Segment *tree_next(TreeSearch *search) {
  const SegmentTree *tree = search->tree;
  Box area = search->area;
  double reach_squared = square(search->reach);
  uint32_t node = search->node;
  for (;;) {
    while (search->next < search->end && search->next < tree->segments.count) {
      const Segment *segment = tree_segment(tree, search->next++);
      search->tested++;
      search->node = node;
      if (box_gap_squared(box_of_segment(segment), area) <= reach_squared) return segment;
    }
    if (!node) return NULL;

    if (box_gap_squared(tree->boxes[node], area) <= reach_squared) {
      if (node < tree->first_leaf) {
        node *= 2;
        continue;
      }
      search->next = (node - tree->first_leaf) * LEAF_SIZE;
      search->end = search->next + LEAF_SIZE;
    }
    /* On to the sibling of the nearest left child at or above this node; past the root that gives 0. */
    node = (node + 1) >> __builtin_ctz(node + 1);
    if (node == 1) node = 0;
  }
}
