/* What the stages of carom_world_spawn share. They choose circles, and the world changes only at the end.
 *
 * The first stage keeps clear of every body but a sensor, since circles look best apart. The second, for want
 * of room, keeps clear only of what a new circle would collide with. */
#pragma once

#include "world/world.h"

typedef ARRAY(Circle) Circles;

typedef struct Spawner {
  World *world;
  const carom_spawn_options *options;
  Random random;   /* a copy of the world's, so that a failure leaves that as it was */
  Box box;         /* that the circles must be in */
  Shape container; /* that they must be in too, if `within` is set */
  Circles chosen;
} Spawner;

INLINE uint32_t still_wanted(const Spawner *spawner) {
  return spawner->options->count - spawner->chosen.count;
}

INLINE bool is_in_container(const Spawner *spawner, Vec point) {
  return !spawner->options->within || shape_holds(&spawner->container, point);
}

/* A random circle in the box, with its centre in the container. ABSENT if it finds no place. */
Circle propose(Spawner *spawner);
