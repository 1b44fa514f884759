/* An Occupancy holds the circles that have been placed so far, and finds those near a point.
 *
 * The grid cannot serve here, since it is built from all of its circles at once. This is a k-d tree that
 * grows a circle at a time. Its cells are cut in half whatever they hold, so the order of insertion does not
 * unbalance it. */
#pragma once

#include "layout/job.h"

typedef struct Occupant {
  Circle circle;
  /* This is the next occupant of the same leaf, or NONE. */
  uint32_t next;
} Occupant;

typedef struct OccupancyNode {
  /* This encloses the circles below the node. */
  Box bound;
  /* The first child has the centres that lie before `cut` on the axis that is cut. */
  double cut;
  bool cuts_y;
  /* The two children lie side by side from this index. It is 0 in a leaf. */
  uint32_t children;
  /* Only a leaf has occupants. */
  uint32_t first_occupant, occupant_count;
} OccupancyNode;

/* To start one, set `job` and zero the rest. */
typedef struct Occupancy {
  Job *job;
  ARRAY(Occupant) occupants;
  /* The root is node 0, and `cell` is its cell. */
  ARRAY(OccupancyNode) nodes;
  Box cell;
} Occupancy;

void occupancy_clear(Occupancy *occupancy);
void occupancy_free(Occupancy *occupancy);

void occupancy_add(Occupancy *occupancy, Circle circle);

/* Returns a box that encloses all of the circles. */
Box occupancy_bound(const Occupancy *occupancy);

/* Returns the distance from the point to the nearest rim, or `limit` if that is less. The distance is
 * negative inside a circle. */
double occupancy_clearance(const Occupancy *occupancy, Vec point, double limit);

/* Returns a placed circle that is nearer to this one than the job's gap, or null if there is none. The result
 * is valid until the next circle is added. */
const Circle *occupancy_blocker(const Occupancy *occupancy, Circle circle);

/* Returns whether the circle is in the job's region, and nothing blocks it. This test is the promise that
 * every layout makes. */
bool occupancy_admits(const Occupancy *occupancy, Circle circle);

/* Returns whether a placed circle could move to `to`. It would not be in its own way. */
bool occupancy_admits_move(const Occupancy *occupancy, Circle placed, Vec to);

/* Returns a point on the way to `goal` to which the circle could move, and where it would touch something.
 * The circle must be placed already, or admitted. */
Vec occupancy_slide(const Occupancy *occupancy, Circle circle, Vec goal);

/* Adds the circle if the occupancy admits it, and returns whether it did. */
bool occupancy_try_add(Occupancy *occupancy, Circle circle);
