/* A "wide pair" is two pairs of balls that are solved at once, in the two lanes of a Vec. Pairs are taken in
 * order, so the results are the same as if each were solved in turn. */
#pragma once

#include "motion/contacts/constraints.h"
#include "motion/contacts/softness.h"

/* A Twin is a number for each of the two pairs of a wide pair. */
typedef union Twin {
  Vec both;
  double lanes[2];
} Twin;

/* Two pairs can be solved at once if they share no ball, and are both smooth or both rough. */
typedef enum WideKind { SMOOTH_WIDE, ROUGH_WIDE, SPLIT_WIDE } WideKind;

/* A WidePair holds all that a pass reads or writes of two PairConstraints. */
typedef struct WidePair {
  /* These are indices of solver bodies. */
  uint32_t a[2], b[2];
  WideKind kind;
  bool rough[2];
  /* This is the sum of the radii. */
  Twin reach;
  /* Below this gap, which is negative, the spring hardens. */
  Twin least_gap;
  /* This is the reduced mass, or 0 while the constraint is suspended. */
  Twin mass;
  /* See Grip. */
  Twin sliding;
  /* This impulse acts on b in one substep. */
  Twin impulse_x, impulse_y;
  /* This is above 0 once the contact has borne a load in this slice. */
  Twin load;
} WidePair;

/* Rough pairs also have these. They are kept apart, so that a smooth pile need not read past them. */
typedef struct WideSpin {
  Twin r_a, r_b;
  Twin inverse_inertia_a, inverse_inertia_b;
  /* This is the reduced moment of inertia. */
  Twin inertia;
  /* See Grip. */
  Twin rolling;
  /* This is the friction part of the impulse, which has gone into the balls' spins. */
  Twin tangent_impulse;
  /* This angular impulse resists rolling, and acts on b in one substep. */
  Twin rolling_impulse;
} WideSpin;

/* The three arrays describe the same pairs. */
typedef struct Pairs {
  PairConstraint *items;
  WidePair *wide;
  WideSpin *spins;
  uint32_t count, capacity;
} Pairs;

/* These are fields of the pair with that index. */
#define PAIR_FIELD(pairs, index, field) ((pairs)->wide[(index) / 2].field.lanes[(index) % 2])
#define SPIN_FIELD(pairs, index, field) ((pairs)->spins[(index) / 2].field.lanes[(index) % 2])

INLINE Vec impulse_of_pair(const Pairs *pairs, uint32_t index) {
  return vec(PAIR_FIELD(pairs, index, impulse_x), PAIR_FIELD(pairs, index, impulse_y));
}

/* Makes one solver pass over the pairs. It skips those that are deep enough to harden (see HARDENING_DEPTH),
 * writes their indices to `hardened`, and returns their number. `hardened` must have room for every pair. */
uint32_t solve_pairs(const Pairs *pairs, SolverBody *bodies, const Softness *softness, uint32_t *hardened);

/* Returns how many passes a hardened pair needs. A spring that is n times as stiff needs n passes. */
double passes_wanted(const Pairs *pairs, uint32_t index, const SolverBody *bodies);

/* Makes pass number `pass`, counted from 0, over a hardened pair, and returns whether it needs another. The
 * stiffness is limited to what `most_passes` passes can solve. */
bool solve_hardened_pair(const Pairs *pairs, uint32_t index, SolverBody *bodies, const Softness *softness,
                         uint32_t pass, uint32_t most_passes);
