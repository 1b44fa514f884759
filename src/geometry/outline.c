/* Tests points against an outline. */
#include "geometry/outline.h"

enum { FEW_PARTS = 64 };

/* Adds to each part's winding number the crossings of a ray from the point to the right, times `sign`.
 * Gives the change in the number of parts that are filled. */
static int wind(const Outline *outline, Vec point, int sign, uint64_t *work) {
  int filled = 0;
  TreeSearch ray = tree_search(&outline->drawn, (Box){point, {NEVER, point.y}}, 0);
  for (const Segment *segment; (segment = tree_next(&ray));) {
    /* A corner that is level with the ray counts as above it, so just one of its two segments crosses. */
    int descent = (segment->to.y > point.y) - (segment->from.y > point.y);
    double side = cross(subtract(segment->to, segment->from), subtract(point, segment->from));
    if (segment->thin || !(descent * side > 0)) continue;
    Part *part = &outline->parts.items[segment->part];
    filled -= part_is_filled(part);
    part->winding += sign * descent;
    filled += part_is_filled(part);
  }
  *work += ray.tested;
  return filled;
}

bool outline_holds_counted(const Outline *outline, Vec point, uint64_t *work) {
  bool held = wind(outline, point, 1, work) > 0;
  /* Puts the winding numbers back to 0, in whichever way is shorter. */
  if (outline->parts.count > FEW_PARTS) {
    wind(outline, point, -1, work);
  } else {
    for (uint32_t i = 0; i < outline->parts.count; i++) outline->parts.items[i].winding = 0;
  }
  return held;
}

bool outline_holds(const Outline *outline, Vec point) {
  uint64_t work = 0;
  return outline_holds_counted(outline, point, &work);
}

Nearest segment_nearest(const Segment *segment, Vec point) {
  double fraction = segment_fraction(segment, point);
  Vec outward = direction(perpendicular(subtract(segment->from, segment->to)));
  Vec offset = subtract(point, fraction == 1 ? segment->to : segment->from);
  if ((fraction == 0 || fraction == 1) && !is_zero(offset))
    return (Nearest){length(offset), direction(offset)};
  double height = dot(offset, outward);
  return (Nearest){fabs(height), height < 0 ? scale(outward, -1) : outward};
}

Nearest outline_nearest_counted(const Outline *outline, Vec point, double reach, uint64_t *work) {
  Nearest nearest = {NEVER, {1, 0}};
  if (reach == NEVER) {
    nearest = segment_nearest(tree_guess_nearest(&outline->walls, point), point);
    reach = nearest.distance;
  }
  TreeSearch search = tree_search(&outline->walls, box_of_point(point), reach);
  for (const Segment *segment; (segment = tree_next(&search));) {
    Nearest candidate = segment_nearest(segment, point);
    if (candidate.distance > search.reach) continue;
    nearest = candidate;
    search.reach = candidate.distance;
  }
  *work += search.tested;
  return nearest;
}

Nearest outline_nearest(const Outline *outline, Vec point, double reach) {
  uint64_t work = 0;
  return outline_nearest_counted(outline, point, reach, &work);
}

double outline_extent(const Outline *outline, Vec point, double limit) {
  const Segments *walls = &outline->walls.segments;
  double extent = box_size(tree_box(&outline->walls)) / 2; /* no circle round the walls is smaller */
  for (uint32_t i = 0; i < walls->count && extent <= limit; i++) {
    extent =
        greater(extent, greater(distance(walls->items[i].from, point), distance(walls->items[i].to, point)));
  }
  return extent;
}
