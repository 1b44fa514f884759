/* These are the Verlet lists of a relaxation: the pairs of circles, and the walls of an outline, that may
 * touch. Each circle is listed with a margin, so the lists hold until some circle has left its margin. */
#pragma once

#include "index/grid.h"
#include "layout/job.h"

typedef struct NearPair {
  uint32_t a, b;
} NearPair;

typedef struct NearWall {
  Vec from, span;
  /* This is 1 over the square of the span's length. */
  double inverse_square;
  uint32_t circle;
} NearWall;

typedef struct Neighbours {
  Job *job;
  ARRAY(NearPair) pairs;
  /* The walls of one circle lie together. Only an outline's walls are listed. */
  ARRAY(NearWall) walls;
  /* These are the circles as they were listed, with their margins and half of the gap. */
  Circle *listed;
  uint32_t count;
  /* For each circle, this is a disc that no wall crosses. It saves searching for walls that are far away. */
  Circle *wall_free;
  /* This is true if there were too many pairs to list. */
  bool overflowed;
  /* This is true if some circle is near so many walls that only those that were then nearest are listed. */
  bool is_thinned;
  Grid grid;
} Neighbours;

Neighbours neighbours_create(Job *job, uint32_t capacity);
void neighbours_free(Neighbours *neighbours);

/* Makes the next update list everything afresh. */
INLINE void neighbours_forget(Neighbours *neighbours) { neighbours->count = 0; }

/* Brings the lists up to date for circles with these centres and radii. */
void neighbours_update(Neighbours *neighbours, const Vec *centres, const double *radii, uint32_t count);
