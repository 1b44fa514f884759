/* Rules are the world's options, in the form that a step reads. The functions here combine them with a body's
 * own traits. */
#pragma once

#include "bodies/bodies.h"

enum { EDGE_COUNT = 4 };

/* EDGE takes the place of a row when a ball meets an edge of the box and not a body. */
enum { EDGE = INT32_MAX };

/* An edge is an infinite line, so it continues past a neighbouring edge that is open. */
typedef struct Edge {
  carom_edges kind;
  Vec point;
  /* The normal points into the box. */
  Vec normal;
  /* This is the distance to the opposite edge. */
  double across;
  /* A ball of this radius or more has no room between this edge and the opposite one. It is NEVER unless both
   * edges bounce. */
  double widest;
} Edge;

typedef struct Rules {
  Vec size, gravity;
  double restitution, friction, rolling_resistance, damping;
  carom_collisions collisions;
  uint32_t seed;
  bool sleep;
  /* The edges are in the order left, top, right, bottom. */
  Edge edges[EDGE_COUNT];
  /* This box ends at the edges that bounce. On any other side it extends to the limit of the coordinates. */
  Box enclosure;
  /* This box is the same, except that it also ends at the edges that wrap. */
  Box interior;
} Rules;

Rules rules_of(const carom_world_options *options);

/* A pair of bodies uses the lower restitution and the lower friction. */
typedef struct Material {
  double restitution, friction;
} Material;

INLINE bool is_lossy(Material material) { return material.restitution < 1 || material.friction > 0; }

INLINE double own_or_world(double own, double world) { return own == CAROM_FROM_WORLD ? world : own; }

INLINE Material material_of(const Rules *rules, const Bodies *bodies, uint32_t row) {
  if (!(bodies->flags[row] & OWN_TRAITS)) return (Material){rules->restitution, rules->friction};
  const Traits *traits = bodies->traits[row];
  return (Material){own_or_world(traits->restitution, rules->restitution),
                    own_or_world(traits->friction, rules->friction)};
}

/* `other` is a row or EDGE. At an edge, the ball's own material is used. */
INLINE Material material_between(const Rules *rules, const Bodies *bodies, uint32_t row, uint32_t other) {
  Material own = material_of(rules, bodies, row);
  if (other == EDGE) return own;
  Material others = material_of(rules, bodies, other);
  return (Material){lesser(own.restitution, others.restitution), lesser(own.friction, others.friction)};
}

INLINE Vec gravity_on(const Rules *rules, const Bodies *bodies, uint32_t row) {
  if (!(bodies->flags[row] & OWN_FORCES)) return rules->gravity;
  return scale(rules->gravity, bodies->traits[row]->gravity_scale);
}

INLINE double damping_of(const Rules *rules, const Bodies *bodies, uint32_t row) {
  if (!(bodies->flags[row] & OWN_FORCES)) return rules->damping;
  return own_or_world(bodies->traits[row]->damping, rules->damping);
}

/* Returns whether the other body can deflect the ball. */
INLINE bool collides_with(const Rules *rules, const Bodies *bodies, uint32_t ball, uint32_t other) {
  if (bodies->flags[other] & SENSOR || !may_interact(bodies, ball, other)) return false;
  return rules->collisions != CAROM_COLLISIONS_NONE || !is_solid_circle(bodies, other);
}

/* Returns a ball's kinetic energy, including spin, plus its potential energy above the box's lowest
 * corner. */
double energy_of(const Rules *rules, const Bodies *bodies, uint32_t row);
