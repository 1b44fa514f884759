/* What stands behind a carom_world. */
#pragma once

#include "motion/motion.h"

typedef struct Links {
  uint32_t *a, *b;
  double *distance;
  uint32_t count, capacity;
} Links;

/* A centre, in the whole units of path data. */
typedef struct Dot {
  int32_t x, y;
  uint32_t first_path; /* of its tile */
} Dot;

typedef struct carom_world {
  Motion motion;

  /* Answers to questions, which never bear on the motion. */
  Grid grid;         /* for whichever question was asked last */
  bool grid_current; /* it holds each body's present bound, by row */
  ARRAY(carom_id) ids;
  ARRAY(carom_id) contact_a, contact_b;
  Links links;
  ARRAY(uint32_t) next_link;
  ARRAY(Dot) dots;
  ARRAY(char) text;
  Events sorted_events;
  Heap event_order;
} World;

INLINE bool optional_point_is_valid(const carom_point *point) {
  return !point || (in_range(point->x) && in_range(point->y));
}

/* To be called by all that changes a body or a rule. */
INLINE void note_change(World *world) {
  world->grid_current = false;
  world->motion.resting = false;
  world->motion.changed = true;
}

/* Takes the grid over for another use, with this many items. False if there is no memory. */
INLINE bool claim_grid(World *world, uint32_t count) {
  world->grid_current = false;
  return grid_resize(&world->grid, count);
}

/* Makes the grid current. False if there is no memory. */
bool index_bodies(World *world);

/* Adds a valid body, for which room is reserved. It takes over the traits, which must be the body's. */
carom_id insert_body(World *world, const carom_body *body, const Traits *traits);
