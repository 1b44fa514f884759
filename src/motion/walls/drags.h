/* A body that is being dragged is kinematic, and each slice gives it a velocity and a spin towards its
 * target. */
#pragma once

#include "motion/walls/tethers.h"
#include "motion/walls/throw.h"

typedef struct Drag {
  carom_id id;
  carom_drag_target target;
  /* Only a body that can be thrown has legs. */
  RecentLegs legs;
} Drag;

typedef ARRAY(Drag) Drags;

/* Removes a body's drag from the list and returns it. Returns one with no target if the body has none. */
Drag take_drag(Drags *drags, carom_id id);

/* Gives each dragged body the motion that takes it the fraction `share` of the way to its target in this
 * slice, as far as edges, walls and tethers allow. Returns false if memory runs out. */
bool steer_drags(Drags *drags, Tethers *tethers, Slice *slice, double share);

/* Returns whether any dragged ball would be thrown if it were let go now. */
bool any_would_be_thrown(const Drags *drags, const Bodies *bodies);
