/* A Tween remembers where each body began and ended a step, so that it can be drawn in between. */
#pragma once

#include "bodies/bodies.h"

typedef struct Pose {
  Vec at;
  double angle;
} Pose;

/* A stride is one body's movement in the recorded step. */
typedef struct Stride {
  carom_id id;
  Pose from, to;
} Stride;

typedef struct Tween {
  /* These are indexed by the slot of the id, because a step may reorder the rows. */
  ARRAY(Stride) strides;
  /* This holds the x, y and angle columns of the last picture, one after another. */
  ARRAY(double) columns;
} Tween;

/* Returns the body's pose at a fraction of the recorded step. At 1 that is exactly its present pose. */
Pose tween_pose(const Tween *tween, const Bodies *bodies, uint32_t row, double fraction);
