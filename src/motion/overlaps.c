#include "motion/overlaps.h"

#include "motion/edges.h"
#include "motion/placement.h"
#include "motion/sleep.h"

enum { PASSES = 4 };

/* Of the smaller radius: how far a pair is pushed beyond touching. Without it, a cluster would only
 * ever get closer to being apart. */
#define OVERSHOOT 0.001

static void push_apart(Motion *motion, const Overlap *overlap) {
  const Bodies *bodies = &motion->bodies;
  uint32_t a = overlap->a;
  uint32_t b = overlap->b;
  Vec *places = motion->separated.items;
  Vec offset = subtract(places[b], places[a]);
  double depth = bodies->r[a] + bodies->r[b] - overlap->allowed - length(offset);
  if (depth <= OVERLAP) return;

  /* A little jitter lets balls that lie in one line, or on one point, spread over the plane. */
  double size = lesser(bodies->r[a], bodies->r[b]);
  if (length(offset) < size) offset = add_scaled(offset, random_direction(&motion->random), ALLOWANCE * size);
  Vec push = scale(direction(offset), depth + OVERSHOOT * size);
  double share = mass_of(bodies, b) / (mass_of(bodies, a) + mass_of(bodies, b));
  /* What an edge keeps the first from moving, the second moves instead. */
  Vec moved = keep_in_bounds(&motion->rules, add_scaled(places[a], push, -share), bodies->r[a]);
  Vec wanted = add(add(places[b], push), subtract(moved, places[a]));
  places[b] = keep_in_bounds(&motion->rules, wanted, bodies->r[b]);
  places[a] = keep_in_bounds(&motion->rules, add(moved, subtract(places[b], wanted)), bodies->r[a]);
}

/* The pairs are relaxed on a copy of the positions; then each ball goes to its new place as walls allow. */
static void separate_pairs(Motion *motion) {
  Bodies *bodies = &motion->bodies;
  if (!allocated(motion, ARRAY_RESERVE(motion->separated, bodies->circles))) return;
  for (uint32_t row = 0; row < bodies->circles; row++) motion->separated.items[row] = position_of(bodies, row);
  for (int pass = 0; pass < PASSES; pass++) {
    for (uint32_t i = 0; i < motion->overlaps.count; i++) push_apart(motion, &motion->overlaps.items[i]);
  }
  for (uint32_t row = 0; row < bodies->circles && !exhausted(motion); row++) {
    if (is_zero(subtract(motion->separated.items[row], position_of(bodies, row)))) continue;
    set_position(bodies, row, reachable(motion, row, motion->separated.items[row], NONE));
    disturb(motion, row);
    bodies->flags[row] |= PLACED;
  }
}

void correct_overlaps(Motion *motion) {
  /* Only a ball that leant or was held can have ended up in a wall. */
  uint32_t *flags = motion->bodies.flags;
  for (uint32_t row = 0; motion->any_flags & (LEANING | HELD) && row < motion->bodies.circles; row++) {
    if (!(flags[row] & (LEANING | HELD)) || flags[row] & ASLEEP) continue;
    if (motion->fixture_rows.count && !exhausted(motion)) {
      free_from_walls(motion, row, flags[row] & HELD ? motion->duration - motion->flights.items[row].time : 0);
    }
    flags[row] &= ~(uint32_t)(LEANING | HELD);
  }
  if (motion->overlaps.count) separate_pairs(motion);
  if (exhausted(motion)) motion->stats.exact = false;
}
