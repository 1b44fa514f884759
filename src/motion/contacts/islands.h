/* An island is a set of the solver's bodies that contacts and joints connect. */
#pragma once

#include "motion/contacts/solver.h"

/* Returns an array that gives, for each of the solver's bodies, the index of its island's "root", which is
 * one body that stands for the island. Returns null if memory runs out. */
const uint32_t *find_islands(Solver *solver);
