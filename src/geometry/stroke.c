/* A loop runs along the left of the line, at the stroke's radius, and comes back along its other side.
 *
 * Suppose that at each corner it followed the arc about that corner: forwards on the outside of the turn, and
 * backwards on the inside. Its winding number at a point would then be the number of separate stretches of
 * the line that are within the radius of the point. That is above 0 just in the stroke, however tightly the
 * line bends. Each join below departs from that arc only in a way that leaves the number above 0.
 *
 * No join goes in to the line itself. Such spokes would all cross each other in a tight bend. */
#include "geometry/stroke.h"

/* This is the cosine of half of the widest arc that one corner may stand for, which is a quarter turn. */
#define WIDEST_ARC 0.707

typedef struct Stroker {
  double radius, tolerance;
  Points *loop;
  carom_status status;
} Stroker;

static void add_corner(Stroker *stroker, Vec corner) {
  if (stroker->loop->count == CAROM_MAX_SEGMENTS) {
    stroker->status = CAROM_OVER_LIMIT;
  } else if (!ARRAY_PUSH(*stroker->loop, corner)) {
    stroker->status = CAROM_OUT_OF_MEMORY;
  }
}

/* Goes clockwise round `pivot` between two unit normals, by at most half a turn. It follows tangents, since
 * chords would lower the winding number and could open cracks inside the stroke. */
static void join_outside(Stroker *stroker, Vec pivot, Vec from, Vec to, int halvings_left) {
  if (stroker->status) return;
  Vec middle = direction(dot(from, to) > 0 ? add(from, to) : perpendicular(subtract(from, to)));
  double cosine = dot(from, middle);
  bool is_close = cosine > WIDEST_ARC && stroker->radius * (1 - cosine) <= stroker->tolerance * cosine;
  if (is_close || !halvings_left) {
    add_corner(stroker, add_scaled(pivot, middle, stroker->radius / cosine));
    return;
  }
  join_outside(stroker, pivot, from, middle, halvings_left - 1);
  join_outside(stroker, pivot, middle, to, halvings_left - 1);
}

/* Stops where the two sides cross, if that is beside both segments, the shorter of which is `room` long. That
 * takes 1 from the winding number only where the corner parts two stretches. Otherwise it takes the arc's
 * chord, which adds 1 inside the stroke. */
static void join_inside(Stroker *stroker, Vec pivot, Vec from, Vec to, double room) {
  Vec side_end = add_scaled(pivot, from, stroker->radius);
  double setback = stroker->radius * distance(from, to) / length(add(from, to));
  if (setback <= room) {
    add_corner(stroker, add_scaled(side_end, perpendicular(from), -setback));
    return;
  }
  add_corner(stroker, side_end);
  add_corner(stroker, add_scaled(pivot, to, stroker->radius));
}

static Vec left_normal(Vec from, Vec to) { return direction(perpendicular(subtract(from, to))); }

/* An end of the line is a join whose `before` and `after` are the same point. */
static void join(Stroker *stroker, Vec before, Vec pivot, Vec after) {
  Vec from = left_normal(before, pivot);
  Vec to = left_normal(pivot, after);
  if (cross(from, to) >= 0) {
    join_outside(stroker, pivot, from, to, MAX_HALVINGS);
  } else {
    join_inside(stroker, pivot, from, to, lesser(distance(before, pivot), distance(pivot, after)));
  }
}

/* Returns whether two segments are so far apart that no point is within the radius of both. A closed line
 * has no separate stretches at a point that is near all of it, so it would have a false hole there. */
static bool is_spread_out(const Points *line, double radius) {
  Vec highest_low = both(-NEVER);
  Vec lowest_high = both(NEVER);
  for (uint32_t i = 1; i < line->count; i++) {
    highest_low = highest(highest_low, lowest(line->items[i - 1], line->items[i]));
    lowest_high = lowest(lowest_high, highest(line->items[i - 1], line->items[i]));
  }
  Vec gap = subtract(highest_low, lowest_high);
  return greater(gap.x, gap.y) > 2 * radius;
}

carom_status stroke(const Points *line, double radius, double tolerance, StrokeLoops *loops) {
  loops->first.count = loops->second.count = 0;
  Stroker stroker = {.radius = radius, .tolerance = tolerance, .loop = &loops->first};
  const Vec *points = line->items;
  uint32_t last = line->count - 1;
  if (last == 0) {
    join_outside(&stroker, points[0], (Vec){1, 0}, (Vec){-1, 0}, MAX_HALVINGS);
    join_outside(&stroker, points[0], (Vec){-1, 0}, (Vec){1, 0}, MAX_HALVINGS);
    return stroker.status;
  }

  /* Any other closed line is stroked as an open one, whose round ends make the last join. */
  bool is_ring = polyline_is_closed(line) && is_spread_out(line, radius);
  join(&stroker, points[is_ring ? last - 1 : 1], points[0], points[1]);
  for (uint32_t i = 1; i < last && !stroker.status; i++)
    join(&stroker, points[i - 1], points[i], points[i + 1]);

  if (is_ring) stroker.loop = &loops->second;
  join(&stroker, points[is_ring ? 1 : last - 1], points[last], points[last - 1]);
  for (uint32_t i = last - 1; i > 0 && !stroker.status; i--)
    join(&stroker, points[i + 1], points[i], points[i - 1]);
  return stroker.status;
}
