#include "motion/validate.h"

#ifdef CAROM_VALIDATE

#include "motion/edges.h"
#include "motion/walls/kinematics.h"

/* The checks go by brute force, so larger worlds get only those whose cost grows with the balls alone. */
enum { MOST_FOR_BRUTE_FORCE = 300 };

/* The share by which the energy may rise. */
#define ENERGY_TOLERANCE 1e-3

/* px and px/s. Far beyond these, rounding alone breaks the tolerances. */
#define ORDINARY_MAGNITUDE 1e5
#define ORDINARY_RADIUS 0.1

bool audits_laws = true;

typedef struct AuditedBall {
  Vec at, velocity;
  uint32_t container; /* the one container that it is in, or NONE */
} AuditedBall;

/* ---- The solver ---- */

static void validate_states(const Solver *solver) {
  const Bodies *bodies = &solver->slice->bodies;
  uint32_t in_solver = 0;
  for (uint32_t row = 0; row < bodies->count; row++) {
    uint32_t state = state_of(bodies, row);
    VALIDATE((state & (state - 1)) == 0);
    VALIDATE(is_ball(bodies, row) || state == FLYING);
    VALIDATE(state != ASLEEP || (is_zero(velocity_of(bodies, row)) && bodies->spin[row] == 0));
    VALIDATE(state != TOUCHING || solver_body(solver, row)->riding == NO_WALL);
    VALIDATE(!(state & IN_SOLVER) || solver_body(solver, row)->row == row);
    VALIDATE(!(bodies->flags[row] & JOINTED) == !first_joint(&bodies->joints, bodies->ids[row]));
    VALIDATE(!(bodies->flags[row] & JOINTED) || !is_ball(bodies, row) || state & (IN_SOLVER | ASLEEP));
    in_solver += (state & IN_SOLVER) != 0;
  }
  VALIDATE(in_solver == solver->bodies.count);
}

void validate_solver(const Solver *solver) {
  const Bodies *bodies = &solver->slice->bodies;
  if (solver->slice->report->out_of_memory) return;
  validate_states(solver);
  for (uint32_t i = 0; i < solver->pairs.count; i++) {
    const PairConstraint *pair = &solver->pairs.items[i];
    const PairContact *contact = find_pair_contact(solver->cache, bodies, solver->bodies.items[pair->a].row,
                                                   solver->bodies.items[pair->b].row);
    VALIDATE(contact == &pair_contacts(solver->cache)[pair->contact] && contact->constraint == i);
    VALIDATE(solver_find_pair(solver, solver->bodies.items[pair->a].row, solver->bodies.items[pair->b].row) ==
             i);
  }
  for (uint32_t i = 0; i < solver->joints.count; i++)
    VALIDATE(bodies->joints.all.items[solver->joints.items[i].joint].constraint == i);
  for (uint32_t i = 0; i < solver->manifolds.count; i++)
    VALIDATE(solver_body(solver, solver->manifolds.items[i].row)->manifold == i);
}

/* ---- The laws ---- */

static bool is_ordinary(const Slice *slice) {
  const Bodies *bodies = &slice->bodies;
  for (uint32_t row = 0; row < bodies->count; row++) {
    bool is_huge = length(position_of(bodies, row)) + length(velocity_of(bodies, row)) + bodies->r[row] >
                   ORDINARY_MAGNITUDE;
    if (is_huge || (row < bodies->circles && bodies->r[row] < ORDINARY_RADIUS)) return false;
  }
  return slice->duration <= LONGEST_SLICE;
}

/* Containers that close on each other, or on an edge, may leave a ball no side to stay on. */
static uint32_t only_container_of(const Slice *slice, uint32_t row) {
  const Bodies *bodies = &slice->bodies;
  uint32_t found = NONE;
  for (uint32_t i = 0; i < slice->kinematics->rows.count; i++) {
    uint32_t wall = slice->kinematics->rows.items[i];
    if (!(bodies->flags[wall] & CONTAINER) || !may_interact(bodies, row, wall)) continue;
    if (found != NONE) return NONE;
    found = wall;
  }
  if (found == NONE || bodies->flags[row] & PLACED) return NONE;
  Shape shape = shape_of(bodies, found, 0);
  return shape_holds(&shape, position_of(bodies, row)) ? found : NONE;
}

/* What the springs of the contacts could give back, which energy_of leaves out. A spring of stiffness k that
 * bears a force F holds F^2 / 2k, and so does a warm start. */
static double energy_in_springs(const Slice *slice, const ContactCache *contacts) {
  const Bodies *bodies = &slice->bodies;
  double energy = 0;
  for (uint32_t i = 0; i < contacts->pairs.count; i++) {
    const PairContact *contact = &pair_contacts(contacts)[i];
    uint32_t a = bodies_find(bodies, contact->key.a);
    uint32_t b = bodies_find(bodies, contact->key.b);
    if (a == NONE || b == NONE) continue;
    double stiffness = STIFFNESS * square(SUBSTEP_RATE) / (1 / mass_of(bodies, a) + 1 / mass_of(bodies, b));
    double depth = bodies->r[a] + bodies->r[b] - distance(position_of(bodies, a), position_of(bodies, b));
    energy +=
        (dot(contact->force, contact->force) / stiffness + stiffness * square(positive_part(depth))) / 2;
  }
  return energy;
}

/* Joints count as a drive, because the energy in a stretched rod cannot be measured from one slice. */
static bool is_driven(const Slice *slice) {
  return has_edge(&slice->rules, CAROM_EDGES_WRAP) || slice->repulsions->count ||
         slice->kinematics->top_wall_speed > 0 || slice->flags_seen & (PUSHED | SUSPECT | JOINTED) ||
         slice->rules.collisions == CAROM_COLLISIONS_SCATTER;
}

Audit audit_before(Slice *slice, const ContactCache *contacts) {
  const Bodies *bodies = &slice->bodies;
  Audit audit = {.energy = energy_in_springs(slice, contacts), .is_driven = !is_ordinary(slice)};
  if (is_ordinary(slice)) audit.balls = calloc(bodies->circles + 1, sizeof *audit.balls);
  for (uint32_t row = 0; audit.balls && row < bodies->circles; row++) {
    if (!is_ball(bodies, row)) continue;
    audit.balls[row] =
        (AuditedBall){position_of(bodies, row), velocity_of(bodies, row), only_container_of(slice, row)};
    double energy = energy_of(&slice->rules, bodies, row);
    double weight = mass_of(bodies, row) * length(gravity_on(&slice->rules, bodies, row));
    audit.energy += energy;
    double rounding = mass_of(bodies, row) * square(STILL_SPEED * bodies->r[row]);
    audit.energy_scale += fabs(energy) + weight * bodies->r[row] + rounding;
    audit.is_driven |= (bodies->flags[row] & PLACED) != 0;
  }
  return audit;
}

static void check_walls_hold(const AuditedBall *before, const Slice *slice, uint32_t row) {
  const Bodies *bodies = &slice->bodies;
  Vec at = position_of(bodies, row);
  if (before->container == NONE || !clear_of_edges(&slice->rules, bound_of(bodies, before->container)))
    return;
  Shape shape = shape_of(bodies, before->container, 0);
  VALIDATE(shape_holds(&shape, at));
}

/* A ball that had no impact went where its velocity led, unless it may have jumped to the far edge. */
static void check_velocity_is_motion(const AuditedBall *before, const Slice *slice, uint32_t row) {
  const Bodies *bodies = &slice->bodies;
  Vec velocity = velocity_of(bodies, row);
  double way = length(velocity) * slice->duration;
  bool kept_its_course = distance(velocity, before->velocity) < 0.01 * length(velocity);
  bool may_have_swung_back = bodies->flags[row] & JOINTED;
  if (slice->report->hits || slice->flags_seen & (SUSPECT | PLACED) || !kept_its_course ||
      may_have_swung_back || way < bodies->r[row])
    return;
  VALIDATE(distance(position_of(bodies, row), before->at) > way / 2);
}

static void check_overlap_is_told(const Slice *slice, uint32_t row) {
  const Bodies *bodies = &slice->bodies;
  for (uint32_t other = 0; other < row && bodies->circles <= MOST_FOR_BRUTE_FORCE; other++) {
    if (!is_ball(bodies, other) || !collides_with(&slice->rules, bodies, row, other)) continue;
    double depth =
        bodies->r[row] + bodies->r[other] - distance(position_of(bodies, row), position_of(bodies, other));
    VALIDATE(depth <= MAX_OVERLAP * size_of_pair(bodies, row, other) + OVERLAP);
  }
}

static void check_laws(const Audit *audit, const Slice *slice, bool wall_jumped) {
  const Bodies *bodies = &slice->bodies;
  bool exact = slice->report->exact;
  double energy = 0;
  for (uint32_t row = 0; row < bodies->circles; row++) {
    if (!is_ball(bodies, row)) continue;
    energy += energy_of(&slice->rules, bodies, row);
    if (!wall_jumped) check_walls_hold(&audit->balls[row], slice, row);
    if (exact && !has_edge(&slice->rules, CAROM_EDGES_WRAP))
      check_velocity_is_motion(&audit->balls[row], slice, row);
    if (exact) check_overlap_is_told(slice, row);
  }
  if (exact && !audit->is_driven && !is_driven(slice))
    VALIDATE(energy <= audit->energy + ENERGY_TOLERANCE * audit->energy_scale);
}

void audit_after(Audit *audit, Slice *slice, bool wall_jumped) {
  const Bodies *bodies = &slice->bodies;
  for (uint32_t row = 0; row < bodies->circles; row++) {
    VALIDATE(
        isfinite(bodies->x[row] + bodies->y[row] + bodies->vx[row] + bodies->vy[row] + bodies->spin[row]));
    VALIDATE(!(bodies->flags[row] & (JAMMED | HELD | PUSHED | SLICE_MARKS)));
  }
  if (audits_laws && audit->balls && !slice->report->out_of_memory) check_laws(audit, slice, wall_jumped);
  free(audit->balls);
}

#endif
