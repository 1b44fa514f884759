/* Random worlds of ordinary sizes and speeds, with a script that drives them for a while. */
#pragma once

#include "support.h"

typedef struct RandomWorld {
  carom_world *world;
  Random dice;
  /* The script moves this body up to `reach` px from the middle of the box. */
  carom_id dragged;
  double reach;
  uint32_t steps_taken;
} RandomWorld;

/* Balls in a container. A machine also has joints, a turning stroke and a sensor. */
RandomWorld random_world(uint32_t seed, bool is_machine);

/* Takes one step, of a random length. */
void play_step(RandomWorld *scene);
