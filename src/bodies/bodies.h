/* The bodies are stored as a table, with an array for each field. A body's index in these arrays is its
 * "row". Circles take the first rows and outlines take the rest. A body's row can change, but its id does
 * not.
 *
 * A "ball" is a dynamic body: a circle that collisions move. Every other body is kinematic, which means that
 * it keeps its velocity whatever hits it. A kinematic body is a "wall", unless it is a sensor. */
#pragma once

#include "base/validate.h"
#include "bodies/joint_table.h"
#include "bodies/state.h"
#include "geometry/shape.h"

/* The lowest bits of a body's flags hold its BallState. These next bits say what kind of body it is. */
enum {
  KINEMATIC = 1 << 4,
  CONTAINER = 1 << 5,
  SENSOR = 1 << 6,
  DRAGGED = 1 << 7,
  OWN_FORCES = 1 << 8,    /* Its gravity scale or damping is not the default. */
  OWN_TRAITS = 1 << 9,    /* Its mass, restitution, friction, group or mask is not the default. */
  GHOST = 1 << 10,        /* Its group or its mask is 0, so it collides with nothing. */
  JOINTED = 1 << 21,      /* It has a joint. While such a ball is awake, it is always in the solver. */
  MAY_HAVE_ROD = 1 << 22, /* Without this, none of its joints is a rod, which saves searching them. */
};

/* A "mark" is a flag that asks one stage of the step to look at a body. These marks last from one slice to
 * the next. */
enum {
  /* The ball may overlap a wall or another ball, because it was put where it is or has found no room. */
  PLACED = 1 << 11,
  /* The body's spin may be nonzero. */
  SPINNING = 1 << 12,
  /* The ball is slow enough to sleep, and its sleep timer (History.quiet_time) is running. */
  QUIET = 1 << 13,
  /* A script has changed the ball's velocity since the last slice, while the ball was TOUCHING. */
  PUSHED = 1 << 14,
  /* The ball was PUSHED before the last slice. */
  WAS_PUSHED = 1 << 15,
  /* Overlap correction has found no room for the ball, and now leaves it overlapping. */
  CRAMMED = 1 << 16,
};

/* These marks are cleared by the end of each slice. */
enum {
  /* One of the ball's contacts bore a load and has not ended, so the ball stays in the solver. */
  PRESSED = 1 << 17,
  /* The ball's row has been advanced past the start of the slice, to the time in Slice.row_times. */
  UNDERWAY = 1 << 18,
  /* The ball may overlap another, so overlap correction must check it. */
  SUSPECT = 1 << 19,
  /* The ball has too many neighbours, or overlaps too many, so the broad phase has left it out of the grid.
   */
  CROWDED = 1 << 20,
  SLICE_MARKS = PRESSED | UNDERWAY | SUSPECT | CROWDED,
};

/* Traits are the properties that a step seldom reads. They have the same meanings as in carom_body. */
typedef struct Traits {
  double mass, restitution, friction, damping, gravity_scale;
  uint32_t group, mask;
  carom_role role;
  /* The body holds a reference to its outline. */
  Outline *outline;
  /* This is the cosine and sine of an outline's angle. */
  Vec turn;
} Traits;

/* Most bodies share this one record, which saves a sixth of their memory. Any other body owns its traits. */
extern const Traits DEFAULT_TRAITS;

/* History is what the simulation remembers about a ball from one slice to the next. */
typedef struct History {
  /* This measures how far a run of closely spaced impacts has gone. At 1, its impacts begin lasting
   * contacts. */
  float collapse;
  /* This is the number of the slice in which `collapse` was last updated. */
  uint32_t hit_slice;
  /* While the ball is QUIET, this is how long it has been so, in seconds. */
  float quiet_time;
  /* This is its top speed during that time, in radii a second. */
  float quiet_speed;
  /* While the ball is PUSHED, this is the change that the script made to its velocity, in px/s. */
  float push_x, push_y;
} History;

typedef struct Bodies {
  /* The columns have a cleared spare row after `count`, so that a loop may take two rows at a time. The row
   * after the circles is thus either that or an outline, which is KINEMATIC. */
  uint32_t circles, count, capacity;
  double *x, *y, *r, *vx, *vy, *angle, *spin;
  carom_id *ids;
  uint32_t *flags;
  const Traits **traits;
  History *history;
  IdTable id_table;
  JointTable joints;
} Bodies;

/* Returns how many more bodies and joints there may be. */
INLINE uint32_t room_in(const Bodies *bodies) {
  return CAROM_MAX_BODIES - bodies->count - (bodies->joints.all.count - bodies->joints.removed_count);
}

/* Reserves room for `more` new bodies. Returns CAROM_OVER_LIMIT or CAROM_OUT_OF_MEMORY if it cannot. */
carom_status bodies_reserve(Bodies *bodies, uint32_t more);

/* Returns DEFAULT_TRAITS if the traits equal those, and otherwise a copy for one body to own. Returns null if
 * memory runs out. */
const Traits *traits_keep(const Traits *traits);
void traits_release(const Traits *traits);
bool traits_are_equal(const Traits *a, const Traits *b);

/* Adds a body and returns its row. The body has a new id and the default traits, and all else is zero. Room
 * must have been reserved. */
uint32_t bodies_add(Bodies *bodies, bool is_circle);

/* The body must have no joints. */
void bodies_remove(Bodies *bodies, uint32_t row);
void bodies_free(Bodies *bodies);

/* Returns the row of the body with that id, or NONE if there is no such body. */
uint32_t bodies_find(const Bodies *bodies, carom_id id);

/* Moves the circle in row `order[i]` to row i, for every i, and overwrites `order`. `scratch` must have room
 * for one double for each circle. */
void bodies_reorder(Bodies *bodies, uint32_t *order, void *scratch);

/* Returns the body's shape, placed where the body will be after `time` seconds at its present velocity and
 * spin. */
Shape shape_of(const Bodies *bodies, uint32_t row, double time);

/* Turns a body by what its spin gives it in `time` seconds. */
void advance_angle(Bodies *bodies, uint32_t row, double time);

/* Returns a bounding circle of the body at its present position. */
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

/* A ball is a uniform disk, so a tangential impulse changes the velocity of its rim 3 times as much as that
 * of its centre. The rest of the change comes from spin. */
#define RIM_YIELD 3

INLINE bool traits_meet(const Traits *a, const Traits *b) {
  return (a->mask & b->group) && (b->mask & a->group);
}

INLINE bool is_solid_circle(const Bodies *bodies, uint32_t row) {
  return row < bodies->circles && !(bodies->flags[row] & (CONTAINER | SENSOR));
}

INLINE bool is_ball(const Bodies *bodies, uint32_t row) { return !(bodies->flags[row] & KINEMATIC); }

/* Returns whether collisions could not move the body, even if it were not being dragged. */
INLINE bool is_immovable(const Traits *traits) {
  return traits->outline || traits->role != CAROM_SOLID || traits->mass == INFINITY;
}

/* Returns whether two solid circles are joined by a rod. The rod sets their distance, so they never collide.
 */
bool are_tied(const Bodies *bodies, uint32_t a, uint32_t b);

/* Returns whether two bodies may act on each other, as far as their groups and their joints go. */
INLINE bool may_interact(const Bodies *bodies, uint32_t a, uint32_t b) {
  if (!((bodies->flags[a] | bodies->flags[b]) & (OWN_TRAITS | MAY_HAVE_ROD))) return true;
  if (bodies->flags[a] & bodies->flags[b] & MAY_HAVE_ROD && are_tied(bodies, a, b)) return false;
  return traits_meet(bodies->traits[a], bodies->traits[b]);
}
