/* Balls that have come to rest are put to sleep, and then cost a step almost nothing. Balls that are joined
 * by constraints form an island, which falls asleep as a whole. */
#pragma once

#include "motion/contacts/solver.h"

/* This describes one body of the solver. The root of an island gathers the values of the whole island. */
typedef struct Island {
  /* This is set if any ball of the island has not been QUIET for long enough. */
  bool restless;
  /* These are the island's top speed now, and its top speed since its balls became QUIET, in radii a
   * second. */
  float speed, earlier_speed;
} Island;

typedef ARRAY(Island) Islands;

/* Puts to sleep the islands and flying balls that have come to rest, at the end of a slice. `candidates` must
 * include every flying ball that may be slow enough. Returns whether every ball is now asleep. */
bool put_to_sleep(Islands *islands, Solver *solver, const Rows *candidates);
