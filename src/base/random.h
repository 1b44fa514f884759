/* Random is a seeded generator of random numbers, which uses the SplitMix64 algorithm. */
#pragma once

#include "base/vec.h"

typedef struct Random {
  uint64_t state;
} Random;

/* Returns a number that is uniformly distributed from `low` up to `high`. */
double random_between(Random *random, double low, double high);

/* Returns a unit vector whose direction is uniformly distributed. */
Vec random_direction(Random *random);
