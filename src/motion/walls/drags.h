/* A body that is being dragged is kinematic, and each slice gives it a velocity towards its target. */
#pragma once

#include "motion/slice.h"

typedef struct Drag {
  carom_id id;
  Vec target;
} Drag;

typedef ARRAY(Drag) Drags;

/* Gives each dragged body the velocity that takes it the fraction `share` of the way to its target in this
 * slice, as far as edges and walls allow. Returns false if memory runs out. */
bool steer_drags(const Drags *drags, Slice *slice, double share);
