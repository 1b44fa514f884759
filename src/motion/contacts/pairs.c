#include "motion/contacts/pairs.h"

#include "motion/contacts/lifetime.h"

/* px. Added to a distance, it keeps two balls on one point from dividing by 0. */
#define TINY 1e-150

/* Radii. Balls that overlap by more have no room, and no stiffness would make any. */
#define HOPELESS_DEPTH (3 * MAX_OVERLAP)

/* The share of a smooth contact's sliding that one pass takes out. In a lattice, many contacts answer for the
 * same slide, and at the full share they would overshoot by turns for ever. */
#define UNDER_RELAXATION 0.7

/* The turn that the tangential part of an impulse on b gives a ball. It is the same way round for both. */
INLINE double turn_from(const SolverBody *body, double tangent_impulse) {
  return -tangent_impulse * body->r * body->inverse_inertia;
}

void engage_pair(PairConstraint *constraint, const SolverBody *bodies, const Slice *slice) {
  const SolverBody *a = &bodies[constraint->a];
  const SolverBody *b = &bodies[constraint->b];
  double restitution = material_between(&slice->rules, &slice->bodies, a->row, b->row).restitution;
  double size = branchless_lesser(a->r, b->r);
  constraint->reach = a->r + b->r;
  constraint->mass = 1 / (a->inverse_mass + b->inverse_mass);
  constraint->size = (float)size;
  constraint->absorbed_speed = (float)absorbed_speed(restitution, size, greater(a->pull, b->pull));
}

void start_pair(PairConstraint *constraint, SolverBody *bodies, const PairContact *contact,
                const Slice *slice, double substep) {
  SolverBody *a = &bodies[constraint->a];
  SolverBody *b = &bodies[constraint->b];
  engage_pair(constraint, bodies, slice);
  constraint->impulse = scale(contact->force, substep);
  a->pair_count++;
  b->pair_count++;
  a->loaded_count += contact->pressed;
  b->loaded_count += contact->pressed;
}

static bool is_perched(const SolverBody *body) { return body->loaded_count == 1 && !body->on_wall; }

void prepare_pair(PairConstraint *constraint, SolverBody *bodies, const PairContact *contact,
                  const Slice *slice, double substep) {
  SolverBody *a = &bodies[constraint->a];
  SolverBody *b = &bodies[constraint->b];
  Material material = material_between(&slice->rules, &slice->bodies, a->row, b->row);
  constraint->grip =
      grip_of(&slice->rules, material, a->r * b->r / constraint->reach, is_perched(a) || is_perched(b));
  a->warm_velocity = add_scaled(a->warm_velocity, constraint->impulse, -a->inverse_mass);
  b->warm_velocity = add_scaled(b->warm_velocity, constraint->impulse, b->inverse_mass);
  if (!constraint->grip.rough) return;

  double tangent = cross(direction(subtract(b->position, a->position)), constraint->impulse);
  constraint->tangent_impulse = tangent;
  constraint->rolling_impulse = contact->torque * substep;
  a->warm_spin += turn_from(a, tangent) - constraint->rolling_impulse * a->inverse_inertia;
  b->warm_spin += turn_from(b, tangent) + constraint->rolling_impulse * b->inverse_inertia;
}

INLINE void resist_rolling(PairConstraint *constraint, SolverBody *a, SolverBody *b, double load) {
  double limit = constraint->grip.rolling * load;
  double wanted =
      constraint->rolling_impulse - (b->spin - a->spin) / (a->inverse_inertia + b->inverse_inertia);
  double change = clamp(wanted, -limit, limit) - constraint->rolling_impulse;
  constraint->rolling_impulse += change;
  a->spin -= change * a->inverse_inertia;
  b->spin += change * b->inverse_inertia;
}

/* Gives the new tangential impulse. */
INLINE double solve_friction(PairConstraint *constraint, SolverBody *a, SolverBody *b, double sliding,
                             double load) {
  resist_rolling(constraint, a, b, load);
  double limit = constraint->grip.sliding * load;
  double slip = sliding - a->spin * a->r - b->spin * b->r;
  double impulse = clamp(constraint->tangent_impulse - constraint->mass / RIM_YIELD * slip, -limit, limit);
  a->spin += turn_from(a, impulse - constraint->tangent_impulse);
  b->spin += turn_from(b, impulse - constraint->tangent_impulse);
  constraint->tangent_impulse = impulse;
  return impulse;
}

/* The line between two centres. Here and in solve_pair a number is kept in both halves of a vector, because
 * wasm limits a vector without a branch, and a number only with one. */
typedef struct Axis {
  Vec normal;
  Vec distance;
} Axis;

INLINE Axis axis_between(const SolverBody *a, const SolverBody *b) {
  Vec offset = subtract(b->position, a->position);
  Vec distance = add(roots(dot_in_both(offset, offset)), both(TINY));
  return (Axis){divide(offset, distance), distance};
}

/* `bias` is the speed of approach that is allowed. The impulse keeps the share `keep` of itself. `resistance`
 * is the share of the load with which a smooth contact resists sliding. */
INLINE void solve_pair(PairConstraint *constraint, SolverBody *a, SolverBody *b, Vec normal, Vec bias,
                       Vec keep, double resistance) {
  Vec tangent = perpendicular(normal);
  Vec velocity = subtract(b->velocity, a->velocity);
  Vec mass = both(constraint->mass);
  Vec momentum = multiply(mass, velocity);
  Vec wanted = subtract(constraint->impulse, momentum);
  Vec load = highest(multiply(subtract(dot_in_both(wanted, normal), multiply(mass, bias)), keep), both(0));
  Vec limit = scale(load, resistance);
  Vec wanted_across = dot_in_both(add_scaled(constraint->impulse, momentum, -UNDER_RELAXATION), tangent);
  Vec across = confine(wanted_across, subtract(both(0), limit), limit);
  if (constraint->grip.rough) across = both(solve_friction(constraint, a, b, dot(velocity, tangent), load.x));

  Vec impulse = add(multiply(normal, load), multiply(tangent, across));
  Vec change = subtract(impulse, constraint->impulse);
  constraint->impulse = impulse;
  constraint->load += load.x;
  a->velocity = subtract(a->velocity, scale(change, a->inverse_mass));
  b->velocity = add(b->velocity, scale(change, b->inverse_mass));
}

uint32_t solve_pairs(PairConstraint *constraints, uint32_t count, SolverBody *bodies,
                     const Softness *softness, uint32_t *hardened) {
  uint32_t hardened_count = 0;
  for (uint32_t i = 0; i < count; i++) {
    PairConstraint *constraint = &constraints[i];
    SolverBody *a = &bodies[constraint->a];
    SolverBody *b = &bodies[constraint->b];
    Axis axis = axis_between(a, b);
    Vec gap = subtract(axis.distance, both(constraint->reach));
    if (gap.x < -HARDENING_DEPTH * constraint->size) {
      if (gap.x > -HOPELESS_DEPTH * constraint->size) {
        hardened[hardened_count++] = i;
        continue;
      }
      gap = both(-MAX_OVERLAP * constraint->size);
    }
    /* A pair that is still apart may close its gap within the substep, and no more. */
    Vec bias = highest(scale(gap, softness->rate), scale(gap, softness->push_rate));
    solve_pair(constraint, a, b, axis.normal, bias, both(softness->keep), constraint->grip.sliding);
  }
  return hardened_count;
}

double passes_wanted(const PairConstraint *constraint, const SolverBody *bodies) {
  double apart = distance(bodies[constraint->a].position, bodies[constraint->b].position);
  return 1 + square(((constraint->reach - apart) / constraint->size - HARDENING_DEPTH) / HARDENING_SCALE);
}

bool solve_hardened_pair(PairConstraint *constraint, SolverBody *bodies, const Softness *softness,
                         uint32_t pass, uint32_t most_passes) {
  SolverBody *a = &bodies[constraint->a];
  SolverBody *b = &bodies[constraint->b];
  Axis axis = axis_between(a, b);
  double depth = lesser((constraint->reach - axis.distance.x) / constraint->size, MAX_OVERLAP);

  Hardened spring = harden(depth, HARDENING_DEPTH, HARDENING_SCALE, most_passes);
  double bias = -softness->push_rate * spring.plain_depth * constraint->size / spring.stiffness;
  /* Settling resistance grows no further, or a row into which a ball was forced could hold itself in place.
   */
  double resistance = constraint->grip.sliding * HARDENING_DEPTH / spring.plain_depth;
  solve_pair(constraint, a, b, axis.normal, both(bias), both(1 / (1 + softness->give / spring.stiffness)),
             resistance);
  return pass < spring.extra_passes;
}

void store_pair(const PairConstraint *constraint, PairContact *contact, double substep) {
  double rate = lasting_rate(substep);
  contact->force =
      add_scaled(contact->force, add_scaled(constraint->impulse, contact->force, -substep), rate);
  contact->torque += (constraint->rolling_impulse - contact->torque * substep) * rate;
  contact->pressed = constraint->load > 0;
}
