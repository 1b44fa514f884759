/* Seeded random numbers (SplitMix64). */
#pragma once

#include "base/vec.h"

typedef struct Random {
  uint64_t state;
} Random;

/* Evenly from low up to high. */
double random_between(Random *random, double low, double high);

/* A unit vector, evenly over all headings. */
Vec random_direction(Random *random);
