#include "motion/contacts/solver.h"

#include "motion/contacts/glide.h"
#include "motion/contacts/joints.h"
#include "motion/contacts/manifold.h"
#include "motion/contacts/pairs.h"
#include "motion/joint_geometry.h"
#include "motion/walls/eviction.h"
#include "motion/walls/kinematics.h"

static const Partners NO_PARTNERS = {.rows = {NONE, NONE, NONE, NONE}};

/* One ball's substep, in pairs looked at. */
enum { WORK_OF_SUBSTEP = 16 };

void solver_begin(Solver *solver, Slice *slice, ContactCache *cache) {
  solver->slice = slice;
  solver->cache = cache;
  solver->bodies.count = solver->pairs.count = solver->prepared_pairs = solver->manifolds.count = 0;
  solver->joints.count = solver->prepared_joints = 0;
  double affordable =
      greater(slice->work_limit / (WORK_OF_SUBSTEP * (slice->bodies.circles + 1.0)), ASSURED_SUBSTEPS);
  /* The hundredth keeps rounding from adding a substep to a step of 1/60 s. */
  solver->substep_count = (uint32_t)clamp(ceil(slice->duration * SUBSTEP_RATE - 0.01), 1, affordable);
  solver->substep = slice->duration / solver->substep_count;
  solver->softness = softness_of(solver->substep, RELAXATION_TIME);
  solver->joint_softness = softness_of(solver->substep, JOINT_RELAXATION_TIME);
  solver->next_substep = 0;
  solver->next_time = 0;
  solver->least_absorbed = solver->least_radius = NEVER;
  solver->travel = 0;
  solver->is_strained = false;
}

void solver_free(Solver *solver) {
  free(solver->bodies.items);
  free(solver->body_of.items);
  free(solver->partners.items);
  pairs_free(&solver->pairs);
  free(solver->manifolds.items);
  free(solver->joints.items);
  free(solver->hardened.items);
  free(solver->island_roots.items);
  free(solver->island_changes.items);
  free(solver->drifts.items);
  free(solver->windups.items);
}

void solver_count_substep(Solver *solver) {
  solver->next_substep++;
  bool is_last = solver->next_substep == solver->substep_count;
  solver->next_time = is_last ? solver->slice->duration : solver->next_substep * solver->substep;
}

/* ---- Adding ---- */

bool solver_add_body(Solver *solver, uint32_t row, double time, Vec acceleration) {
  Slice *slice = solver->slice;
  Bodies *bodies = &slice->bodies;
  uint32_t index = solver->bodies.count;
  bool has_memory = ARRAY_RESERVE(solver->body_of, bodies->circles) &&
                    ARRAY_RESERVE(solver->bodies, index + 1) && ARRAY_RESERVE(solver->partners, index + 1);
  if (!allocated(slice, has_memory)) return false;
  double r = bodies->r[row];
  double inverse_mass = 1 / mass_of(bodies, row);
  double pull = length(add(acceleration, pull_of_joints(bodies, row)));
  SolverBody *body = &solver->bodies.items[solver->bodies.count++];
  *body = (SolverBody){0};
  body->position = position_of(bodies, row);
  body->pull = pull;
  body->inverse_mass = inverse_mass;
  body->inverse_inertia = 2 * inverse_mass / square(r);
  body->r = r;
  body->acceleration = acceleration;
  body->row = row;
  body->manifold = NONE;
  body->was_flying = state_of(bodies, row) == FLYING;
  solver->body_of.items[row] = index;
  solver->partners.items[index] = NO_PARTNERS;
  solver->least_radius = branchless_lesser(solver->least_radius, r);
  if (state_of(bodies, row) != TOUCHING) change_state(bodies, row, TOUCHING);
  mark(slice, row, TOUCHING | UNDERWAY);
  slice->row_times[row] = time;

  /* An empty solver takes no substeps, so its first ball may find it behind. */
  while (solver->next_time < time) solver_count_substep(solver);
  return true;
}

static void note_partner(Partners *partners, uint32_t row, uint32_t pair) {
  uint32_t slot = partners->count++ % LANES;
  partners->rows[slot] = row;
  partners->pairs[slot] = pair;
}

void solver_add_pair(Solver *solver, PairContact *contact, uint32_t a, uint32_t b) {
  uint32_t index = solver->pairs.count;
  contact->live =
      allocated(solver->slice, ARRAY_RESERVE(solver->hardened, index + 1) && reserve_pair(&solver->pairs));
  if (!contact->live) return;
  contact->constraint = index;

  bool in_order = solver->slice->bodies.ids[a] == contact->key.a;
  PairConstraint *pair = &solver->pairs.items[index];
  pair->a = solver->body_of.items[in_order ? a : b];
  pair->b = solver->body_of.items[in_order ? b : a];
  pair->contact = (uint32_t)(contact - pair_contacts(solver->cache));
  note_partner(&solver->partners.items[solver->body_of.items[a < b ? a : b]], a < b ? b : a, index);
  add_pair(&solver->pairs, solver->bodies.items, contact, solver->slice, solver->substep);
  solver->least_absorbed = lesser(solver->least_absorbed, pair->absorbed_speed);
}

uint32_t solver_find_pair(const Solver *solver, uint32_t a, uint32_t b) {
  const Bodies *bodies = &solver->slice->bodies;
  if (!(bodies->flags[a] & IN_SOLVER) || !(bodies->flags[b] & IN_SOLVER)) return NONE;
  const Partners *partners = &solver->partners.items[solver->body_of.items[a < b ? a : b]];
  uint32_t matches = lanes_equal(partners->rows, a < b ? b : a);
  if (matches) return partners->pairs[__builtin_ctz(matches)];
  if (partners->count <= LANES) return NONE;
  const PairContact *contact = find_pair_contact(solver->cache, bodies, a, b);
  return contact ? contact->constraint : NONE;
}

void solver_suspend_pair(Solver *solver, uint32_t index) {
  if (!is_zero(impulse_of_pair(&solver->pairs, index))) return;
  PAIR_FIELD(&solver->pairs, index, mass) = 0;
  solver->pairs.items[index].absorbed_speed = 0;
  solver->least_absorbed = 0;
}

void solver_add_joint(Solver *solver, Joint *joint) {
  const Bodies *bodies = &solver->slice->bodies;
  JointEnds ends = ends_of(bodies, &joint->fields);
  if (joint->constraint != NONE || !(bodies->flags[ends.ball] & IN_SOLVER)) return;
  if (ends.is_between_balls && !(bodies->flags[ends.other] & IN_SOLVER)) return;
  uint32_t index = solver->joints.count;
  if (!allocated(solver->slice,
                 ARRAY_RESERVE(solver->hardened, index + 1) && ARRAY_RESERVE(solver->joints, index + 1)))
    return;
  joint->constraint = solver->joints.count++;

  JointConstraint *constraint = &solver->joints.items[index];
  constraint->a = solver->body_of.items[ends.ball];
  constraint->b = ends.is_between_balls ? solver->body_of.items[ends.other] : NONE;
  start_joint(constraint, solver->bodies.items, joint, bodies, solver->substep);
}

WallManifold *solver_manifold(Solver *solver, uint32_t row) {
  SolverBody *body = solver_body(solver, row);
  if (body->manifold == NONE) {
    if (!allocated(solver->slice, ARRAY_PUSH(solver->manifolds, (WallManifold){.row = row}))) return NULL;
    body->manifold = solver->manifolds.count - 1;
  }
  return &solver->manifolds.items[body->manifold];
}

void solver_jam(Solver *solver, uint32_t row, WallRank riding) {
  if (state_of(&solver->slice->bodies, row) != JAMMED) change_state(&solver->slice->bodies, row, JAMMED);
  if (riding != NO_WALL) solver_body(solver, row)->riding = riding;
  solver->is_strained = true;
  mark_suspect(solver->slice, row);
}

void solver_jam_for_slice(Solver *solver, uint32_t row) {
  solver_jam(solver, row, NO_WALL);
  solver_body(solver, row)->stays_jammed = true;
}

void solver_note_impact(Solver *solver, uint32_t row, uint32_t strain) {
  if (!(solver->slice->bodies.flags[row] & IN_SOLVER)) return;
  SolverBody *body = solver_body(solver, row);
  Vec before = body->velocity;
  body->velocity = velocity_of(&solver->slice->bodies, row);
  if (body->manifold != NONE)
    glide_through_impact(&solver->manifolds.items[body->manifold].glide, before, body->velocity);
  body->strain += strain;
  solver->is_strained = true;
  if (body->strain > JAM_HITS) solver_jam(solver, row, NO_WALL);
}

void solver_note_jump(Solver *solver, uint32_t row) {
  if (!(solver->slice->bodies.flags[row] & IN_SOLVER)) return;
  uint32_t manifold = solver_body(solver, row)->manifold;
  if (manifold != NONE) solver->manifolds.items[manifold].glide.is_underway = false;
}

/* ---- The end of the slice ---- */

static void finish_manifold(Solver *solver, WallManifold *manifold) {
  Slice *slice = solver->slice;
  if (out_of_work(slice)) {
    mark(slice, manifold->row, PLACED);
    report_inexact(slice);
  } else {
    Vec sunken = position_of(&slice->bodies, manifold->row);
    free_from_walls(slice, manifold->row);
    Vec lift = subtract(position_of(&slice->bodies, manifold->row), sunken);
    if (length(lift) > OVERLAP) mark_suspect(slice, manifold->row);
    pay_for_lift(manifold, slice, lift, solver->substep);
  }
  end_glide(&manifold->glide, solver_body(solver, manifold->row), slice);

  PairKey key = {slice->bodies.ids[manifold->row], 0};
  if (!manifold->count && !pair_map_find(&solver->cache->walls, key)) return;
  WallContacts *contacts = pair_map_ensure(&solver->cache->walls, key);
  if (allocated(slice, contacts)) store_manifold(manifold, contacts, solver->substep);
}

static void finish_pair(Solver *solver, uint32_t index) {
  Slice *slice = solver->slice;
  const Bodies *bodies = &slice->bodies;
  const PairConstraint *constraint = &solver->pairs.items[index];
  PairContact *contact = &pair_contacts(solver->cache)[constraint->contact];
  contact->constraint = NONE;
  if (index < solver->prepared_pairs) store_pair(&solver->pairs, index, contact, solver->substep);

  /* An overlap that the spring cannot bear is undone by moving the balls. */
  uint32_t a = solver->bodies.items[constraint->a].row;
  uint32_t b = solver->bodies.items[constraint->b].row;
  Vec offset = subtract(position_of(bodies, b), position_of(bodies, a));
  if (dot(offset, offset) >=
      square(PAIR_FIELD(&solver->pairs, index, reach) - MAX_OVERLAP * constraint->size))
    return;
  report_inexact(slice);
  mark_suspect(slice, a);
}

static void finish_joint(Solver *solver, uint32_t index) {
  Slice *slice = solver->slice;
  Bodies *bodies = &slice->bodies;
  const JointConstraint *constraint = &solver->joints.items[index];
  Joint *joint = &bodies->joints.all.items[constraint->joint];
  uint32_t row = solver->bodies.items[constraint->a].row;
  joint->constraint = NONE;
  store_joint(constraint, joint, bodies->ids[row], solver->substep);
  if (!is_overstretched(bodies, &joint->fields)) return;
  /* It stays awake, so that later steps report it too. */
  report_inexact(slice);
  clear_flags(bodies, row, QUIET);
}

void solver_finish(Solver *solver) {
  Bodies *bodies = &solver->slice->bodies;
  for (uint32_t i = 0; i < solver->bodies.count; i++) {
    uint32_t row = solver->bodies.items[i].row;
    if (state_of(bodies, row) == JAMMED) change_state(bodies, row, TOUCHING);
  }
  for (uint32_t i = 0; i < solver->manifolds.count; i++) finish_manifold(solver, &solver->manifolds.items[i]);
  for (uint32_t i = 0; i < solver->pairs.count; i++) finish_pair(solver, i);
  for (uint32_t i = 0; i < solver->joints.count; i++) finish_joint(solver, i);
}
