/* What is configured: the world's options in the form that a step reads, and what they make of each body. */
#pragma once

#include "bodies/bodies.h"

enum { EDGE_COUNT = 4 };

/* It stands for an edge where a row is expected. */
enum { EDGE = INT32_MAX };

/* An edge is a whole line, so it goes on past an open neighbour. */
typedef struct Edge {
  carom_edges kind;
  Vec point;
  Vec normal;    /* inward */
  double across; /* to the opposite edge */
  double widest; /* A ball of this radius has no room between it and the opposite edge. NEVER unless both
                    bounce. */
} Edge;

typedef struct Rules {
  Vec size, gravity;
  double restitution, friction, rolling_resistance, damping;
  carom_collisions collisions;
  uint32_t seed;
  bool sleep;
  Edge edges[EDGE_COUNT]; /* left, top, right and bottom */
  Box enclosure;          /* up to the edges that bounce, and as far as coordinates go elsewhere */
  Box interior;           /* the same, up to the edges that bounce or wrap */
} Rules;

Rules rules_of(const carom_world_options *options);

/* A pair takes the lower of each. */
typedef struct Material {
  double restitution, friction;
} Material;

INLINE double own_or_world(double own, double world) { return own == CAROM_FROM_WORLD ? world : own; }

INLINE Material material_of(const Rules *rules, const Bodies *bodies, uint32_t row) {
  if (!(bodies->flags[row] & OWN_TRAITS)) return (Material){rules->restitution, rules->friction};
  const Traits *traits = bodies->traits[row];
  return (Material){own_or_world(traits->restitution, rules->restitution),
                    own_or_world(traits->friction, rules->friction)};
}

/* `other` is a row or EDGE. At an edge, the ball's own material decides. */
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

/* Whether a ball is deflected by another body. */
INLINE bool collides_with(const Rules *rules, const Bodies *bodies, uint32_t ball, uint32_t other) {
  if (bodies->flags[other] & SENSOR || !groups_meet(bodies, ball, other)) return false;
  return rules->collisions != CAROM_COLLISIONS_NONE || !is_solid_circle(bodies, other);
}

/* A ball's energy of speed and spin, and its potential energy above the box's lowest corner. */
double energy_of(const Rules *rules, const Bodies *bodies, uint32_t row);
