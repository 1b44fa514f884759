/* Balls that have come to rest sleep, and cost a step next to nothing. Those that constraints join form an
 * island, which sleeps as one. */
#pragma once

#include "motion/contacts/solver.h"

/* A node of a union-find forest over the solver's bodies. A root speaks for its whole island. */
typedef struct Island {
  uint32_t parent;
  bool restless;              /* One of its balls has not been quiet for long enough. */
  float speed, earlier_speed; /* radii a second: its top speed now, and since its balls became quiet */
} Island;

typedef ARRAY(Island) Islands;

/* At the end of a slice. `candidates` holds every flying ball that may be slow. Gives whether all now sleep.
 */
bool put_to_sleep(Islands *islands, const Solver *solver, const Rows *candidates);
