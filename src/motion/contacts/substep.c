#include "motion/contacts/substep.h"

#include "motion/contacts/joints.h"
#include "motion/contacts/manifold.h"
#include "motion/contacts/pairs.h"
#include "motion/contacts/windup.h"
#include "motion/flight.h"

/* The passes over hardened contacts that a substep can afford: so many for each contact of any kind, and some
 * more. */
enum { PASSES_PER_CONTACT = 3, EXTRA_PASSES = 1024 };

/* ---- Prepare and warm start ---- */

void solver_prepare_joints(Solver *solver) {
  for (; solver->prepared_joints < solver->joints.count; solver->prepared_joints++)
    prepare_joint(&solver->joints.items[solver->prepared_joints], solver->bodies.items, solver->substep);
}

static void prepare_new_pairs(Solver *solver) {
  for (; solver->prepared_pairs < solver->pairs.count; solver->prepared_pairs++) {
    uint32_t index = solver->prepared_pairs;
    const PairContact *contact = &pair_contacts(solver->cache)[solver->pairs.items[index].contact];
    prepare_pair(&solver->pairs, index, solver->bodies.items, contact, solver->slice, solver->substep);
  }
}

/* A jam and the strain that leads to it last for one substep. */
static void release_jams(Solver *solver) {
  Bodies *bodies = &solver->slice->bodies;
  for (SolverBody *body = solver->bodies.items, *end = body + solver->bodies.count; body < end; body++) {
    body->strain = 0;
    body->riding = NO_WALL;
    if (bodies->flags[body->row] & JAMMED && !body->stays_jammed) change_state(bodies, body->row, TOUCHING);
  }
  solver->is_strained = false;
}

/* Without friction, the solver neither reads nor changes a spin. */
static bool may_have_friction(const Slice *slice) {
  return slice->rules.friction > 0 || slice->flags_seen & OWN_TRAITS;
}

/* Moves each ball on to `time`, and guesses that the forces on it are those of the last substep. */
static void warm_start(Solver *solver, double time) {
  Bodies bodies = solver->slice->bodies;
  double *row_times = solver->slice->row_times;
  double substep = solver->substep;
  bool has_spins = may_have_friction(solver->slice);
  for (SolverBody *body = solver->bodies.items, *end = body + solver->bodies.count; body < end; body++) {
    uint32_t row = body->row;
    Vec velocity = velocity_of(&bodies, row);
    Vec position = add_scaled(position_of(&bodies, row), velocity, time - row_times[row]);
    set_position(&bodies, row, position);
    row_times[row] = time;
    body->position = position;
    body->free_velocity = add_scaled(velocity, body->acceleration, substep);
    body->velocity = add(body->free_velocity, body->warm_velocity);
    if (has_spins) body->spin = bodies.spin[row] + body->warm_spin;
  }
  for (WallManifold *manifold = solver->manifolds.items, *end = manifold + solver->manifolds.count;
       manifold < end; manifold++)
    prepare_manifold(manifold, solver_body(solver, manifold->row), solver->slice, time, substep);
}

/* ---- Solve ---- */

static void solve_walls_of(Solver *solver, SolverBody *body, double time) {
  if (body->manifold == NONE) return;
  /* A ball that rides a wall does not look out for it, so only the pass that set its velocity may say so. */
  body->riding =
      solve_manifold(&solver->manifolds.items[body->manifold], body, solver->slice, time, solver->substep);
  if (body->riding != NO_WALL) solver_jam(solver, body->row, body->riding);
}

/* The most passes that one contact may have. Only those that want the most go short. */
static uint32_t most_passes_for(const Solver *solver, uint32_t count) {
  double budget = EXTRA_PASSES + PASSES_PER_CONTACT * (double)solver->pairs.count;
  uint32_t most = MAX_HARDENING;
  for (; most > 1 && (double)most * count > budget; most = most * 2 / 3) {
    double total = 0;
    for (uint32_t i = 0; i < count; i++)
      total += lesser(passes_wanted(&solver->pairs, solver->hardened.items[i], solver->bodies.items), most);
    if (total <= budget) break;
  }
  return most;
}

/* Only the few contacts under great load get more passes, such as those of a light ball under heavy ones. */
static void solve_hardened(Solver *solver, uint32_t count, double time) {
  uint32_t *hardened = solver->hardened.items;
  uint32_t most_passes = most_passes_for(solver, count);
  for (uint32_t pass = 0; count; pass++) {
    uint32_t left = 0;
    for (uint32_t i = 0; i < count; i++) {
      uint32_t index = hardened[i];
      const PairConstraint *constraint = &solver->pairs.items[index];
      if (solve_hardened_pair(&solver->pairs, index, solver->bodies.items, &solver->softness, pass,
                              most_passes)) {
        /* Those that need more passes move to the front, and the list loses none. */
        hardened[i] = hardened[left];
        hardened[left++] = index;
      }
      solve_walls_of(solver, &solver->bodies.items[constraint->a], time);
      solve_walls_of(solver, &solver->bodies.items[constraint->b], time);
    }
    count = left;
  }
}

static void solve_walls(Solver *solver, double time) {
  for (uint32_t i = 0; i < solver->manifolds.count; i++)
    solve_walls_of(solver, solver_body(solver, solver->manifolds.items[i].row), time);
}

static JointPass plan_joint_passes(const Solver *solver, uint32_t count, double time) {
  double rigid = 0;
  double hardened = 0;
  for (uint32_t i = 0; i < count; i++) {
    const JointConstraint *joint = &solver->joints.items[solver->hardened.items[i]];
    rigid += !joint->is_spring;
    hardened += is_hardened(joint, solver->bodies.items, time);
  }
  double least = clamp(floor(JOINT_PASS_BUDGET / (rigid + 1)), LEAST_JOINT_PASSES, MOST_JOINT_PASSES);
  double spare = PASSES_PER_CONTACT * (JOINT_PASS_BUDGET + rigid) / (hardened + 1);
  return (JointPass){.softness = solver->joint_softness,
                     .time = time,
                     .least_passes = (uint32_t)least,
                     .most_passes = (uint32_t)lesser(least + spare, MAX_HARDENING)};
}

/* Returns whether the joint needs another pass. */
static bool solve_joint_and_walls(Solver *solver, uint32_t index, const JointPass *pass) {
  JointConstraint *constraint = &solver->joints.items[index];
  bool needs_more = solve_joint(constraint, solver->bodies.items, pass);
  solve_walls_of(solver, &solver->bodies.items[constraint->a], pass->time);
  if (constraint->b != NONE) solve_walls_of(solver, &solver->bodies.items[constraint->b], pass->time);
  return needs_more;
}

/* The passes run backwards and forwards in turn, so that a load travels both ways along a chain equally fast.
 */
static void solve_joints(Solver *solver, double time) {
  uint32_t *unsolved = solver->hardened.items;
  uint32_t count = solve_lone_springs(solver->joints.items, solver->joints.count, solver->bodies.items,
                                      solver->softness.rate, time, unsolved);
  for (JointPass pass = plan_joint_passes(solver, count, time); count; pass.number += 2) {
    for (uint32_t i = count; i-- > 0;) solve_joint_and_walls(solver, unsolved[i], &pass);
    uint32_t left = 0;
    for (uint32_t i = 0; i < count; i++) {
      if (solve_joint_and_walls(solver, unsolved[i], &pass)) unsolved[left++] = unsolved[i];
    }
    count = left;
  }
}

/* Walls come last, so that whatever the balls leave unsolved, none is sent into a wall. Returns the number of
 * hardened pairs. */
static uint32_t solve(Solver *solver, double time) {
  if (solver->joints.count) solve_joints(solver, time);
  uint32_t hardened =
      solve_pairs(&solver->pairs, solver->bodies.items, &solver->softness, solver->hardened.items);
  solve_walls(solver, time);
  if (hardened) solve_hardened(solver, hardened, time);
  return hardened;
}

/* ---- Store ---- */

Vec solver_last_change(const Solver *solver, const SolverBody *body) {
  Vec change = add_scaled(body->warm_velocity, body->acceleration, solver->substep);
  return body->manifold == NONE ? change : add(change, solver->manifolds.items[body->manifold].change);
}

static void note_earlier_changes(Solver *solver) {
  for (SolverBody *body = solver->bodies.items, *end = body + solver->bodies.count; body < end; body++)
    body->earlier_change = (float)length(solver_last_change(solver, body));
}

static void store_velocities(Solver *solver, double time) {
  Slice *slice = solver->slice;
  Bodies bodies = slice->bodies;
  double substep = solver->substep;
  bool has_spins = may_have_friction(slice);
  Vec top_speed_squared = both(0);
  for (SolverBody *body = solver->bodies.items, *end = body + solver->bodies.count; body < end; body++) {
    uint32_t row = body->row;
    Vec velocity = body->velocity;
    body->warm_velocity = subtract(velocity, body->free_velocity);
    set_velocity(&bodies, row, velocity);
    top_speed_squared = highest(top_speed_squared, dot_in_both(velocity, velocity));
    if (!has_spins) continue;
    body->warm_spin = body->spin - bodies.spin[row];
    if (body->warm_spin != 0) change_spin(slice, row, body->warm_spin, time);
  }
  solver->top_speed = sqrt(top_speed_squared.x);
  solver->travel += solver->top_speed * substep;

  /* Walls do their own warm start. */
  for (WallManifold *manifold = solver->manifolds.items, *end = manifold + solver->manifolds.count;
       manifold < end; manifold++) {
    SolverBody *body = solver_body(solver, manifold->row);
    body->warm_velocity = subtract(body->warm_velocity, manifold->change);
    body->warm_spin -= manifold->spin_change;
    body->on_wall = manifold->count;
  }
}

NOT_INLINED void solver_substep(Solver *solver) {
  double time = solver->next_time;
  if (solver->joints.count && solver->next_substep + 1 == solver->substep_count) note_earlier_changes(solver);
  solver_prepare_joints(solver);
  prepare_new_pairs(solver);
  if (solver->is_strained) release_jams(solver);
  warm_start(solver, time);
  uint32_t hardened = solve(solver, time);
  store_velocities(solver, time);
  clear_windup(solver, hardened, time);
  solver_count_substep(solver);
}
