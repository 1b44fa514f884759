#include "motion/contacts/stagger.h"

#include "motion/contacts/islands.h"
#include "motion/contacts/joints.h"
#include "motion/contacts/substep.h"

/* A change of velocity that is this many times what the one before led to expect is a jolt, such as that of a
 * rope that snaps taut. It says nothing of the acceleration that follows. */
#define JOLT 2

/* Finds how much each body's change of velocity will differ in the next substep from that in the last. */
static void find_drifts(Solver *solver) {
  const SolverBody *bodies = solver->bodies.items;
  Vec *drifts = solver->drifts.items;
  for (uint32_t i = 0; i < solver->bodies.count; i++) drifts[i] = (Vec){0, 0};
  for (uint32_t i = 0; i < solver->prepared_joints; i++) {
    const JointConstraint *joint = &solver->joints.items[i];
    Vec drift = drift_of_impulse(joint, bodies, solver->next_time - solver->substep, solver->substep);
    drifts[joint->a] = add_scaled(drifts[joint->a], drift, bodies[joint->a].inverse_mass);
    if (joint->b != NONE)
      drifts[joint->b] = add_scaled(drifts[joint->b], drift, -bodies[joint->b].inverse_mass);
  }
}

static void sum_changes(Solver *solver, const uint32_t *roots) {
  IslandChange *islands = solver->island_changes.items;
  for (uint32_t i = 0; i < solver->bodies.count; i++) islands[i] = (IslandChange){0};
  for (uint32_t i = 0; i < solver->joints.count; i++)
    islands[roots[solver->joints.items[i].a]].has_joint = true;
  for (uint32_t i = 0; i < solver->bodies.count; i++) {
    const SolverBody *body = &solver->bodies.items[i];
    Vec change = solver_last_change(solver, body);
    islands[roots[i]].last += dot(change, change) / body->inverse_mass;
    islands[roots[i]].expected +=
        square(body->earlier_change + length(solver->drifts.items[i])) / body->inverse_mass;
  }
}

/* All the balls of an island get their leads, or none does, so that its momentum stays exact. */
void synchronise_velocities(Solver *solver) {
  ContactCache *cache = solver->cache;
  Bodies *bodies = &solver->slice->bodies;
  uint32_t count = solver->bodies.count;
  cache->leads.count = 0;
  if (!solver->joints.count || solver->next_substep < solver->substep_count) return;
  const uint32_t *roots = find_islands(solver);
  bool has_memory = ARRAY_RESERVE(solver->drifts, count) && ARRAY_RESERVE(solver->island_changes, count) &&
                    ARRAY_RESERVE(cache->leads, count);
  if (!allocated(solver->slice, roots && has_memory)) return;

  find_drifts(solver);
  sum_changes(solver, roots);
  cache->lead_substep = solver->substep;
  for (uint32_t i = 0; i < count; i++) {
    const IslandChange *island = &solver->island_changes.items[roots[i]];
    uint32_t row = solver->bodies.items[i].row;
    if (!island->has_joint || island->last > square(JOLT) * island->expected) continue;
    if (state_of(bodies, row) == ASLEEP) continue;
    Vec lead = scale(add(solver_last_change(solver, &solver->bodies.items[i]), solver->drifts.items[i]), 0.5);
    cache->leads.items[cache->leads.count++] = (Lead){bodies->ids[row], bodies->flags[row] & JOINTED, lead};
    set_velocity(bodies, row, add(velocity_of(bodies, row), lead));
  }
}

void restagger_velocities(Solver *solver) {
  const ContactCache *cache = solver->cache;
  Bodies *bodies = &solver->slice->bodies;
  for (uint32_t i = 0; i < cache->leads.count; i++) {
    const Lead *lead = &cache->leads.items[i];
    uint32_t row = bodies_find(bodies, lead->id);
    /* A ball that has been moved, or cut loose, goes on at its true velocity. */
    if (row == NONE || state_of(bodies, row) != TOUCHING) continue;
    if (lead->was_jointed && !(bodies->flags[row] & JOINTED)) continue;
    double share = lesser(solver->substep / cache->lead_substep, JOLT);
    set_velocity(bodies, row, add_scaled(velocity_of(bodies, row), lead->velocity, -share));
  }
}

static void take_back_half(Solver *solver, const SolverBody *body, Vec change) {
  Bodies *bodies = &solver->slice->bodies;
  if (body->was_flying)
    set_velocity(bodies, body->row, add_scaled(velocity_of(bodies, body->row), change, -0.5));
}

/* Rods need no such care, since the first substep gives them whatever impulse they need. */
void stagger_newcomers(Solver *solver) {
  if (!solver->joints.count) return;
  solver_prepare_joints(solver);
  const SolverBody *bodies = solver->bodies.items;
  for (const SolverBody *body = bodies; body < bodies + solver->bodies.count; body++)
    take_back_half(solver, body, scale(body->acceleration, solver->substep));
  for (uint32_t i = 0; i < solver->joints.count; i++) {
    const JointConstraint *joint = &solver->joints.items[i];
    Vec impulse = elastic_impulse(joint, bodies);
    take_back_half(solver, &bodies[joint->a], scale(impulse, bodies[joint->a].inverse_mass));
    if (joint->b != NONE)
      take_back_half(solver, &bodies[joint->b], scale(impulse, -bodies[joint->b].inverse_mass));
  }
}
