/* The four edges of the world's box. */
#pragma once

#include "base/vec.h"

enum { EDGE_COUNT = 4 };

typedef struct Edge {
  Vec point;
  Vec normal;    /* inward */
  double across; /* to the opposite edge */
} Edge;

static inline Edge edge_of(const carom_world_options *rules, int index) {
  bool far = index & 2;
  double sign = far ? -1 : 1;
  return (Edge){far ? (Vec){rules->width, rules->height} : (Vec){0, 0},
                index & 1 ? (Vec){0, sign} : (Vec){sign, 0}, index & 1 ? rules->height : rules->width};
}

static inline bool clear_of_edges(const carom_world_options *rules, Circle circle) {
  return lesser(lesser(circle.x, rules->width - circle.x), lesser(circle.y, rules->height - circle.y)) > circle.r;
}

static inline Vec keep_in_range(Vec point) {
  return (Vec){clamp(point.x, -CAROM_MAX_MAGNITUDE, CAROM_MAX_MAGNITUDE),
               clamp(point.y, -CAROM_MAX_MAGNITUDE, CAROM_MAX_MAGNITUDE)};
}

/* The nearest place that the rules allow a circle to be. One that is too big for the box is centred. */
static inline Vec keep_in_bounds(const carom_world_options *rules, Vec point, double r) {
  if (rules->edges != CAROM_EDGES_BOUNCE) return keep_in_range(point);
  Vec margin = {lesser(r, rules->width / 2), lesser(r, rules->height / 2)};
  return (Vec){clamp(point.x, margin.x, rules->width - margin.x), clamp(point.y, margin.y, rules->height - margin.y)};
}
