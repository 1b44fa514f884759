/* A cluster is a run of a swarm's circles that no other circle reaches in x. It can move up and down without
 * meeting any. */
#pragma once

#include "layout/job.h"

typedef struct Clusters {
  /* Cluster i has the circles from starts[i] up to starts[i + 1]. */
  uint32_t *starts;
  uint32_t count;
  /* This is scratch memory. */
  double *lefts;
} Clusters;

Clusters clusters_create(Job *job, uint32_t capacity);

/* The circles must be about in order of x, or they will all be one cluster. */
void clusters_find(Clusters *clusters, const Circle *circles, uint32_t count, double gap);
