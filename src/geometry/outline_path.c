/* Writes an outline's walls as path commands. The walls are stored as loose pieces, so each is joined to the
 * one that starts where it ends. */
#include <string.h>

#include "geometry/outline.h"
#include "geometry/path_writer.h"

/* Ends that are within this share of the shape's size are one corner. Two walls that cross each work out the
 * crossing for themselves, so their ends differ a little. */
#define RELATIVE_REACH 1e-7

typedef struct Tracer {
  PathWriter writer;
  const SegmentTree *walls;
  /* This says of each wall whether the path covers it yet. */
  bool *traced;
  /* This is the greatest distance between two ends of one corner, in px. */
  double reach;
} Tracer;

static bool *traced_flag(const Tracer *tracer, const Segment *wall) {
  return &tracer->traced[wall - tracer->walls->segments.items];
}

static bool runs_between(const Tracer *tracer, const Segment *wall, Vec from, Vec to) {
  return distance(wall->from, from) <= tracer->reach && distance(wall->to, to) <= tracer->reach;
}

/* Marks the wall and its copies. Where parts share a side, each of them has a wall there. A thin wall may
 * also have a copy that runs back along it. */
static void mark_traced(Tracer *tracer, const Segment *wall) {
  TreeSearch search = tree_search(tracer->walls, box_of_point(wall->to), tracer->reach);
  for (const Segment *other; (other = tree_next(&search));) {
    bool is_copy = runs_between(tracer, other, wall->from, wall->to) ||
                   (wall->thin && runs_between(tracer, other, wall->to, wall->from));
    if (is_copy && other->thin == wall->thin) *traced_flag(tracer, other) = true;
  }
}

/* Returns the untraced wall of the same kind that starts nearest to the end of this one, or null if none
 * starts within `reach` of it. */
static const Segment *next_wall(const Tracer *tracer, const Segment *wall, double reach) {
  const Segment *next = NULL;
  TreeSearch search = tree_search(tracer->walls, box_of_point(wall->to), reach);
  for (const Segment *other; (other = tree_next(&search));) {
    double gap = distance(other->from, wall->to);
    if (gap > search.reach || other->thin != wall->thin || *traced_flag(tracer, other)) continue;
    next = other;
    search.reach = gap;
  }
  return next;
}

/* Widens the search by steps, since one over all of `reach` could test every wall. */
static const Segment *wall_after_gap(const Tracer *tracer, const Segment *wall, double reach) {
  const Segment *next = NULL;
  for (double searched = tracer->reach; !next && searched < reach;) {
    searched = lesser(4 * searched, reach);
    next = next_wall(tracer, wall, searched);
  }
  return next;
}

static void trace_from(Tracer *tracer, const Segment *first) {
  path_put_command(&tracer->writer, 'M', first->from);
  for (const Segment *wall = first; wall;) {
    mark_traced(tracer, wall);
    path_put_command(&tracer->writer, 'L', wall->to);
    /* A loop ends once its own start is nearer than that of any other wall. */
    double to_start = distance(wall->to, first->from);
    const Segment *next = next_wall(tracer, wall, lesser(tracer->reach, to_start));
    /* Where walls all but coincide, one may be missing. Closing the loop there could cut off most of it. */
    if (!next && !first->thin && to_start > tracer->reach) next = wall_after_gap(tracer, wall, to_start);
    wall = next;
  }
  if (!first->thin) path_put(&tracer->writer, 'Z');
}

static void trace_all(Tracer *tracer, bool thin) {
  const Segments *walls = &tracer->walls->segments;
  for (uint32_t i = 0; i < walls->count; i++) {
    if (!tracer->traced[i] && walls->items[i].thin == thin) trace_from(tracer, &walls->items[i]);
  }
}

carom_status carom_outline_path(const Outline *outline, carom_path *path) {
  if (!outline || !path) return CAROM_BAD_ARGUMENT;
  uint32_t count = outline->walls.segments.count;
  Box box = tree_box(&outline->drawn);
  /* Far from the origin, the reach must still be wider than the rounding of a coordinate. */
  double rounding = 0x1p-45 * (length(box.low) + length(box.high));
  Tracer tracer = {.walls = &outline->walls, .reach = RELATIVE_REACH * box_size(box) + rounding};
  if (!block_resize(&tracer.traced, count, sizeof *tracer.traced)) return CAROM_OUT_OF_MEMORY;
  memset(tracer.traced, 0, count * sizeof *tracer.traced);

  trace_all(&tracer, false);
  trace_all(&tracer, true);
  free(tracer.traced);
  return path_finish(&tracer.writer, path);
}
