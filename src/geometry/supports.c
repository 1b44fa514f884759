#include "geometry/supports.h"

/* The cosine between two normals above which they are one and the same. */
#define SAME_NORMAL 0.99999

/* Of its distance: a corner that stands out from a flat wall by less than this is flush with it. */
#define FLUSH 1e-6

/* A corner that is flush with a flat wall, such as at the seam of two tiles, must not trip a sliding ball. */
static bool makes_needless(const Support *nearer, const Support *other) {
  if (nearer->distance > other->distance || !is_zero(subtract(nearer->velocity, other->velocity)))
    return false;
  double cosine = dot(nearer->normal, other->normal);
  double standing_out = nearer->distance - other->distance * cosine;
  bool flush = nearer->surface == FLAT && other->surface == CORNER && standing_out <= FLUSH * other->distance;
  return flush || cosine > SAME_NORMAL;
}

void supports_add(Supports *supports, Support added) {
  Support *items = supports->items;
  for (uint32_t i = 0; i < supports->count; i++) {
    if (makes_needless(&items[i], &added)) return;
  }
  uint32_t kept = 0;
  uint32_t farthest = 0;
  for (uint32_t i = 0; i < supports->count; i++) {
    if (makes_needless(&added, &items[i])) continue;
    items[kept] = items[i];
    if (items[kept].distance > items[farthest].distance) farthest = kept;
    kept++;
  }
  if (kept < MAX_SUPPORTS) {
    items[kept++] = added;
  } else if (added.distance < items[farthest].distance) {
    items[farthest] = added;
  }
  supports->count = kept;
}

/* Whether a segment has an end at the corner, and comes nearer to the point from there. */
static bool leads_nearer(const Segment *segment, Vec corner, Vec point) {
  Vec along = subtract(segment->to, segment->from);
  double approach = dot(along, subtract(point, corner));
  return (approach > 0 && is_zero(subtract(segment->from, corner))) ||
         (approach < 0 && is_zero(subtract(segment->to, corner)));
}

/* Whether the wall only goes on at an end of a segment. Most segments follow each other in their array. */
static bool goes_on_nearer(const Segments *walls, const Segment *segment, Vec corner, Vec point) {
  size_t index = (size_t)(segment - walls->items);
  return leads_nearer(&walls->items[(index + 1) % walls->count], corner, point) ||
         leads_nearer(&walls->items[(index + walls->count - 1) % walls->count], corner, point);
}

uint32_t supports_add_shape(Supports *supports, const Shape *shape, Vec velocity, uint32_t owner, Vec point,
                            double reach) {
  if (!shape->outline) {
    Nearest nearest = shape_nearest(shape, point, reach);
    Surface surface = shape->hollow && shape_holds(shape, point) ? HOLLOW : ROUND;
    if (nearest.distance <= reach)
      supports_add(supports, (Support){nearest.normal, nearest.distance, velocity, surface, owner});
    return 1;
  }

  const SegmentTree *walls = &shape->outline->walls;
  Vec local = to_local(shape, point);
  TreeSearch search = tree_search(walls, box_of_point(local), reach);
  for (const Segment *segment; (segment = tree_next(&search));) {
    double fraction = segment_fraction(segment, local);
    bool at_end = fraction == 0 || fraction == 1;
    if (at_end && goes_on_nearer(&walls->segments, segment, segment_point(segment, fraction), local))
      continue;
    Nearest nearest = segment_nearest(segment, local);
    if (nearest.distance > reach) continue;
    Vec normal = rotate(nearest.normal, shape->turn);
    supports_add(supports, (Support){normal, nearest.distance, velocity, at_end ? CORNER : FLAT, owner});
  }
  return search.tested;
}
