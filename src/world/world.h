/* The struct behind a carom_world, and the helpers that the files of the API share. */
#pragma once

#include "draw/link_paths.h"
#include "motion/motion.h"
#include "world/tween.h"

typedef struct Links {
  uint32_t *a, *b;
  double *distance;
  uint32_t count, capacity;
} Links;

typedef struct carom_world {
  Motion motion;

  /* The rest holds the results of queries, and never affects the motion. */
  Grid grid;         /* Each query may fill it for its own use. */
  bool grid_current; /* It is true while the grid holds each body's present bound, by row. */
  ARRAY(carom_id) ids;
  ARRAY(carom_id) contact_a, contact_b;
  Links links;
  ARRAY(carom_id) link_blockers;
  LinkPaths link_paths;
  ARRAY(double) looks; /* It holds the column of radii, and then that of opacities. */
  Bytes snapshot;
  Tween tween;
  Events sorted_events;
  Heap order; /* It sorts a result, and is empty between calls. */
} World;

INLINE bool optional_point_is_valid(const carom_point *point) {
  return !point || (in_range(point->x) && in_range(point->y));
}

/* Every call that changes a body or an option must call this. */
INLINE void note_change(World *world) {
  world->motion.resting = false;
  world->motion.changed = true;
}

/* Takes the grid over for another use, with this many items. Returns false if memory runs out. */
INLINE bool claim_grid(World *world, uint32_t count) {
  world->grid_current = false;
  return grid_resize(&world->grid, count);
}

/* Indexes every body in the grid, unless it is current. Returns false if memory runs out. */
bool index_bodies(World *world);

/* A call that moves or resizes a body, adds a row or removes one must call one of these afterwards, or else
 * clear `grid_current`. */
void reindex_row(World *world, uint32_t row);
void index_last_row(World *world);
void unindex_removed_row(World *world, uint32_t row);

/* Checks what every call on one body checks, and finds its row. */
carom_status find_body(const World *world, carom_id id, bool arguments_are_valid, uint32_t *row);

/* Adds a valid body, for which room has been reserved. The traits must be the body's, and it takes ownership
 * of them. */
carom_id insert_body(World *world, const carom_body *body, const Traits *traits);

/* Wakes whatever might have leant on a body that has changed, or might be in its way. */
void unsettle(World *world, uint32_t row);

/* Sets a body's velocity, angle and spin. */
void write_motion(Bodies *bodies, uint32_t row, const carom_body *body);

/* Puts a ball at a new position, as carom_world_set would. */
void move_ball(World *world, uint32_t row, Vec position);

/* Makes a body kinematic for a drag, or undoes that. */
void set_dragged(World *world, uint32_t row, bool dragged);

void remove_joints_of(World *world, carom_id body);
