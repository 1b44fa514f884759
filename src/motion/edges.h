/* These functions test circles against the four edges of the world's box. */
#pragma once

#include "motion/rules.h"

INLINE double distance_to_edge(const Edge *edge, Vec point) {
  return dot(subtract(point, edge->point), edge->normal);
}

INLINE bool edge_bounces(const Edge *edge) { return edge->kind == CAROM_EDGES_BOUNCE; }

INLINE bool has_edge(const Rules *rules, carom_edges kind) {
  for (int i = 0; i < EDGE_COUNT; i++) {
    if (rules->edges[i].kind == kind) return true;
  }
  return false;
}

/* Returns whether a ball of radius r bounces off the edge. A ball that is as wide as the box does not bounce
 * between its sides. */
INLINE bool edge_is_wall(const Edge *edge, double r) { return edge_bounces(edge) && r < edge->widest; }

/* Returns the edge that has the given inward normal. */
INLINE const Edge *edge_facing(const Rules *rules, Vec normal) {
  return &rules->edges[normal.x != 0 ? (normal.x > 0 ? 0 : 2) : (normal.y > 0 ? 1 : 3)];
}

/* Returns whether the circle is clear of every edge that bounces or wraps. */
INLINE bool clear_of_edges(const Rules *rules, Circle circle) {
  Vec room =
      lowest(subtract(centre(circle), rules->interior.low), subtract(rules->interior.high, centre(circle)));
  return room.x > circle.r && room.y > circle.r;
}

/* Returns the nearest position that the edges allow a circle of radius r. A circle that is too big for the
 * box is centred in it. */
INLINE Vec keep_in_bounds(const Rules *rules, Vec point, double r) {
  Box box = rules->enclosure;
  Vec margin = lowest(both(r), scale(subtract(box.high, box.low), 0.5));
  Vec low = multiply(margin, (Vec){edge_bounces(&rules->edges[0]), edge_bounces(&rules->edges[1])});
  Vec high = multiply(margin, (Vec){edge_bounces(&rules->edges[2]), edge_bounces(&rules->edges[3])});
  return confine(point, add(box.low, low), subtract(box.high, high));
}
