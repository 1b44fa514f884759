#include "base/random.h"

double random_between(Random *random, double low, double high) {
  random->state += 0x9E3779B97F4A7C15U;
  uint64_t bits = random->state;
  bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
  bits ^= bits >> 31;
  return low + (high - low) * ((double)(bits >> 11) * 0x1p-53);
}

Vec random_direction(Random *random) { return turn_of(random_between(random, -PI, PI)); }
