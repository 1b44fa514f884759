/* The state that the two stages of carom_world_spawn share. The stages only choose circles; the world changes
 * at the end.
 *
 * The first stage keeps clear of every body but a sensor, since circles look best apart. The second runs when
 * free places have run out, and keeps clear only of what a new circle would collide with. */
#pragma once

#include "world/world.h"

typedef ARRAY(Circle) Circles;

typedef struct Spawner {
  World *world;
  const carom_spawn_options *options;
  Random random;   /* It is a copy of the world's, so that a failure leaves the world as it was. */
  Box box;         /* The circles must lie in this box. */
  Shape container; /* They must lie in this too, if `within` is set. */
  Circles chosen;
} Spawner;

INLINE uint32_t still_wanted(const Spawner *spawner) {
  return spawner->options->count - spawner->chosen.count;
}

INLINE bool is_in_container(const Spawner *spawner, Vec point) {
  return !spawner->options->within || shape_holds(&spawner->container, point);
}

/* Returns a random circle in the box, with its centre in the container, or ABSENT if it finds no such place.
 */
Circle propose(Spawner *spawner);
