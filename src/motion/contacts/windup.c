#include "motion/contacts/windup.h"

#include "motion/contacts/islands.h"
#include "motion/contacts/joints.h"

/* Radii. An overlap as deep as this comes from a lack of room, and not from a blow. */
#define NO_ROOM_DEPTH 1

/* A constraint's "windup" is its load times the amount by which it gives way faster than it should. */
static double windup_of_pair(const Solver *solver, uint32_t index) {
  const PairConstraint *pair = &solver->pairs.items[index];
  const SolverBody *a = &solver->bodies.items[pair->a];
  const SolverBody *b = &solver->bodies.items[pair->b];
  /* Balls that have no room come to a standstill only if their island keeps its great loads. */
  if (distance(a->position, b->position) <
      PAIR_FIELD(&solver->pairs, index, reach) - NO_ROOM_DEPTH * pair->size)
    return -INFINITY;
  Vec normal = direction(subtract(b->position, a->position));
  double parting = dot(subtract(b->velocity, a->velocity), normal);
  return dot(impulse_of_pair(&solver->pairs, index), normal) * (parting - WINDUP_SPEED * pair->size);
}

static double windup_of_joint(const Solver *solver, const JointConstraint *joint, double time) {
  if (joint->is_spring) return 0;
  const SolverBody *bodies = solver->bodies.items;
  double radius = joint->b == NONE ? bodies[joint->a].r : lesser(bodies[joint->a].r, bodies[joint->b].r);
  return length(joint->impulse) *
         (excess_recovery_speed(joint, bodies, &solver->joint_softness, time) - WINDUP_SPEED * radius);
}

/* This is far cheaper than finding the islands, and it is nearly always false. */
static bool may_have_wound_up(const Solver *solver, uint32_t hardened_count, double time) {
  for (uint32_t i = 0; i < hardened_count; i++) {
    if (windup_of_pair(solver, solver->hardened.items[i]) > 0) return true;
  }
  for (uint32_t i = 0; i < solver->joints.count; i++) {
    if (windup_of_joint(solver, &solver->joints.items[i], time) > 0) return true;
  }
  return false;
}

static void clear_warm_start(Solver *solver, SolverBody *body) {
  body->warm_velocity = (Vec){0, 0};
  body->warm_spin = 0;
  if (body->manifold == NONE) return;
  WallManifold *manifold = &solver->manifolds.items[body->manifold];
  manifold->normal_change = manifold->change = (Vec){0, 0};
  for (uint32_t i = 0; i < manifold->count; i++) manifold->items[i].impulse = (WallImpulse){0};
}

/* An island's impulses balance each other, so they must be cleared all together or not at all. */
void clear_windup(Solver *solver, uint32_t hardened_count, double time) {
  if (!may_have_wound_up(solver, hardened_count, time)) return;
  const uint32_t *roots = find_islands(solver);
  if (!roots || !allocated(solver->slice, ARRAY_RESERVE(solver->windups, solver->bodies.count))) return;
  const PairConstraint *pairs = solver->pairs.items;
  JointConstraint *joints = solver->joints.items;
  double *windups = solver->windups.items;
  for (uint32_t i = 0; i < solver->bodies.count; i++) windups[i] = 0;
  for (uint32_t i = 0; i < solver->pairs.count; i++) windups[roots[pairs[i].a]] += windup_of_pair(solver, i);
  for (uint32_t i = 0; i < solver->joints.count; i++)
    windups[roots[joints[i].a]] += windup_of_joint(solver, &joints[i], time);

  for (uint32_t i = 0; i < solver->bodies.count; i++) {
    if (windups[roots[i]] > 0) clear_warm_start(solver, &solver->bodies.items[i]);
  }
  for (uint32_t i = 0; i < solver->pairs.count; i++) {
    if (windups[roots[pairs[i].a]] > 0) clear_impulses(&solver->pairs, i);
  }
  for (uint32_t i = 0; i < solver->joints.count; i++) {
    if (windups[roots[joints[i].a]] > 0) joints[i].impulse = (Vec){0, 0};
  }
}
