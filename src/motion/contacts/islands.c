/* The islands are found with a union-find forest, in which each body points to its parent. */
#include "motion/contacts/islands.h"

static uint32_t root_of(uint32_t *parents, uint32_t index) {
  while (parents[index] != index) index = parents[index] = parents[parents[index]];
  return index;
}

static void join(uint32_t *parents, uint32_t a, uint32_t b) {
  uint32_t root = root_of(parents, a);
  parents[root_of(parents, b)] = root;
}

const uint32_t *find_islands(Solver *solver) {
  uint32_t count = solver->bodies.count;
  if (!allocated(solver->slice, ARRAY_RESERVE(solver->island_roots, count))) return NULL;
  uint32_t *parents = solver->island_roots.items;
  for (uint32_t i = 0; i < count; i++) parents[i] = i;
  for (uint32_t i = 0; i < solver->pairs.count; i++)
    join(parents, solver->pairs.items[i].a, solver->pairs.items[i].b);
  for (uint32_t i = 0; i < solver->joints.count; i++) {
    const JointConstraint *joint = &solver->joints.items[i];
    if (joint->b != NONE) join(parents, joint->a, joint->b);
  }
  for (uint32_t i = 0; i < count; i++) parents[i] = root_of(parents, i);
  return parents;
}
