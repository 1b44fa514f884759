#include "motion/contacts/begin.h"

#include "motion/contacts/manifold.h"
#include "motion/walls/frames.h"

/* In the solver a ball gets each substep's gravity at the start, so it now gets the rest of this one's. */
static bool join_solver(Solver *solver, uint32_t row, double time) {
  Bodies *bodies = &solver->slice->bodies;
  if (bodies->flags[row] & IN_SOLVER) return true;
  /* It has had this slice's repulsions and pushes already. */
  Vec gravity = gravity_on(&solver->slice->rules, bodies, row);
  if (!solver_add_body(solver, row, time, gravity)) return false;
  set_velocity(bodies, row, add_scaled(velocity_of(bodies, row), gravity, solver->next_time - time));
  return true;
}

void begin_pair_contact(Solver *solver, uint32_t a, uint32_t b, double time) {
  if (!join_solver(solver, a, time) || !join_solver(solver, b, time)) return;
  PairContact *contact = pair_map_ensure(&solver->cache->pairs, key_of_pair(&solver->slice->bodies, a, b));
  if (!allocated(solver->slice, contact)) return;
  if (contact->live && contact->constraint != NONE) {
    engage_pair(&solver->pairs, contact->constraint, solver->bodies.items, solver->slice);
    return;
  }
  *contact = (PairContact){.key = contact->key, .pressed = true};
  solver_add_pair(solver, contact, a, b);
}

void begin_wall_contact(Solver *solver, uint32_t row, uint32_t wall, Vec normal, Surface surface,
                        double time) {
  Slice *slice = solver->slice;
  Bodies *bodies = &slice->bodies;
  if (!join_solver(solver, row, time)) return;
  /* The wall bears whatever of that gravity, or of its own turn, would take the ball into it. */
  double leg = solver->next_time - time;
  Vec carried = frame_velocity(bodies, wall, position_of(bodies, row), time, leg);
  normal = turned_with_frame(bodies, wall, normal, leg);
  Vec velocity = velocity_of(bodies, row);
  double closing = dot(subtract(carried, velocity), normal);
  set_velocity(bodies, row, add_scaled(velocity, normal, positive_part(closing)));

  WallManifold *manifold = solver_manifold(solver, row);
  if (!manifold) return;
  add_wall_constraint(manifold, slice, (Support){normal, bodies->r[row], carried, surface, wall});
  solver_body(solver, row)->on_wall = true;
}
