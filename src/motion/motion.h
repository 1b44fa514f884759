/* The state that the stages of a step share. step.c runs the stages, and says how they fit together. */
#pragma once

#include "base/pair_map.h"
#include "base/random.h"
#include "index/grid.h"
#include "motion/bodies.h"
#include "motion/tolerances.h"

/* A ball's progress through a slice. Forecasts are numbered as they are made, so a number is also a date. */
typedef struct Flight {
  double time; /* at which its row holds */
  float strain;
  uint32_t planned; /* its own forecasts from before this are void; NONE while it waits to plan */
  uint32_t changed; /* and so are others' forecasts about it from before this */
  uint32_t member;  /* its place in the solver, or 0 */
} Flight;

/* Stand-ins for a row in a forecast. */
enum { EDGE = INT32_MAX, HORIZON = INT32_MAX - 1 };

/* What a ball will meet next, unless something changes its course first. */
typedef struct Forecast {
  uint32_t row;
  uint32_t other; /* a row, EDGE, or HORIZON: the end of the stretch that was searched */
  Vec normal;     /* of a wall or an edge, towards the ball */
} Forecast;

/* A ball or a wall in the solver. */
typedef struct Member {
  Vec velocity;
  Vec moved; /* since the start of the slice */
  Vec fall;  /* acceleration */
  double inverse_mass;
  uint32_t row;    /* NONE for a wall */
  uint32_t parent; /* towards the root of its island */
  bool pushed;
  bool lossy;    /* it was pushed by something other than one still, elastic wall */
  bool restless; /* of a root: something in the island is not ready to sleep */
} Member;

/* The member that stands for everything that is still. */
enum { GROUND = 0 };

typedef struct Contact {
  uint32_t a, b;  /* members; a is the wall, if there is one */
  Vec normal;     /* from a to b, at the start of the slice */
  double gap;     /* at the start of the slice */
  double mass;    /* that an impulse along the normal acts on */
  double impulse; /* in one substep */
  double total;   /* of the impulses in the slice */
  union {
    double allowance; /* between balls, px */
    double bend;      /* at a wall: see Support */
  };
  float friction;
  uint32_t memory; /* its entry in `forces` */
} Contact;

typedef ARRAY(Contact) Contacts;

typedef struct Drag {
  carom_id id;
  Vec target;
} Drag;

typedef struct Repulsion {
  Circle area;
  double strength;
} Repulsion;

typedef ARRAY(carom_event) Events;

enum { ALARM_COUNT = 256 };

typedef struct Motion {
  carom_world_options rules;
  Bodies bodies;
  Random random;
  ARRAY(Drag) drags;
  ARRAY(Repulsion) repulsions;
  bool rearranged; /* a wall or a rule has changed, so every ball must look again at where it stands */

  /* What the last step did. */
  Events events; /* hits in time order, with sensors' events among them in no order */
  carom_stats stats;
  bool out_of_memory;

  /* What slices remember. */
  uint32_t slice;       /* counts them */
  PairMap forces;       /* of lasting contacts, stamped with the slice */
  uint32_t forces_kept; /* how many were live at the last clear-out */
  PairMap sensed;       /* a sensor and a circle in it: until when that is known, stamped 1 while it holds */
  bool alarms[ALARM_COUNT]; /* the islands to wake, by a hash: a clash only wakes one more */
  bool alarmed;

  /* The current slice. */
  double start, duration; /* s; the start counts from the start of the step */
  double stride;          /* px: how far ahead a fast ball looks, about the space between balls */
  double work, work_limit;
  uint32_t any_flags; /* those that any body had at its start; once all have landed, at its end too */
  bool colliding;     /* whether balls meet each other */
  bool walls_move;
  bool sensing_cut_short;
  Grid balls;    /* items are rows */
  Grid fixtures; /* items are places in `fixture_rows` */
  ARRAY(uint32_t) fixture_rows;
  ARRAY(Flight) flights;
  ARRAY(uint32_t) watched; /* balls that are awake and near a wall, or fast, or slow, or unusual */
  ARRAY(Forecast) forecasts;
  Heap agenda; /* forecasts by time */
  ARRAY(Member) members;
  Contacts contacts, wall_contacts;
  ARRAY(uint32_t) suspects;
  ARRAY(Vec) separated;
  Heap crossings;
} Motion;

/* Notes a failed allocation, and passes the result on. */
INLINE bool allocated(Motion *motion, bool succeeded) {
  motion->out_of_memory |= !succeeded;
  return succeeded;
}

INLINE bool exhausted(const Motion *motion) { return motion->work > 2 * motion->work_limit; }

INLINE Vec gravity_of(const Motion *motion) {
  return (Vec){motion->rules.gravity_x, motion->rules.gravity_y};
}

INLINE Vec fall_of(const Motion *motion, uint32_t row) {
  if (!(motion->bodies.flags[row] & OWN_FORCES)) return gravity_of(motion);
  return scale(gravity_of(motion), motion->bodies.traits[row].gravity_scale);
}

INLINE double damping_of(const Motion *motion, uint32_t row) {
  double own = motion->bodies.traits[row].damping;
  return own == CAROM_FROM_WORLD ? motion->rules.damping : own;
}

INLINE double restitution_of(const Motion *motion, uint32_t row) {
  double own =
      motion->bodies.flags[row] & OWN_TRAITS ? motion->bodies.traits[row].restitution : CAROM_FROM_WORLD;
  return own == CAROM_FROM_WORLD ? motion->rules.restitution : own;
}

/* `other` is a row or EDGE. */
INLINE double restitution_between(const Motion *motion, uint32_t row, uint32_t other) {
  return lesser(restitution_of(motion, row), other == EDGE ? 1 : restitution_of(motion, other));
}

INLINE Vec wall_velocity(const Motion *motion, uint32_t wall) {
  return wall == EDGE ? (Vec){0, 0} : velocity_of(&motion->bodies, wall);
}

INLINE carom_id id_of(const Motion *motion, uint32_t row) {
  return row == EDGE ? 0 : motion->bodies.ids[row];
}
