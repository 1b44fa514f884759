/* Bodies that are being dragged. They are kinematic, and each slice gives them a velocity. */
#pragma once

#include "motion/slice.h"

typedef struct Drag {
  carom_id id;
  Vec target;
} Drag;

typedef ARRAY(Drag) Drags;

/* Gives each the velocity that takes it `share` of the way to its target in this slice, as far as edges and
 * walls allow. False if there is no memory. */
bool steer_drags(const Drags *drags, Slice *slice, double share);
