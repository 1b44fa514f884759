/* Here a Vec holds one number for each of two pairs. See twin.h. */
#include "motion/contacts/wide_pairs.h"

#include "base/twin.h"

/* Radii. Balls that overlap by more have no room, and no stiffness would make any. */
#define HOPELESS_DEPTH (3 * MAX_OVERLAP)

/* The share of a smooth contact's sliding that one pass takes out. In a lattice, many contacts answer for the
 * same slide, and at the full share they would overshoot by turns for ever. */
#define UNDER_RELAXATION 0.7

INLINE Vec within(Vec value, Vec limit) { return confine(value, subtract(both(0), limit), limit); }

/* Lanes says what the two lanes work on: both pairs of a wide pair, or else the same pair twice. */
typedef struct Lanes {
  WidePair *wide;
  WideSpin *spin;
  bool is_single;
  uint32_t lane;
  SolverBody *a[2], *b[2];
} Lanes;

INLINE Lanes both_pairs(WidePair *wide, WideSpin *spin, SolverBody *bodies) {
  return (Lanes){.wide = wide,
                 .spin = spin,
                 .a = {&bodies[wide->a[0]], &bodies[wide->a[1]]},
                 .b = {&bodies[wide->b[0]], &bodies[wide->b[1]]}};
}

INLINE Lanes single_pair(const Pairs *pairs, uint32_t index, SolverBody *bodies) {
  SolverBody *a = &bodies[pairs->items[index].a];
  SolverBody *b = &bodies[pairs->items[index].b];
  return (Lanes){&pairs->wide[index / 2], &pairs->spins[index / 2], true, index % 2, {a, a}, {b, b}};
}

INLINE Vec read_lanes(const Lanes *lanes, const Twin *twin) {
  return lanes->is_single ? both(twin->lanes[lanes->lane]) : twin->both;
}

INLINE void write_lanes(const Lanes *lanes, Twin *twin, Vec value) {
  if (lanes->is_single) {
    twin->lanes[lanes->lane] = value.x;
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

INLINE Axis axis_of(const Lanes *lanes) {
  TwinVec offset = twin_of(subtract(lanes->b[0]->position, lanes->a[0]->position),
                           subtract(lanes->b[1]->position, lanes->a[1]->position));
  Vec apart = add(roots(twin_dot(offset, offset)), both(TINY));
  return (Axis){{divide(offset.x, apart), divide(offset.y, apart)},
                subtract(apart, read_lanes(lanes, &lanes->wide->reach))};
}

/* Returns the speed of approach that is allowed. A pair that is still apart may close its gap within the
 * substep, and no more. */
INLINE Vec bias_of(Vec gap, const Softness *softness) {
  return highest(scale(gap, softness->rate), scale(gap, softness->push_rate));
}

/* Resists rolling and then sliding, and gives the new tangential impulse. */
INLINE Vec solve_friction(const Lanes *lanes, Vec sliding_speed, Vec load) {
  WideSpin *spin = lanes->spin;
  Vec inverse_a = read_lanes(lanes, &spin->inverse_inertia_a);
  Vec inverse_b = read_lanes(lanes, &spin->inverse_inertia_b);
  Vec spin_a = vec(lanes->a[0]->spin, lanes->a[1]->spin);
  Vec spin_b = vec(lanes->b[0]->spin, lanes->b[1]->spin);

  Vec before = read_lanes(lanes, &spin->rolling_impulse);
  Vec wanted = subtract(before, multiply(subtract(spin_b, spin_a), read_lanes(lanes, &spin->inertia)));
  Vec rolling = within(wanted, multiply(read_lanes(lanes, &spin->rolling), load));
  write_lanes(lanes, &spin->rolling_impulse, rolling);
  spin_a = subtract(spin_a, multiply(subtract(rolling, before), inverse_a));
  spin_b = add(spin_b, multiply(subtract(rolling, before), inverse_b));

  Vec r_a = read_lanes(lanes, &spin->r_a);
  Vec r_b = read_lanes(lanes, &spin->r_b);
  Vec slip = subtract(sliding_speed, add(multiply(spin_a, r_a), multiply(spin_b, r_b)));
  before = read_lanes(lanes, &spin->tangent_impulse);
  wanted = subtract(before, multiply(scale(read_lanes(lanes, &lanes->wide->mass), 1.0 / RIM_YIELD), slip));
  Vec tangent = within(wanted, multiply(read_lanes(lanes, &lanes->wide->sliding), load));
  write_lanes(lanes, &spin->tangent_impulse, tangent);
  spin_a = subtract(spin_a, multiply(subtract(tangent, before), multiply(r_a, inverse_a)));
  spin_b = subtract(spin_b, multiply(subtract(tangent, before), multiply(r_b, inverse_b)));

  lanes->a[0]->spin = spin_a.x;
  lanes->a[1]->spin = spin_a.y;
  lanes->b[0]->spin = spin_b.x;
  lanes->b[1]->spin = spin_b.y;
  return tangent;
}

INLINE void push_apart(SolverBody *a, SolverBody *b, Vec impulse) {
  a->velocity = subtract(a->velocity, scale(impulse, a->inverse_mass));
  b->velocity = add_scaled(b->velocity, impulse, b->inverse_mass);
}

/* The impulse keeps the share `keep` of itself. `resistance` is the share of the load with which a smooth
 * contact resists sliding. */
INLINE void solve(const Lanes *lanes, bool rough, TwinVec normal, Vec bias, Vec keep, Vec resistance) {
  WidePair *wide = lanes->wide;
  TwinVec velocity = twin_of(subtract(lanes->b[0]->velocity, lanes->a[0]->velocity),
                             subtract(lanes->b[1]->velocity, lanes->a[1]->velocity));
  TwinVec before = {read_lanes(lanes, &wide->impulse_x), read_lanes(lanes, &wide->impulse_y)};
  Vec mass = read_lanes(lanes, &wide->mass);
  TwinVec momentum = {multiply(mass, velocity.x), multiply(mass, velocity.y)};
  TwinVec wanted = {subtract(before.x, momentum.x), subtract(before.y, momentum.y)};
  Vec load = highest(multiply(subtract(twin_dot(wanted, normal), multiply(mass, bias)), keep), both(0));
  Vec across;
  if (rough) {
    across = solve_friction(lanes, twin_cross(normal, velocity), load);
  } else {
    wanted = (TwinVec){add_scaled(before.x, momentum.x, -UNDER_RELAXATION),
                       add_scaled(before.y, momentum.y, -UNDER_RELAXATION)};
    across = within(twin_cross(normal, wanted), multiply(load, resistance));
  }

  TwinVec impulse = {subtract(multiply(normal.x, load), multiply(normal.y, across)),
                     add(multiply(normal.y, load), multiply(normal.x, across))};
  write_lanes(lanes, &wide->impulse_x, impulse.x);
  write_lanes(lanes, &wide->impulse_y, impulse.y);
  write_lanes(lanes, &wide->load, add(read_lanes(lanes, &wide->load), load));
  TwinVec change = {subtract(impulse.x, before.x), subtract(impulse.y, before.y)};
  push_apart(lanes->a[0], lanes->b[0], first_of(change));
  if (!lanes->is_single) push_apart(lanes->a[1], lanes->b[1], second_of(change));
}

/* ---- One pair ---- */

/* Returns false, and does nothing, if the pair has hardened. */
OUT_OF_LINE bool solve_single_pair(const Pairs *pairs, uint32_t index, SolverBody *bodies,
                                   const Softness *softness) {
  Lanes lanes = single_pair(pairs, index, bodies);
  Axis axis = axis_of(&lanes);
  double size = pairs->items[index].size;
  if (axis.gap.x < PAIR_FIELD(pairs, index, least_gap)) {
    if (axis.gap.x > -HOPELESS_DEPTH * size) return false;
    axis.gap = both(-MAX_OVERLAP * size);
  }
  solve(&lanes, lanes.wide->rough[lanes.lane], axis.normal, bias_of(axis.gap, softness), both(softness->keep),
        read_lanes(&lanes, &lanes.wide->sliding));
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
  Lanes lanes = single_pair(pairs, index, bodies);
  Axis axis = axis_of(&lanes);
  double size = pairs->items[index].size;
  Hardened spring =
      harden(lesser(-axis.gap.x / size, MAX_OVERLAP), HARDENING_DEPTH, HARDENING_SCALE, most_passes);
  double bias = -softness->push_rate * spring.plain_depth * size / spring.stiffness;
  double keep = 1 / (1 + softness->give / spring.stiffness);
  /* Settling resistance grows no further, or a row into which a ball was forced could hold itself in place.
   */
  double resistance = PAIR_FIELD(pairs, index, sliding) * HARDENING_DEPTH / spring.plain_depth;
  solve(&lanes, lanes.wide->rough[lanes.lane], axis.normal, both(bias), both(keep), both(resistance));
  return pass < spring.extra_passes;
}

/* ---- Batches ---- */

/* A batch of wide pairs is measured first, and then solved. The processor overlaps the turns of two short
 * loops much better than those of one long loop. */
enum { BATCH_SIZE = 32 };

typedef struct Measured {
  TwinVec normal;
  Vec bias;
  /* A wide pair is split while either of its pairs has hardened. */
  WideKind kind;
} Measured;

OUT_OF_LINE void measure_run(Measured *measured, uint32_t count, WidePair *wide, SolverBody *bodies,
                             const Softness *softness) {
  for (const Measured *end = measured + count; measured < end; measured++, wide++) {
    Lanes lanes = both_pairs(wide, NULL, bodies);
    Axis axis = axis_of(&lanes);
    bool has_hardened = bits_of(lanes_less(axis.gap, wide->least_gap.both));
    *measured = (Measured){axis.normal, bias_of(axis.gap, softness), has_hardened ? SPLIT_WIDE : wide->kind};
  }
  /* This ends the last run, so there must be room for one more than `count`. */
  measured->kind = SPLIT_WIDE;
}

/* Each of these solves wide pairs for as long as they are of its kind, and returns their number. */
OUT_OF_LINE uint32_t solve_smooth_run(const Measured *first, WidePair *wide, SolverBody *bodies, Vec keep) {
  const Measured *next = first;
  for (; next->kind == SMOOTH_WIDE; next++, wide++) {
    Lanes lanes = both_pairs(wide, NULL, bodies);
    solve(&lanes, false, next->normal, next->bias, keep, wide->sliding.both);
  }
  return (uint32_t)(next - first);
}

OUT_OF_LINE uint32_t solve_rough_run(const Measured *first, WidePair *wide, WideSpin *spin,
                                     SolverBody *bodies, Vec keep) {
  const Measured *next = first;
  for (; next->kind == ROUGH_WIDE; next++, wide++, spin++) {
    Lanes lanes = both_pairs(wide, spin, bodies);
    solve(&lanes, true, next->normal, next->bias, keep, both(0));
  }
  return (uint32_t)(next - first);
}

uint32_t solve_pairs(const Pairs *pairs, SolverBody *bodies, const Softness *softness, uint32_t *hardened) {
  uint32_t hardened_count = 0;
  uint32_t wide_count = pairs->count / 2;
  Vec keep = both(softness->keep);
  Measured batch[BATCH_SIZE + 1];
  for (uint32_t first = 0; first < wide_count; first += BATCH_SIZE) {
    uint32_t end = first + run_length(first, wide_count, BATCH_SIZE);
    measure_run(batch, end - first, &pairs->wide[first], bodies, softness);
    for (uint32_t i = first; i < end;) {
      const Measured *next = &batch[i - first];
      if (next->kind == SMOOTH_WIDE) {
        i += solve_smooth_run(next, &pairs->wide[i], bodies, keep);
      } else if (next->kind == ROUGH_WIDE) {
        i += solve_rough_run(next, &pairs->wide[i], &pairs->spins[i], bodies, keep);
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
