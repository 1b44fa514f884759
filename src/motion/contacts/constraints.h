/* These are the bodies and constraints that the solver works on during one slice. */
#pragma once

#include "motion/contacts/cache.h"
#include "motion/walls/kinematics.h"

/* This is added to a constraint's distance, in px, so that two ends on one point do not divide by 0. */
#define TINY 1e-150

/* A SolverBody is the solver's copy of a ball. Between substeps the ball's row is authoritative, because
 * impacts change the row. */
typedef struct SolverBody {
  /* The passes over the pairs read only this first group of fields. */
  Vec position, velocity;
  double spin, inverse_mass;

  Vec acceleration;
  /* The ball would have this velocity in the present substep if nothing touched it. */
  Vec free_velocity;
  /* The warm start is the velocity and spin that the ball's pairs and joints add in one substep,
   * at their present impulses. Keeping the sum here makes a warm start one addition for each body, with no
   * pass over the constraints. */
  Vec warm_velocity;
  double warm_spin;
  uint32_t row;

  /* This is the index of the ball's wall manifold, or NONE. */
  uint32_t manifold;
  double inverse_inertia, r;
  /* This is the magnitude of the ball's pull, which includes that of its joints. */
  double pull;
  /* The ball has this many constraints with other balls. */
  uint32_t pair_count;
  /* This many of those have recently borne a load. */
  uint32_t loaded_count;
  /* This is a weighted count of its impacts in this substep. See JAM_HITS. */
  uint32_t strain;
  /* While the ball is JAMMED, it moves with a wall of this rank. */
  WallRank riding;
  /* The ball stays JAMMED for the rest of the slice. */
  bool stays_jammed;
  /* The ball has a contact with a wall. */
  bool on_wall;
  /* The ball has come from flight, so its velocity is not yet that of a substep. See stagger.h. */
  bool was_flying;
  uint32_t joint_count;
  /* This is the summed stiffness of the ball's springs, in units of its mass over the square of a substep. */
  float spring_stiffness;
  /* This is how much the last substep but one changed the ball's velocity, in px/s. */
  float earlier_change;
} SolverBody;

/* A Grip holds the coefficients with which a contact resists sliding and rolling. Each is multiplied by the
 * contact's load, which is its normal impulse. */
typedef struct Grip {
  float sliding;
  float rolling; /* px */
  /* A "rough" contact has true friction, which acts at the rim and spins the ball. Any other contact has only
   * settling resistance, which acts at the centre. */
  bool rough;
} Grip;

/* A ball is "perched" if it rests on just one round surface or corner. It then gets no rolling or settling
 * resistance, since either would let it balance there. */
INLINE Grip grip_of(const Rules *rules, Material material, double rolling_radius, bool perched) {
  if (material.friction > 0) {
    double rolling = perched ? 0 : rules->rolling_resistance * rolling_radius;
    return (Grip){(float)material.friction, (float)rolling, true};
  }
  return (Grip){material.restitution < 1 && !perched ? (float)SETTLING_RESISTANCE : 0, 0, false};
}

/* The rest of a constraint between two balls is in its WidePair. */
typedef struct PairConstraint {
  /* These are indices of solver bodies. */
  uint32_t a, b;
  /* This is the index of the contact in the cache. */
  uint32_t contact;
  /* This is the smaller radius, in px. */
  float size;
  /* The solver absorbs approaches up to this speed. See lifetime.h. */
  float absorbed_speed;
} PairConstraint;

typedef struct JointConstraint {
  /* These are indices of solver bodies. If one end of the joint cannot move, that is `b`, and it is NONE. */
  uint32_t a, b;
  /* This impulse acts on a in one substep. */
  Vec impulse;
  /* An end that cannot move is here at the start of the slice, and has this velocity. */
  Vec anchor, anchor_velocity;
  /* See axes_of. */
  Vec axes;
  double length;
  /* This is the reduced mass, of the shares of its balls that this joint moves. */
  double mass;
  /* These are a spring's own stiffness and damping coefficient. */
  double stiffness, damping;
  /* A spring's impulse is the sum of its speed times `damper` and its stretch times `spring`, negated. */
  double damper, spring;
  /* A stretch is measured against this length, in px. */
  double size;
  bool is_spring, is_rope;
  /* This is the index of the joint in its table. */
  uint32_t joint;
} JointConstraint;

typedef struct WallConstraint {
  /* The support dates from the manifold's last update. */
  Support support;
  WallImpulse impulse;
  Grip grip;
  /* The contact has borne a load in this slice. */
  bool pressed;
} WallConstraint;

/* A Glide records the energy that a gliding ball should keep, as its squared speed at the position `start`.
 * See glide.h. */
typedef struct Glide {
  bool is_underway;
  Vec start;
  double speed_squared;
} Glide;

/* A manifold holds the constraints between one ball and the walls near it, which are solved together. */
typedef struct WallManifold {
  uint32_t row;
  uint32_t count;
  WallConstraint items[MAX_SUPPORTS];

  /* These fields describe the last update of the manifold's supports. */
  bool is_current;
  Vec updated_at;
  double update_time;
  /* The ball can travel this far from `updated_at`, in px, before its path needs a sweep. */
  double safe_travel;
  /* The ball may sink this deep into a wall, in px, before that counts as an impact. */
  double allowance;

  /* This is the total change in velocity from the normal impulses. The warm start reapplies this sum and not
   * the separate impulses. In a narrow wedge those are huge, and they cancel only while the normals stay
   * exactly as they were. */
  Vec normal_change;

  /* These are the total changes that the walls have made to the ball's velocity and spin in this substep. */
  Vec change;
  double spin_change;

  Glide glide;
} WallManifold;
