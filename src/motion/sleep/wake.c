#include "motion/sleep/wake.h"

#include "motion/contacts/resume.h"
#include "motion/flight.h"
#include "motion/forces.h"
#include "motion/joint_geometry.h"
#include "motion/walls/frames.h"
#include "motion/walls/kinematics.h"

static bool near_moving_wall(Slice *slice, uint32_t row) {
  const Bodies *bodies = &slice->bodies;
  Circle area = circle_at(position_of(bodies, row), (1 + CONTACT_MARGIN) * bodies->r[row]);
  Found walls = walls_near(slice, row, area);
  for (uint32_t i = 0; i < walls.count; i++) {
    if (surface_speed(bodies, walls.items[i]) == 0) continue;
    double reach = area.r + frame_speed(bodies, walls.items[i], centre(area), 0) * slice->duration;
    Shape wall = shape_of(bodies, walls.items[i], 0);
    if (shape_nearest(&wall, centre(area), reach).distance <= reach) return true;
  }
  return false;
}

void disturb_joined_balls(Bodies *bodies, uint32_t row) {
  carom_id id = bodies->ids[row];
  FOR_EACH_JOINT (joint, &bodies->joints, id) {
    if (other_end(joint, id)) disturb(bodies, bodies_find(bodies, other_end(joint, id)));
  }
}

static void disturb_towed_balls(Slice *slice) {
  Bodies *bodies = &slice->bodies;
  const Rows *kinematics = &slice->kinematics->rows;
  for (uint32_t i = 0; slice->flags_seen & JOINTED && i < kinematics->count; i++) {
    uint32_t row = kinematics->items[i];
    if (!(bodies->flags[row] & JOINTED) || is_zero(velocity_of(bodies, row))) continue;
    disturb_joined_balls(bodies, row);
    slice->flags_seen |= TOUCHING;
  }
}

void disturb_driven_sleepers(Slice *slice) {
  Bodies *bodies = &slice->bodies;
  disturb_towed_balls(slice);
  bool walls_move = slice->kinematics->top_wall_speed > 0;
  if (!(slice->flags_seen & (ASLEEP | QUIET)) || !(walls_move || slice->repulsions->count)) return;
  for (uint32_t row = 0; row < bodies->circles; row++) {
    if (!(bodies->flags[row] & (ASLEEP | QUIET))) continue;
    if (is_repelled(slice, row) || (walls_move && (out_of_work(slice) || near_moving_wall(slice, row)))) {
      disturb(bodies, row);
      slice->flags_seen |= bodies->flags[row];
    }
  }
}

/* Gives whether the ball is in the solver. */
static bool wake_into_solver(Solver *solver, uint32_t row, double time) {
  Slice *slice = solver->slice;
  if (state_of(&slice->bodies, row) != ASLEEP) return slice->bodies.flags[row] & IN_SOLVER;
  if (!solver_add_body(solver, row, time, gravity_on(&slice->rules, &slice->bodies, row))) return false;
  resume_wall_contacts(solver, row, time);
  return true;
}

static void wake_joints(Solver *solver, uint32_t row, double time) {
  const Bodies *bodies = &solver->slice->bodies;
  FOR_EACH_JOINT (joint, &bodies->joints, bodies->ids[row]) {
    JointEnds ends = ends_of(bodies, &joint->fields);
    wake_into_solver(solver, ends.ball, time);
    if (ends.is_between_balls) wake_into_solver(solver, ends.other, time);
    solver_add_joint(solver, joint);
  }
}

/* Wakes a ball and those that it is joined to or in contact with. It leaves the ball asleep if it has neither
 * joints nor contacts. */
static void wake_neighbours(Solver *solver, Grid *balls, uint32_t row, double time) {
  const Bodies *bodies = &solver->slice->bodies;
  if (bodies->flags[row] & JOINTED) wake_joints(solver, row, time);
  if (!balls || !solver->cache->pairs.count) return;
  Found near = grid_query(balls, circle_at(position_of(bodies, row), (1 + CONTACT_MARGIN) * bodies->r[row]));
  solver->slice->work += near.count;
  for (uint32_t i = 0; i < near.count; i++) {
    uint32_t other = near.items[i];
    PairContact *contact = find_pair_contact(solver->cache, bodies, row, other);
    if (!contact || contact->constraint != NONE) continue;
    if (wake_into_solver(solver, row, time) && wake_into_solver(solver, other, time))
      solver_add_pair(solver, contact, row, other);
  }
}

NOT_INLINED void wake_island(Solver *solver, Grid *balls, uint32_t row, double time) {
  Slice *slice = solver->slice;
  Bodies *bodies = &slice->bodies;
  if (state_of(bodies, row) != ASLEEP) return;
  uint32_t next = solver->bodies.count;
  if (find_wall_contacts(solver->cache, bodies, row)) wake_into_solver(solver, row, time);
  wake_neighbours(solver, balls, row, time);
  /* The solver's list of bodies is the queue of a breadth-first search. */
  for (; next < solver->bodies.count; next++)
    wake_neighbours(solver, balls, solver->bodies.items[next].row, time);

  if (state_of(bodies, row) != ASLEEP) return;
  fly_to(slice, row, time);
  change_state(bodies, row, FLYING);
}
