/* A ball is "special" if it needs its own bound, is fast, may reach an edge, or barely moves, or if there are
 * kinematic bodies to meet. */
#include "motion/impacts/first_bounds.h"

#include "base/twin.h"
#include "motion/flight.h"
#include "motion/impacts/predict.h"

enum { NEEDS_OWN_BOUND = NOT_IN_FREE_FALL | QUIET | GHOST };

/* These are the same for every ball. */
typedef struct Common {
  /* These are the middle of the world's interior, and a little less than half of its size. */
  TwinVec middle, half;
  Vec half_time;
  /* Gravity adds this velocity in half of the slice. */
  TwinVec half_gain;
  /* See sag_of. */
  Vec sag;
  /* Gravity moves a ball by less than this in the slice, in px. */
  Vec drop;
  /* A ball that reaches less than this many radii beyond itself is special. */
  Vec quiet_reach;
} Common;

/* Bounds a block of balls as if they all simply fell, and returns a bit for each that is special. It takes
 * two rows at a time, and so may read and write one row past the end. */
OUT_OF_LINE uint64_t bound_block(const Bodies *table, const Common *common, Circle *bounds, uint32_t first,
                                 uint32_t count) {
  const Bodies bodies = *table;
  uint64_t special = 0;
  for (uint32_t bit = 0; bit < count; bit += 2) {
    uint32_t row = first + bit;
    TwinVec half_chord = {multiply(add(load_two(&bodies.vx[row]), common->half_gain.x), common->half_time),
                          multiply(add(load_two(&bodies.vy[row]), common->half_gain.y), common->half_time)};
    Vec x = add(load_two(&bodies.x[row]), half_chord.x);
    Vec y = add(load_two(&bodies.y[row]), half_chord.y);
    Vec r = load_two(&bodies.r[row]);
    Vec bound_r = add(add(r, roots(twin_dot(half_chord, half_chord))), common->sag);
    store_two(&bounds[row].x, xs_of(x, y));
    store_two(&bounds[row + 1].x, ys_of(x, y));
    bounds[row].r = bound_r.x;
    bounds[row + 1].r = bound_r.y;

    Vec reach = subtract(add(bound_r, common->drop), r);
    Vec room = lowest(subtract(common->half.x, magnitudes(subtract(x, common->middle.x))),
                      subtract(common->half.y, magnitudes(subtract(y, common->middle.y))));
    LaneMask is_fast_or_still =
        either(lanes_less(add(r, r), reach), lanes_less(reach, multiply(r, common->quiet_reach)));
    LaneMask is_special = either(either(is_fast_or_still, lanes_at_most(room, bound_r)),
                                 lanes_with_bits(&bodies.flags[row], NEEDS_OWN_BOUND));
    special |= (uint64_t)bits_of(is_special) << bit;
  }
  return special & UINT64_MAX >> (WORD_BITS - count);
}

static Common common_of(const Slice *slice) {
  Box interior = slice->rules.interior;
  Vec middle = midpoint(interior.low, interior.high);
  Vec gravity = slice->rules.gravity;
  double dt = slice->duration;
  return (Common){.middle = twin_of_same(middle),
                  .half = twin_of_same(scale(subtract(interior.high, middle), 1 - SLACK)),
                  .half_time = both(dt / 2),
                  .half_gain = twin_of_same(scale(gravity, dt / 2)),
                  .sag = both(sag_of(gravity, dt)),
                  .drop = both(length(gravity) * square(dt)),
                  .quiet_reach = both(slice->kinematics->rows.count ? NEVER : QUIET_SPEED * dt)};
}

bool bound_balls(Impacts *impacts) {
  const Bodies *bodies = &impacts->slice->bodies;
  Circle *bounds = impacts->balls.bounds;
  Common common = common_of(impacts->slice);
  impacts->special.count = 0;
  bool any_fast = false;
  for (uint32_t first = 0; first < bodies->circles; first += WORD_BITS) {
    uint64_t special =
        bound_block(bodies, &common, bounds, first, run_length(first, bodies->circles, WORD_BITS));
    for (; special; special &= special - 1) {
      uint32_t row = first + (uint32_t)__builtin_ctzll(special);
      uint32_t flags = bodies->flags[row];
      /* The stride cuts no slower bound short. */
      bool is_fast = bounds[row].r + common.drop.x - bodies->r[row] > 2 * bodies->r[row];
      any_fast |= is_fast;
      if (is_fast || flags & NEEDS_OWN_BOUND)
        bounds[row] = flags & (KINEMATIC | GHOST) ? ABSENT : bound_from(impacts, row, 0);
      if (!(flags & (KINEMATIC | ASLEEP))) impacts->special.items[impacts->special.count++] = row;
    }
  }
  return any_fast;
}
