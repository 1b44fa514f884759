/* The table of bodies. Circles have the first rows and outlines the rest; ids stay put as rows move.
 *
 * A "ball" is a circle that hits deflect. Every other body is a "fixture": a "wall", or a sensor. */
#pragma once

#include "geometry/shape.h"

enum {
  /* What the body is. */
  FIXED = 1 << 0, /* a fixture */
  CONTAINER = 1 << 1,
  SENSOR = 1 << 2,
  DRAGGED = 1 << 3,
  OWN_FORCES = 1 << 4, /* its gravity or damping is not the world's */
  OWN_TRAITS = 1 << 5, /* its mass, restitution or groups are not the default, so a hit must read them */

  /* What one slice leaves for the next. */
  PLACED = 1 << 6,  /* it did not fly to where it is, and may be in a wall */
  PRESSED = 1 << 7, /* a lasting contact pushed on it */
  JAMMED = 1 << 8,  /* it was held, so its contacts are for the solver whatever their speed */
  QUIET = 1 << 9,   /* its quiet time is running */
  ASLEEP = 1 << 10,
  WOKEN = 1 << 11,

  /* Within a slice. */
  LEANING = 1 << 12,  /* contacts bear its weight, so it does not fall; always set while it sleeps */
  GUIDED = 1 << 13,   /* it follows the solver's chord instead of its own velocity */
  HELD = 1 << 14,     /* it stays put, and keeps its velocity for the next slice */
  UNDERWAY = 1 << 15, /* its row holds for its flight's time, not for the start of the slice */
  SUSPECT = 1 << 16,  /* it is waiting to be checked for overlaps */
};

/* What only an outline has. */
typedef struct Pose {
  Outline *outline;
  double angle;
  Vec turn;
} Pose;

/* What a step seldom reads, with the same meanings as in carom_body. */
typedef struct Traits {
  double mass, restitution, damping, gravity_scale;
  uint32_t group, mask;
  Pose *pose;
  union {
    float quiet_time; /* s, while QUIET */
    uint32_t island;  /* while ASLEEP */
  };
  float load; /* the most mass that it has lately borne */
  carom_role role;
} Traits;

/* An id is a generation above a slot's index. */
typedef struct Slot {
  carom_id id;  /* the next to give out, if the slot is free */
  uint32_t row; /* the next free slot, if it is */
} Slot;

typedef struct Bodies {
  uint32_t circles, count, capacity;
  double *x, *y, *r, *vx, *vy;
  carom_id *ids;
  uint32_t *flags;
  Traits *traits;
  ARRAY(Slot) slots;
  uint32_t free_slot; /* 0 if there is none: slot 0 is never used, so that no id is 0 */
} Bodies;

/* Makes sure that this many more can be added. */
carom_status bodies_reserve(Bodies *bodies, uint32_t more);

/* Gives the row of a new body, zeroed but for its id. Room must have been reserved. */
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

INLINE Vec position_of(const Bodies *bodies, uint32_t row) { return (Vec){bodies->x[row], bodies->y[row]}; }
INLINE Vec velocity_of(const Bodies *bodies, uint32_t row) { return (Vec){bodies->vx[row], bodies->vy[row]}; }

INLINE void set_position(Bodies *bodies, uint32_t row, Vec position) {
  bodies->x[row] = position.x;
  bodies->y[row] = position.y;
}

INLINE void set_velocity(Bodies *bodies, uint32_t row, Vec velocity) {
  bodies->vx[row] = velocity.x;
  bodies->vy[row] = velocity.y;
}

INLINE double mass_of(const Bodies *bodies, uint32_t row) {
  double mass = bodies->flags[row] & OWN_TRAITS ? bodies->traits[row].mass : CAROM_MASS_FROM_AREA;
  return mass == CAROM_MASS_FROM_AREA ? PI * square(bodies->r[row]) : mass;
}

INLINE bool traits_meet(const Traits *a, const Traits *b) {
  return (a->mask & b->group) && (b->mask & a->group);
}

INLINE bool groups_meet(const Bodies *bodies, uint32_t a, uint32_t b) {
  if (!((bodies->flags[a] | bodies->flags[b]) & OWN_TRAITS)) return true;
  return traits_meet(&bodies->traits[a], &bodies->traits[b]);
}

INLINE bool is_solid_circle(const Bodies *bodies, uint32_t row) {
  return row < bodies->circles && !(bodies->flags[row] & (CONTAINER | SENSOR));
}
