/* Stacks circles against the axis, each at its own x. */
#pragma once

#include "layout/place/occupancy.h"
#include "layout/swarm/clusters.h"
#include "layout/swarm/queue.h"

typedef struct Stacker {
  Job *job;
  uint32_t count;
  carom_swarm_side side;
  /* These are the clusters of the circles that were stacked last. */
  Clusters clusters;

  /* The rest is scratch memory. */
  Occupancy occupancy;
  SwarmQueue queue;
  Waiting *waiting;
  Circle *rival;
} Stacker;

/* The stacker serves any circles that have these radii. Check the job's status before using it, and free it
 * either way. */
Stacker stacker_create(Job *job, const Circle *circles, uint32_t count, carom_swarm_side side);
void stacker_free(Stacker *stacker);

/* Gives each circle its y. The circles must be in order of x. */
void stack_circles(Stacker *stacker, Circle *circles);

/* Returns the height of the lowest band that holds the circles, and lies to the axis as `side` says. */
double swarm_height(const Circle *circles, uint32_t count, carom_swarm_side side);
