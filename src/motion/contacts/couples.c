/* Here a Vec holds one number for each of two pairs. See twin.h. */
#include "motion/contacts/couples.h"

#include "base/twin.h"

/* px. Added to a distance, it keeps two balls on one point from dividing by 0. */
#define TINY 1e-150

/* Radii. Balls that overlap by more have no room, and no stiffness would make any. */
#define HOPELESS_DEPTH (3 * MAX_OVERLAP)

/* The share of a smooth contact's sliding that one pass takes out. In a lattice, many contacts answer for the
 * same slide, and at the full share they would overshoot by turns for ever. */
#define UNDER_RELAXATION 0.7

INLINE Vec within(Vec value, Vec limit) { return confine(value, subtract(both(0), limit), limit); }

/* A Work is what the two lanes work on: both pairs of a couple, or else the same pair twice. */
typedef struct Work {
  Couple *couple;
  CoupleSpin *spin;
  bool is_single;
  uint32_t lane;
  SolverBody *a[2], *b[2];
} Work;

INLINE Work both_pairs(Couple *couple, CoupleSpin *spin, SolverBody *bodies) {
  return (Work){.couple = couple,
                .spin = spin,
                .a = {&bodies[couple->a[0]], &bodies[couple->a[1]]},
                .b = {&bodies[couple->b[0]], &bodies[couple->b[1]]}};
}

INLINE Work single_pair(const Pairs *pairs, uint32_t index, SolverBody *bodies) {
  SolverBody *a = &bodies[pairs->items[index].a];
  SolverBody *b = &bodies[pairs->items[index].b];
  return (Work){&pairs->couples[index / 2], &pairs->spins[index / 2], true, index % 2, {a, a}, {b, b}};
}

INLINE Vec load(const Work *work, const Twin *twin) {
  return work->is_single ? both(twin->lanes[work->lane]) : twin->both;
}

INLINE void store(const Work *work, Twin *twin, Vec value) {
  if (work->is_single) {
    twin->lanes[work->lane] = value.x;
  } else {
    twin->both = value;
  }
}

/* ---- The law of a contact ---- */

/* This is the line between the centres. */
typedef struct Axis {
  TwinVec normal;
  Vec gap;
} Axis;

INLINE Axis axis_of(const Work *work) {
  TwinVec offset = twin_of(subtract(work->b[0]->position, work->a[0]->position),
                           subtract(work->b[1]->position, work->a[1]->position));
  Vec apart = add(roots(twin_dot(offset, offset)), both(TINY));
  return (Axis){{divide(offset.x, apart), divide(offset.y, apart)},
                subtract(apart, load(work, &work->couple->reach))};
}

/* Returns the speed of approach that is allowed. A pair that is still apart may close its gap within the
 * substep, and no more. */
INLINE Vec bias_of(Vec gap, const Softness *softness) {
  return highest(scale(gap, softness->rate), scale(gap, softness->push_rate));
}

/* Resists rolling and then sliding, and gives the new tangential impulse. */
INLINE Vec solve_friction(const Work *work, Vec sliding_speed, Vec pressure) {
  CoupleSpin *spin = work->spin;
  Vec inverse_a = load(work, &spin->inverse_inertia_a);
  Vec inverse_b = load(work, &spin->inverse_inertia_b);
  Vec spin_a = vec(work->a[0]->spin, work->a[1]->spin);
  Vec spin_b = vec(work->b[0]->spin, work->b[1]->spin);

  Vec before = load(work, &spin->rolling_impulse);
  Vec wanted = subtract(before, multiply(subtract(spin_b, spin_a), load(work, &spin->inertia)));
  Vec rolling = within(wanted, multiply(load(work, &spin->rolling), pressure));
  store(work, &spin->rolling_impulse, rolling);
  spin_a = subtract(spin_a, multiply(subtract(rolling, before), inverse_a));
  spin_b = add(spin_b, multiply(subtract(rolling, before), inverse_b));

  Vec r_a = load(work, &spin->r_a);
  Vec r_b = load(work, &spin->r_b);
  Vec slip = subtract(sliding_speed, add(multiply(spin_a, r_a), multiply(spin_b, r_b)));
  before = load(work, &spin->tangent_impulse);
  wanted = subtract(before, multiply(scale(load(work, &work->couple->mass), 1.0 / RIM_YIELD), slip));
  Vec tangent = within(wanted, multiply(load(work, &work->couple->sliding), pressure));
  store(work, &spin->tangent_impulse, tangent);
  spin_a = subtract(spin_a, multiply(subtract(tangent, before), multiply(r_a, inverse_a)));
  spin_b = subtract(spin_b, multiply(subtract(tangent, before), multiply(r_b, inverse_b)));

  work->a[0]->spin = spin_a.x;
  work->a[1]->spin = spin_a.y;
  work->b[0]->spin = spin_b.x;
  work->b[1]->spin = spin_b.y;
  return tangent;
}

INLINE void push_apart(SolverBody *a, SolverBody *b, Vec impulse) {
  a->velocity = subtract(a->velocity, scale(impulse, a->inverse_mass));
  b->velocity = add_scaled(b->velocity, impulse, b->inverse_mass);
}

/* The impulse keeps the share `keep` of itself. `resistance` is the share of the load with which a smooth
 * contact resists sliding. */
INLINE void solve(const Work *work, bool rough, TwinVec normal, Vec bias, Vec keep, Vec resistance) {
  Couple *couple = work->couple;
  TwinVec velocity = twin_of(subtract(work->b[0]->velocity, work->a[0]->velocity),
                             subtract(work->b[1]->velocity, work->a[1]->velocity));
  TwinVec before = {load(work, &couple->impulse_x), load(work, &couple->impulse_y)};
  Vec mass = load(work, &couple->mass);
  TwinVec momentum = {multiply(mass, velocity.x), multiply(mass, velocity.y)};
  TwinVec wanted = {subtract(before.x, momentum.x), subtract(before.y, momentum.y)};
  Vec pressure = highest(multiply(subtract(twin_dot(wanted, normal), multiply(mass, bias)), keep), both(0));
  Vec across;
  if (rough) {
    across = solve_friction(work, twin_cross(normal, velocity), pressure);
  } else {
    wanted = (TwinVec){add_scaled(before.x, momentum.x, -UNDER_RELAXATION),
                       add_scaled(before.y, momentum.y, -UNDER_RELAXATION)};
    across = within(twin_cross(normal, wanted), multiply(pressure, resistance));
  }

  TwinVec impulse = {subtract(multiply(normal.x, pressure), multiply(normal.y, across)),
                     add(multiply(normal.y, pressure), multiply(normal.x, across))};
  store(work, &couple->impulse_x, impulse.x);
  store(work, &couple->impulse_y, impulse.y);
  store(work, &couple->load, add(load(work, &couple->load), pressure));
  TwinVec change = {subtract(impulse.x, before.x), subtract(impulse.y, before.y)};
  push_apart(work->a[0], work->b[0], first_of(change));
  if (!work->is_single) push_apart(work->a[1], work->b[1], second_of(change));
}

/* ---- One pair ---- */

/* Returns false, and does nothing, if the pair has hardened. */
OUT_OF_LINE bool solve_single_pair(const Pairs *pairs, uint32_t index, SolverBody *bodies,
                                   const Softness *softness) {
  Work work = single_pair(pairs, index, bodies);
  Axis axis = axis_of(&work);
  double size = pairs->items[index].size;
  if (axis.gap.x < PAIR_FIELD(pairs, index, least_gap)) {
    if (axis.gap.x > -HOPELESS_DEPTH * size) return false;
    axis.gap = both(-MAX_OVERLAP * size);
  }
  solve(&work, work.couple->rough[work.lane], axis.normal, bias_of(axis.gap, softness), both(softness->keep),
        load(&work, &work.couple->sliding));
  return true;
}

double passes_wanted(const Pairs *pairs, uint32_t index, const SolverBody *bodies) {
  const PairConstraint *pair = &pairs->items[index];
  double depth =
      PAIR_FIELD(pairs, index, reach) - distance(bodies[pair->a].position, bodies[pair->b].position);
  return 1 + square((depth / pair->size - HARDENING_DEPTH) / HARDENING_SCALE);
}

bool solve_hardened_pair(const Pairs *pairs, uint32_t index, SolverBody *bodies, const Softness *softness,
                         uint32_t pass, uint32_t most_passes) {
  Work work = single_pair(pairs, index, bodies);
  Axis axis = axis_of(&work);
  double size = pairs->items[index].size;
  Hardened spring =
      harden(lesser(-axis.gap.x / size, MAX_OVERLAP), HARDENING_DEPTH, HARDENING_SCALE, most_passes);
  double bias = -softness->push_rate * spring.plain_depth * size / spring.stiffness;
  double keep = 1 / (1 + softness->give / spring.stiffness);
  /* Settling resistance grows no further, or a row into which a ball was forced could hold itself in place.
   */
  double resistance = PAIR_FIELD(pairs, index, sliding) * HARDENING_DEPTH / spring.plain_depth;
  solve(&work, work.couple->rough[work.lane], axis.normal, both(bias), both(keep), both(resistance));
  return pass < spring.extra_passes;
}

/* ---- Batches ---- */

/* A batch of couples is measured first, and then solved. The processor overlaps the turns of two short loops
 * much better than those of one long loop. */
enum { BATCH_COUPLES = 32 };

typedef struct Measured {
  TwinVec normal;
  Vec bias;
  /* This is SPLIT_COUPLE or more if a pair has hardened. */
  uint32_t kind;
} Measured;

OUT_OF_LINE void measure_couples(Measured *measured, uint32_t count, Couple *couple, SolverBody *bodies,
                                 const Softness *softness) {
  for (const Measured *end = measured + count; measured < end; measured++, couple++) {
    Work work = both_pairs(couple, NULL, bodies);
    Axis axis = axis_of(&work);
    uint32_t kind = couple->kind | bits_of(lanes_less(axis.gap, couple->least_gap.both)) * SPLIT_COUPLE;
    *measured = (Measured){axis.normal, bias_of(axis.gap, softness), kind};
  }
  measured->kind = SPLIT_COUPLE;
}

/* Each of these solves couples for as long as they are of its kind, and returns their number. */
OUT_OF_LINE uint32_t solve_smooth_couples(const Measured *first, Couple *couple, SolverBody *bodies,
                                          Vec keep) {
  const Measured *next = first;
  for (; next->kind == SMOOTH_COUPLE; next++, couple++) {
    Work work = both_pairs(couple, NULL, bodies);
    solve(&work, false, next->normal, next->bias, keep, couple->sliding.both);
  }
  return (uint32_t)(next - first);
}

OUT_OF_LINE uint32_t solve_rough_couples(const Measured *first, Couple *couple, CoupleSpin *spin,
                                         SolverBody *bodies, Vec keep) {
  const Measured *next = first;
  for (; next->kind == ROUGH_COUPLE; next++, couple++, spin++) {
    Work work = both_pairs(couple, spin, bodies);
    solve(&work, true, next->normal, next->bias, keep, both(0));
  }
  return (uint32_t)(next - first);
}

uint32_t solve_pairs(const Pairs *pairs, SolverBody *bodies, const Softness *softness, uint32_t *hardened) {
  uint32_t hardened_count = 0;
  uint32_t couple_count = pairs->count / 2;
  Vec keep = both(softness->keep);
  Measured batch[BATCH_COUPLES + 1];
  for (uint32_t first = 0; first < couple_count; first += BATCH_COUPLES) {
    uint32_t end = first + run_length(first, couple_count, BATCH_COUPLES);
    measure_couples(batch, end - first, &pairs->couples[first], bodies, softness);
    for (uint32_t i = first; i < end;) {
      const Measured *next = &batch[i - first];
      if (next->kind == SMOOTH_COUPLE) {
        i += solve_smooth_couples(next, &pairs->couples[i], bodies, keep);
      } else if (next->kind == ROUGH_COUPLE) {
        i += solve_rough_couples(next, &pairs->couples[i], &pairs->spins[i], bodies, keep);
      } else {
        if (!solve_single_pair(pairs, 2 * i, bodies, softness)) hardened[hardened_count++] = 2 * i;
        if (!solve_single_pair(pairs, 2 * i + 1, bodies, softness)) hardened[hardened_count++] = 2 * i + 1;
        i++;
      }
    }
  }
  uint32_t last = pairs->count - 1;
  if (pairs->count % 2 && !solve_single_pair(pairs, last, bodies, softness))
    hardened[hardened_count++] = last;
  return hardened_count;
}
