/* The four edges of the world's box. */
#pragma once

#include "base/vec.h"

enum { EDGE_COUNT = 4 };

typedef struct Edge {
  Vec point;
  Vec normal;    /* inward */
  double across; /* to the opposite edge */
} Edge;

INLINE Vec size_of(const carom_world_options *rules) { return (Vec){rules->width, rules->height}; }

/* Left, top, right and bottom, in that order. */
INLINE Edge edge_of(const carom_world_options *rules, int index) {
  switch (index) {
  case 0:
    return (Edge){{0, 0}, {1, 0}, rules->width};
  case 1:
    return (Edge){{0, 0}, {0, 1}, rules->height};
  case 2:
    return (Edge){size_of(rules), {-1, 0}, rules->width};
  default:
    return (Edge){size_of(rules), {0, -1}, rules->height};
  }
}

INLINE bool clear_of_edges(const carom_world_options *rules, Circle circle) {
  Vec room = lowest(centre(circle), subtract(size_of(rules), centre(circle)));
  return room.x > circle.r && room.y > circle.r;
}

INLINE Vec keep_in_range(Vec point) {
  return confine(point, both(-CAROM_MAX_MAGNITUDE), both(CAROM_MAX_MAGNITUDE));
}

/* The nearest place that the rules allow a circle to be. One that is too big for the box is centred. */
INLINE Vec keep_in_bounds(const carom_world_options *rules, Vec point, double r) {
  if (rules->edges != CAROM_EDGES_BOUNCE) return keep_in_range(point);
  Vec margin = lowest(both(r), scale(size_of(rules), 0.5));
  return confine(point, margin, subtract(size_of(rules), margin));
}
