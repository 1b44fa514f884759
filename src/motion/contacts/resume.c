#include "motion/contacts/resume.h"

#include "motion/contacts/lifetime.h"
#include "motion/contacts/manifold.h"
#include "motion/contacts/stagger.h"
#include "motion/forces.h"
#include "motion/joint_geometry.h"

typedef struct Resumption {
  Solver *solver;
  Rows *to_wake;
} Resumption;

/* A ball that has been removed has the row NONE. It counts as FLYING, since it has no contacts either. */
static BallState state_at(const Bodies *bodies, uint32_t row) {
  return row == NONE ? FLYING : state_of(bodies, row);
}

static void keep_in_solver(Bodies *bodies, uint32_t row) {
  if (state_of(bodies, row) == TOUCHING) bodies->flags[row] |= PRESSED;
}

static bool review_wall_contacts(void *context, void *entry) {
  Solver *solver = ((Resumption *)context)->solver;
  Slice *slice = solver->slice;
  const WallContacts *contacts = entry;
  uint32_t row = bodies_find(&slice->bodies, contacts->key.a);
  BallState state = state_at(&slice->bodies, row);
  if (state != TOUCHING || !contacts->count) return state == ASLEEP && contacts->count;

  if (!allocated(slice, ARRAY_PUSH(solver->manifolds, (WallManifold){.row = row}))) return false;
  WallManifold *manifold = &solver->manifolds.items[solver->manifolds.count - 1];
  if (resume_manifold(manifold, slice, contacts, 0, solver->substep)) keep_in_solver(&slice->bodies, row);
  return true;
}

static Closeness closeness_of(const Slice *slice, uint32_t a, uint32_t b) {
  const Bodies *bodies = &slice->bodies;
  Vec offset = subtract(position_of(bodies, b), position_of(bodies, a));
  Vec pull_a = pull_on(slice, a);
  Vec pull_b = pull_on(slice, b);
  return (Closeness){.restitution = material_between(&slice->rules, bodies, a, b).restitution,
                     .size = size_of_pair(bodies, a, b),
                     .pull = sqrt(greater(dot(pull_a, pull_a), dot(pull_b, pull_b))),
                     .gap = length(offset) - bodies->r[a] - bodies->r[b],
                     .closing =
                         dot(subtract(velocity_of(bodies, a), velocity_of(bodies, b)), direction(offset))};
}

/* Most contacts are in a quiet pile. This settles those without a square root or a look at the pull. */
static bool plainly_goes_on(const Slice *slice, uint32_t a, uint32_t b) {
  const Bodies *bodies = &slice->bodies;
  Vec offset = subtract(position_of(bodies, b), position_of(bodies, a));
  Vec velocity = subtract(velocity_of(bodies, b), velocity_of(bodies, a));
  double size = branchless_lesser(bodies->r[a], bodies->r[b]);
  return material_between(&slice->rules, bodies, a, b).restitution < 1 &&
         dot(velocity, velocity) <= square(PARTING_SPEED * size) &&
         dot(offset, offset) <= square(bodies->r[a] + bodies->r[b] + CONTACT_MARGIN * size);
}

static bool review_pair_contact(void *context, void *entry) {
  const Resumption *resumption = context;
  Slice *slice = resumption->solver->slice;
  Bodies *bodies = &slice->bodies;
  const PairContact *contact = entry;
  if (!contact->live) return false;
  uint32_t a = bodies_find(bodies, contact->key.a);
  uint32_t b = bodies_find(bodies, contact->key.b);
  BallState state_a = state_at(bodies, a);
  BallState state_b = state_at(bodies, b);
  if (state_a == ASLEEP && state_b == ASLEEP) return true;
  if (state_a == ASLEEP) allocated(slice, ARRAY_PUSH(*resumption->to_wake, a));
  if (state_b == ASLEEP) allocated(slice, ARRAY_PUSH(*resumption->to_wake, b));
  if (state_a == FLYING || state_b == FLYING || !collides_with(&slice->rules, bodies, a, b)) return false;

  bool pressed = contact->pressed;
  if (!pressed || !plainly_goes_on(slice, a, b)) {
    Closeness closeness = closeness_of(slice, a, b);
    /* A spring that is still compressed is left to push the balls apart, unless an impact is due. */
    if (closeness.gap < -OVERLAP) {
      pressed = true;
      closeness.closing = greater(closeness.closing, 0);
    }
    if (!contact_goes_on(closeness, pressed)) return false;
  }
  if (pressed) {
    keep_in_solver(bodies, a);
    keep_in_solver(bodies, b);
  }
  return true;
}

static void add_pressed_balls(Solver *solver) {
  Slice *slice = solver->slice;
  Bodies *bodies = &slice->bodies;
  for (uint32_t row = 0; row < bodies->circles; row++) {
    bool is_jointed = (bodies->flags[row] & (JOINTED | KINEMATIC | ASLEEP)) == JOINTED;
    if (state_of(bodies, row) != TOUCHING && !is_jointed) continue;
    bool stays = (bodies->flags[row] & PRESSED || is_jointed) &&
                 solver_add_body(solver, row, 0, applied_acceleration(slice, row));
    clear_flags(bodies, row, PRESSED);
    if (stays) continue;
    if (state_of(bodies, row) == TOUCHING) change_state(bodies, row, FLYING);
    clear_flags(bodies, row, QUIET);
  }
}

static void attach_manifolds(Solver *solver) {
  const Bodies *bodies = &solver->slice->bodies;
  uint32_t kept = 0;
  for (uint32_t i = 0; i < solver->manifolds.count; i++) {
    const WallManifold *manifold = &solver->manifolds.items[i];
    if (state_of(bodies, manifold->row) != TOUCHING) {
      find_wall_contacts(solver->cache, bodies, manifold->row)->count = 0;
      continue;
    }
    SolverBody *body = solver_body(solver, manifold->row);
    body->manifold = kept;
    body->on_wall = manifold->count;
    solver->manifolds.items[kept++] = *manifold;
  }
  solver->manifolds.count = kept;
}

/* A contact with a sleeper is left for the waking of its island. */
static void add_pairs(Solver *solver) {
  const Bodies *bodies = &solver->slice->bodies;
  for (uint32_t i = 0; i < solver->cache->pairs.count; i++) {
    PairContact *contact = &pair_contacts(solver->cache)[i];
    uint32_t a = bodies_find(bodies, contact->key.a);
    uint32_t b = bodies_find(bodies, contact->key.b);
    contact->live = state_of(bodies, a) != FLYING && state_of(bodies, b) != FLYING;
    if (bodies->flags[a] & bodies->flags[b] & TOUCHING) solver_add_pair(solver, contact, a, b);
  }
}

/* As with contacts, a joint with a sleeper is left for the waking of its island. */
static void add_joints(Solver *solver, Rows *to_wake) {
  const Bodies *bodies = &solver->slice->bodies;
  for (uint32_t i = 0; i < bodies->joints.all.count; i++) {
    Joint *joint = &bodies->joints.all.items[i];
    solver_add_joint(solver, joint);
    if (joint->constraint != NONE) continue;
    JointEnds ends = ends_of(bodies, &joint->fields);
    if (!ends.is_between_balls || !((bodies->flags[ends.ball] | bodies->flags[ends.other]) & IN_SOLVER))
      continue;
    uint32_t sleeper = bodies->flags[ends.ball] & IN_SOLVER ? ends.other : ends.ball;
    allocated(solver->slice, ARRAY_PUSH(*to_wake, sleeper));
  }
}

void resume_contacts(Solver *solver, Rows *to_wake) {
  ContactCache *cache = solver->cache;
  if (!(solver->slice->flags_seen & TOUCHING) && !cache->stale) return;
  cache->stale = false;
  restagger_velocities(solver);
  pair_map_filter(&cache->walls, review_wall_contacts, &(Resumption){solver, to_wake});
  pair_map_filter(&cache->pairs, review_pair_contact, &(Resumption){solver, to_wake});
  add_pressed_balls(solver);
  attach_manifolds(solver);
  add_pairs(solver);
  add_joints(solver, to_wake);
  stagger_newcomers(solver);
}

void resume_wall_contacts(Solver *solver, uint32_t row, double time) {
  const WallContacts *contacts = find_wall_contacts(solver->cache, &solver->slice->bodies, row);
  WallManifold *manifold = contacts ? solver_manifold(solver, row) : NULL;
  if (!manifold) return;
  resume_manifold(manifold, solver->slice, contacts, time, solver->substep);
  solver_body(solver, row)->on_wall = manifold->count;
}
