/* The table of bodies. Circles have the first rows and outlines the rest; ids stay put as rows move.
 *
 * A ball is a circle that collisions move. Every other body is kinematic: it keeps its velocity whatever
 * meets it. A kinematic body is a wall, unless it is a sensor. */
#pragma once

#include "base/validate.h"
#include "bodies/state.h"
#include "geometry/shape.h"

/* A body's flags hold its BallState in the lowest bits, and above those, what kind of body it is. */
enum {
  KINEMATIC = 1 << 4,
  CONTAINER = 1 << 5,
  SENSOR = 1 << 6,
  DRAGGED = 1 << 7,
  OWN_FORCES = 1 << 8, /* Its gravity or damping is not the world's. */
  OWN_TRAITS = 1 << 9, /* Its mass, restitution, friction or groups are not the default. */
  GHOST = 1 << 10,     /* Its group or its mask is 0, so it meets nothing. */
};

/* Marks ask one stage of the step to look at a body. These last from one slice to the next. */
enum {
  PLACED = 1 << 11,     /* It may be in a wall or a ball: it was put where it is, or has found no room. */
  SPINNING = 1 << 12,   /* Its spin may not be 0. */
  QUIET = 1 << 13,      /* Its quiet time is running. */
  PUSHED = 1 << 14,     /* A script has changed its velocity since the last slice, while it was TOUCHING. */
  WAS_PUSHED = 1 << 15, /* The same was true before the last slice. */
  CRAMMED = 1 << 16,    /* Moving it has made no room, so it is left overlapping. */
};

/* These are gone by the end of each slice. */
enum {
  PRESSED = 1 << 17,  /* A contact that bore a load goes on, so it stays in the solver. */
  UNDERWAY = 1 << 18, /* Its row holds for a time after the start of the slice. */
  SUSPECT = 1 << 19,  /* It may overlap another ball. */
  CROWDED = 1 << 20,  /* Too many balls are near it, so it is out of the index. */
  SLICE_MARKS = PRESSED | UNDERWAY | SUSPECT | CROWDED,
};

/* What a step seldom reads, with the same meanings as in carom_body. */
typedef struct Traits {
  double mass, restitution, friction, damping, gravity_scale;
  uint32_t group, mask;
  carom_role role;
  Outline *outline; /* The body has a hold on it. */
  Vec turn;         /* of an outline: the cosine and sine of its angle */
} Traits;

/* Most bodies share these, which takes a sixth off their memory. Any other body owns its traits. */
extern const Traits DEFAULT_TRAITS;

/* What steps remember of a ball. */
typedef struct History {
  float collapse;       /* how far a run of ever closer impacts has gone; at 1, its contacts last */
  uint32_t hit_slice;   /* the number of the slice that last added to that */
  float quiet_time;     /* s, while it is QUIET */
  float quiet_speed;    /* radii a second: its top speed in that time */
  float push_x, push_y; /* px/s, while it is PUSHED: the change in its velocity */
} History;

/* An id is a generation above a slot's index. */
typedef struct Slot {
  carom_id id;  /* the next to give out, if the slot is free */
  uint32_t row; /* the next free slot, if it is */
} Slot;

typedef struct Bodies {
  uint32_t circles, count, capacity;
  double *x, *y, *r, *vx, *vy, *angle, *spin;
  carom_id *ids;
  uint32_t *flags;
  const Traits **traits;
  History *history;
  ARRAY(Slot) slots;
  uint32_t free_slot; /* 0 if there is none: slot 0 is never used, so that no id is 0 */
} Bodies;

/* Makes sure that this many more can be added. */
carom_status bodies_reserve(Bodies *bodies, uint32_t more);

/* Gives DEFAULT_TRAITS if they are equal, or else a copy for one body to own. Null if there is no memory. */
const Traits *traits_keep(const Traits *traits);
void traits_release(const Traits *traits);
bool traits_are_equal(const Traits *a, const Traits *b);

/* Gives the row of a new body, zeroed but for its id and its default traits. Room must have been reserved. */
uint32_t bodies_add(Bodies *bodies, bool is_circle);
void bodies_remove(Bodies *bodies, uint32_t row);
void bodies_free(Bodies *bodies);

/* NONE if there is no such body. */
uint32_t bodies_find(const Bodies *bodies, carom_id id);

/* Moves each circle from row `order[i]` to row i. `scratch` has room for a double a circle. */
void bodies_reorder(Bodies *bodies, uint32_t *order, void *scratch);

/* The body as a shape, after it has kept its velocity for `time`. */
Shape shape_of(const Bodies *bodies, uint32_t row, double time);

/* A circle that holds the body where it is now. */
Circle bound_of(const Bodies *bodies, uint32_t row);

INLINE Vec position_of(const Bodies *bodies, uint32_t row) { return vec(bodies->x[row], bodies->y[row]); }
INLINE Vec velocity_of(const Bodies *bodies, uint32_t row) { return vec(bodies->vx[row], bodies->vy[row]); }

INLINE void set_position(Bodies *bodies, uint32_t row, Vec position) {
  bodies->x[row] = position.x;
  bodies->y[row] = position.y;
}

INLINE void set_velocity(Bodies *bodies, uint32_t row, Vec velocity) {
  bodies->vx[row] = velocity.x;
  bodies->vy[row] = velocity.y;
}

INLINE BallState state_of(const Bodies *bodies, uint32_t row) { return bodies->flags[row] & ANY_STATE; }

INLINE void change_state(Bodies *bodies, uint32_t row, BallState state) {
  VALIDATE(!(bodies->flags[row] & KINEMATIC) && is_legal_change(state_of(bodies, row), state));
  bodies->flags[row] = (bodies->flags[row] & ~(uint32_t)ANY_STATE) | state;
}

INLINE void clear_flags(Bodies *bodies, uint32_t row, uint32_t flags) { bodies->flags[row] &= ~flags; }

INLINE double mass_of(const Bodies *bodies, uint32_t row) {
  double mass = bodies->flags[row] & OWN_TRAITS ? bodies->traits[row]->mass : CAROM_MASS_FROM_AREA;
  return mass == CAROM_MASS_FROM_AREA ? PI * square(bodies->r[row]) : mass;
}

/* A ball is a uniform disk, so a push along its rim changes the rim's speed this many times as much as its
 * centre's. The rest of that change is spin. */
#define RIM_YIELD 3

INLINE bool traits_meet(const Traits *a, const Traits *b) {
  return (a->mask & b->group) && (b->mask & a->group);
}

INLINE bool groups_meet(const Bodies *bodies, uint32_t a, uint32_t b) {
  if (!((bodies->flags[a] | bodies->flags[b]) & OWN_TRAITS)) return true;
  return traits_meet(bodies->traits[a], bodies->traits[b]);
}

INLINE bool is_solid_circle(const Bodies *bodies, uint32_t row) {
  return row < bodies->circles && !(bodies->flags[row] & (CONTAINER | SENSOR));
}
