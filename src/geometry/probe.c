#include "geometry/probe.h"

/* Rounding changes a cross product by less than this share of the sizes of its two terms. */
#define CROSS_ROUNDING 0x1p-50

typedef struct Move {
  FillProbe *probe;
  Segment way;
  /* This is 1 to count the crossings, and -1 to take them back. */
  int sign;
  /* This is true if rounding leaves some crossing in doubt. */
  bool in_doubt;
} Move;

bool probe_start(FillProbe *probe, const Outline *outline, const Slab *slabs, double margin) {
  *probe = (FillProbe){outline, slabs, margin, .is_outside = true};
  if (!block_resize(&probe->parts, outline->parts.count, sizeof *probe->parts)) return false;
  for (uint32_t i = 0; i < outline->parts.count; i++) probe->parts[i] = outline->parts.items[i];
  return true;
}

void probe_free(FillProbe *probe) { free(probe->parts); }

/* Returns a point to the right of the outline. It is not quite level with `point`, as corners often are. */
static Vec outside_beside(const FillProbe *probe, Vec point) {
  return add(vec(tree_box(&probe->outline->drawn).high.x, point.y), both(probe->margin));
}

/* Returns 1 if the point is to the right of the segment's line, -1 if it is to the left, and 0 if in doubt.
 */
static int side_of(const Segment *segment, Vec point) {
  Vec terms = multiply(subtract(segment->to, segment->from), swapped(subtract(point, segment->from)));
  double doubt = CROSS_ROUNDING * (fabs(terms.x) + fabs(terms.y));
  return (terms.x - terms.y > doubt) - (terms.y - terms.x > doubt);
}

static void count_crossing(void *context, const Segment *segment) {
  Move *move = context;
  if (segment->thin) return;
  int new_side = side_of(segment, move->way.to);
  int way_sides = side_of(segment, move->way.from) * new_side;
  int segment_sides = side_of(&move->way, segment->from) * side_of(&move->way, segment->to);
  if (way_sides > 0 || segment_sides > 0) return;
  if (way_sides == 0 || segment_sides == 0) {
    move->in_doubt = true;
    return;
  }
  FillProbe *probe = move->probe;
  Part *part = &probe->parts[segment->part];
  probe->filled -= part_is_filled(part);
  part->winding += move->sign * new_side;
  probe->filled += part_is_filled(part);
}

static uint32_t count_crossings(Move *move) {
  const FillProbe *probe = move->probe;
  return slabs_search(&probe->outline->drawn, probe->slabs, &move->way, probe->margin, count_crossing, move);
}

/* One wrong count would spoil every later answer, so the probe stays where it is if any is in doubt. */
static bool try_move(FillProbe *probe, Vec point, uint64_t *work) {
  Move move = {.probe = probe, .way = {.from = probe->at, .to = point}, .sign = 1};
  *work += count_crossings(&move);
  if (move.in_doubt) {
    move.sign = -1;
    *work += count_crossings(&move);
    return false;
  }
  probe->at = point;
  return true;
}

void probe_withdraw(FillProbe *probe, uint64_t *work) {
  if (!probe->is_outside) probe->is_outside = try_move(probe, outside_beside(probe, probe->at), work);
}

uint32_t probe_depth(FillProbe *probe, Vec point, uint32_t part, uint64_t *work) {
  if (probe->is_outside) probe->at = outside_beside(probe, point);
  if (!try_move(probe, point, work)) return outline_holds_counted(probe->outline, point, work);
  probe->is_outside = false;
  const Part *own = &probe->parts[part];
  if (own->winding && !own->evenodd) return (uint32_t)abs(own->winding);
  return probe->filled > 0;
}
