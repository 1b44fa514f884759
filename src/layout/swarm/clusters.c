#include "layout/swarm/clusters.h"

/* A circle is taken to reach further by this share of its coordinates, to allow for rounding. */
#define ROUNDING 0x1p-48

Clusters clusters_create(Job *job, uint32_t capacity) {
  Clusters clusters = {0};
  clusters.starts = job_array(job, capacity + 1, sizeof(uint32_t));
  clusters.lefts = job_array(job, capacity, sizeof(double));
  return clusters;
}

static double reach_of(Circle circle, double gap) {
  double reach = circle.r + gap / 2;
  return reach + ROUNDING * (fabs(circle.x) + reach);
}

void clusters_find(Clusters *clusters, const Circle *circles, uint32_t count, double gap) {
  /* Each entry is the farthest left that a circle reaches, or any circle after it. */
  double left = NEVER;
  for (uint32_t i = count; i-- > 0;)
    clusters->lefts[i] = left = lesser(left, circles[i].x - reach_of(circles[i], gap));

  clusters->count = 0;
  double right = -NEVER;
  for (uint32_t i = 0; i < count; i++) {
    if (clusters->lefts[i] > right) clusters->starts[clusters->count++] = i;
    right = greater(right, circles[i].x + reach_of(circles[i], gap));
  }
  clusters->starts[clusters->count] = count;
}
