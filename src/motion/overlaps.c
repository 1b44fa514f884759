#include "motion/overlaps.h"

#include "motion/edges.h"
#include "motion/placement.h"
#include "motion/sleep.h"

/* How many times a ball may have its neighbours looked at: so many for each first suspect, and some more. */
enum { VISITS_PER_SUSPECT = 8, EXTRA_VISITS = 512 };

/* Of the smaller radius: how far a pair is pushed beyond touching. Without it, a cluster would only
 * ever get closer to being apart. */
#define OVERSHOOT 0.01

/* Gives whether they overlapped. */
static bool push_apart(Motion *motion, uint32_t a, uint32_t b) {
  const Bodies *bodies = &motion->bodies;
  Vec *places = motion->separated.items;
  Vec offset = subtract(places[b], places[a]);
  double depth = closest_allowed(bodies, a, b) - length(offset);
  if (depth <= 0 || !groups_meet(bodies, a, b)) return false;

  /* A little jitter lets balls that lie in one line, or on one point, spread over the plane. */
  double size = lesser(bodies->r[a], bodies->r[b]);
  if (length(offset) < size) offset = add_scaled(offset, random_direction(&motion->random), ALLOWANCE * size);
  Vec push = scale(direction(offset), depth + OVERLAP + OVERSHOOT * size);
  double share = mass_of(bodies, b) / (mass_of(bodies, a) + mass_of(bodies, b));
  /* What an edge keeps the first from moving, the second moves instead. */
  Vec moved = keep_in_bounds(&motion->rules, add_scaled(places[a], push, -share), bodies->r[a]);
  Vec wanted = add(add(places[b], push), subtract(moved, places[a]));
  places[b] = keep_in_bounds(&motion->rules, wanted, bodies->r[b]);
  places[a] = keep_in_bounds(&motion->rules, add(moved, subtract(places[b], wanted)), bodies->r[a]);
  return true;
}

void suspect(Motion *motion, uint32_t row) {
  uint32_t *flags = &motion->bodies.flags[row];
  if (!(*flags & SUSPECT) && allocated(motion, ARRAY_PUSH(motion->suspects, row))) *flags |= SUSPECT;
}

/* A ball that is pushed becomes a suspect itself, so a correction spreads as far as it has to. */
static void visit(Motion *motion, uint32_t row) {
  const Vec *places = motion->separated.items;
  const double *r = motion->bodies.r;
  Found near = grid_query(&motion->balls, circle_at(places[row], r[row]));
  motion->work += WORK_OF_PLAN * (1.0 + near.count);
  for (uint32_t i = 0; i < near.count; i++) {
    uint32_t other = near.items[i];
    if (other == row || !push_apart(motion, row, other)) continue;
    grid_move(&motion->balls, other, circle_at(places[other], r[other]));
    suspect(motion, other);
    suspect(motion, row);
  }
  grid_move(&motion->balls, row, circle_at(places[row], r[row]));
}

/* Balls are pushed apart on a copy of the positions; then each goes to its new place as walls allow. */
static void separate_suspects(Motion *motion) {
  Bodies *bodies = &motion->bodies;
  bool has_copy = allocated(motion, ARRAY_RESERVE(motion->separated, bodies->circles));
  for (uint32_t row = 0; has_copy && row < bodies->circles; row++)
    motion->separated.items[row] = position_of(bodies, row);
  uint32_t visits = has_copy ? VISITS_PER_SUSPECT * motion->suspects.count + EXTRA_VISITS : 0;
  for (uint32_t i = 0; i < motion->suspects.count; i++) {
    uint32_t row = motion->suspects.items[i];
    bodies->flags[row] &= ~(uint32_t)SUSPECT;
    if (i < visits && motion->work < motion->work_limit) visit(motion, row);
  }
  motion->suspects.count = 0;
  for (uint32_t row = 0; has_copy && row < bodies->circles && !exhausted(motion); row++) {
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
      free_from_walls(motion, row,
                      flags[row] & HELD ? motion->duration - motion->flights.items[row].time : 0);
    }
    flags[row] &= ~(uint32_t)(LEANING | HELD);
  }
  if (motion->suspects.count) separate_suspects(motion);
  if (exhausted(motion)) motion->stats.exact = false;
}
