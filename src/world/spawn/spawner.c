#include "world/spawn/spawner.h"

/* A container may fill little of its box. */
enum { TRIES_FOR_A_PLACE = 64 };

Circle propose(Spawner *spawner) {
  Random *random = &spawner->random;
  double r = random_between(random, spawner->options->min_radius, spawner->options->max_radius);
  Vec low = add(spawner->box.low, both(r));
  Vec high = subtract(spawner->box.high, both(r));
  for (int i = 0; i < TRIES_FOR_A_PLACE && low.x <= high.x && low.y <= high.y; i++) {
    double x = random_between(random, low.x, high.x);
    Vec at = {x, random_between(random, low.y, high.y)};
    if (is_in_container(spawner, at)) return circle_at(at, r);
  }
  return ABSENT;
}
