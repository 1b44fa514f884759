/* What the solver works on during one slice. */
#pragma once

#include "motion/contacts/cache.h"
#include "motion/walls/kinematics.h"

/* A ball in the solver. Between substeps its row is the truth, since impacts change that. */
typedef struct SolverBody {
  /* The passes over constraints read only these. */
  Vec position, velocity;
  double spin;
  double inverse_mass, inverse_inertia, r;

  Vec acceleration;
  double pull; /* its length */
  /* The warm start: what its constraints with other balls add in a substep, at their present impulses. It is
   * summed here, so that a warm start takes one addition a body, and no pass over the constraints. */
  Vec warm_velocity;
  double warm_spin;

  uint32_t row;
  uint32_t manifold;     /* its place among the manifolds, or NONE */
  uint32_t pair_count;   /* of its constraints with other balls */
  uint32_t loaded_count; /* of those that have lately borne a load */
  uint32_t strain;       /* of its impacts in this substep */
  WallRank riding;       /* while it is JAMMED: the rank of the wall that it moves with */
  bool stays_jammed;     /* It is JAMMED for the rest of the slice. */
  bool on_wall;          /* It has a contact with a wall. */
} SolverBody;

/* How a contact resists sliding and rolling, as shares of its load. */
typedef struct Grip {
  float sliding;
  float rolling; /* px */
  bool rough;    /* True friction acts at the rim and turns a ball. Settling resistance acts at its centre. */
} Grip;

/* A ball that is perched on one round thing or corner gets no resistance that would let it balance there. */
INLINE Grip grip_of(const Rules *rules, Material material, double rolling_radius, bool perched) {
  if (material.friction > 0) {
    double rolling = perched ? 0 : rules->rolling_resistance * rolling_radius;
    return (Grip){(float)material.friction, (float)rolling, true};
  }
  return (Grip){material.restitution < 1 && !perched ? (float)SETTLING_RESISTANCE : 0, 0, false};
}

typedef struct PairConstraint {
  uint32_t a, b;          /* solver bodies */
  Vec impulse;            /* on b, in one substep */
  double reach;           /* the sum of the radii */
  double mass;            /* the reduced mass */
  double load;            /* It is above 0 once the contact has borne a load in this slice. */
  double tangent_impulse; /* of friction: the part of the impulse that has gone into their spins */
  double rolling_impulse; /* on b, in one substep */
  float size;             /* px: the smaller radius */
  float absorbed_speed;
  Grip grip;
  uint32_t contact; /* its index in the cache */
} PairConstraint;

typedef struct WallConstraint {
  Support support; /* as it was at the last update */
  WallImpulse impulse;
  Grip grip;
  bool pressed; /* in this slice */
} WallConstraint;

/* The energy that a ball should have while it glides, as its speed at one place. */
typedef struct Glide {
  bool is_underway;
  Vec start;
  double speed_squared;
} Glide;

/* One ball and the walls that are near it, which are solved together. */
typedef struct WallManifold {
  uint32_t row;
  uint32_t count;
  WallConstraint items[MAX_SUPPORTS];

  /* The last update of its supports. */
  bool is_current;
  Vec updated_at;
  double update_time;
  double safe_travel; /* px: how far it can go from there without a sweep */
  double allowance;   /* px: how deep it may sink into a wall before that is an impact */

  /* What the normal impulses add to its velocity. The warm start repeats this sum, and not its parts: in a
   * narrow wedge those are huge, and cancel only while the normals stay just as they were. */
  Vec normal_change;

  /* All that the walls have added to its velocity and spin in this substep. */
  Vec change;
  double spin_change;

  Glide glide;
} WallManifold;
