#include "motion/overlaps.h"

#include "motion/edges.h"
#include "motion/joint_geometry.h"
#include "motion/sleep/wake.h"
#include "motion/walls/placement.h"

/* How many times a ball may have its neighbours looked at: so many for each first suspect, and some more. */
enum { VISITS_PER_SUSPECT = 8, EXTRA_VISITS = 512 };

/* Radii. A pair is pushed this far beyond touching, or else a cluster would only ever get nearer to being
 * apart. */
#define OVERSHOOT 0.01
/* Radii. This much jitter lets balls that lie in one line, or on one point, spread over the plane. */
#define JITTER 0.05
/* Once balls have overlapped for PATIENCE slices, each push also goes sideways by up to this share of itself.
 * Otherwise a straight row could wedge itself between two walls, with room to spare beside it. */
#define SHAKE 1
/* Radii. A push may compress a contact this far before it is passed on. */
#define CONTACT_DEPTH 0.08

typedef struct Correction {
  Overlaps *overlaps;
  Slice *slice;
  Grid *balls;
  const ContactCache *contacts;
  bool shakes;
} Correction;

static double depth_past_allowed(const Correction *correction, uint32_t a, uint32_t b, double apart) {
  const Bodies *bodies = &correction->slice->bodies;
  double depth = closest_without_contact(bodies, a, b) - apart;
  if (depth <= 0 || !may_interact(bodies, a, b)) return 0;
  if (!find_pair_contact(correction->contacts, bodies, a, b))
    return bodies->r[a] + bodies->r[b] - OVERLAP - apart;
  return bodies->r[a] + bodies->r[b] - CONTACT_DEPTH * size_of_pair(bodies, a, b) - apart;
}

static bool is_past_bound(const Bodies *bodies, uint32_t a, uint32_t b, double apart) {
  return apart < bodies->r[a] + bodies->r[b] - MAX_OVERLAP * size_of_pair(bodies, a, b);
}

/* Its overlaps are checked against the bound, and the next slice looks at it again. */
static void keep_awake(Slice *slice, uint32_t row) {
  disturb(&slice->bodies, row);
  mark(slice, row, PLACED);
}

/* Gives whether it moved them. */
static bool push_apart(const Correction *correction, uint32_t a, uint32_t b) {
  const Rules *rules = &correction->slice->rules;
  const Bodies *bodies = &correction->slice->bodies;
  Vec *places = correction->overlaps->places.items;
  Vec offset = subtract(places[b], places[a]);
  double depth = depth_past_allowed(correction, a, b, length(offset));
  if (depth <= 0) return false;
  if (bodies->flags[a] & bodies->flags[b] & CRAMMED) {
    if (is_past_bound(bodies, a, b, length(offset))) {
      keep_awake(correction->slice, a);
      keep_awake(correction->slice, b);
    }
    return false;
  }

  double size = size_of_pair(bodies, a, b);
  correction->slice->overlap_sum += depth / size;
  if (length(offset) < size)
    offset = add_scaled(offset, random_direction(correction->slice->random), JITTER * size);
  Vec push = scale(direction(offset), depth + OVERLAP + OVERSHOOT * size);
  if (correction->shakes)
    push = add_scaled(push, perpendicular(push), random_between(correction->slice->random, -SHAKE, SHAKE));
  double share = mass_of(bodies, b) / (mass_of(bodies, a) + mass_of(bodies, b));
  /* What an edge keeps the first from moving, the second moves instead. */
  Vec moved = keep_in_bounds(rules, add_scaled(places[a], push, -share), bodies->r[a]);
  Vec wanted = add(add(places[b], push), subtract(moved, places[a]));
  places[b] = keep_in_bounds(rules, wanted, bodies->r[b]);
  places[a] = keep_in_bounds(rules, add(moved, subtract(places[b], wanted)), bodies->r[a]);
  return true;
}

static void suspect(const Correction *correction, uint32_t row) {
  uint32_t *flags = &correction->slice->bodies.flags[row];
  if (!(*flags & SUSPECT) && allocated(correction->slice, ARRAY_PUSH(correction->overlaps->suspects, row)))
    *flags |= SUSPECT;
}

/* A ball that is pushed becomes a suspect itself, so a correction spreads as far as it has to. */
static void visit(const Correction *correction, uint32_t row) {
  const Vec *places = correction->overlaps->places.items;
  const double *r = correction->slice->bodies.r;
  Found near = grid_query(correction->balls, circle_at(places[row], r[row]));
  correction->slice->work += WORK_OF_SEARCH * (1.0 + near.count);
  for (uint32_t i = 0; i < near.count; i++) {
    uint32_t other = near.items[i];
    if (other == row || !push_apart(correction, row, other)) continue;
    grid_move(correction->balls, other, circle_at(places[other], r[other]));
    suspect(correction, other);
    suspect(correction, row);
  }
  grid_move(correction->balls, row, circle_at(places[row], r[row]));
}

/* Lists the suspects, and puts the crowds back in the index. False if there is no memory. */
static bool gather_suspects(const Correction *correction) {
  Slice *slice = correction->slice;
  Bodies *bodies = &slice->bodies;
  Overlaps *overlaps = correction->overlaps;
  bool has_memory = allocated(slice, ARRAY_RESERVE(overlaps->places, bodies->circles));
  overlaps->suspects.count = 0;
  for (uint32_t row = 0; row < bodies->circles; row++) {
    uint32_t flags = bodies->flags[row];
    clear_flags(bodies, row, SUSPECT | CROWDED);
    if (flags & CROWDED) correction->balls->bounds[row] = bound_of(bodies, row);
    if (!has_memory) continue;
    overlaps->places.items[row] = position_of(bodies, row);
    if (flags & SUSPECT && !(flags & GHOST)) suspect(correction, row);
  }
  if (slice->flags_seen & CROWDED) grid_build(correction->balls);
  return has_memory;
}

/* A suspect that the work did not reach stays awake, so that the next slice looks again. */
static void separate(const Correction *correction) {
  Slice *slice = correction->slice;
  const Rows *suspects = &correction->overlaps->suspects;
  uint32_t visits = VISITS_PER_SUSPECT * suspects->count + EXTRA_VISITS;
  for (uint32_t i = 0; i < suspects->count; i++) {
    uint32_t row = suspects->items[i];
    clear_flags(&slice->bodies, row, SUSPECT);
    if (i < visits && slice->work < slice->work_limit) {
      visit(correction, row);
    } else {
      keep_awake(slice, row);
    }
  }
}

/* Each ball goes to its new place as walls allow. */
static void move_balls(const Correction *correction) {
  Slice *slice = correction->slice;
  Bodies *bodies = &slice->bodies;
  for (uint32_t row = 0; row < bodies->circles; row++) {
    Vec place = correction->overlaps->places.items[row];
    if (is_zero(subtract(place, position_of(bodies, row)))) continue;
    if (!out_of_work(slice))
      set_position(bodies, row, reachable(slice, row, place, (WallFilter){.kind = ALL_WALLS}));
    if (!is_zero(subtract(place, position_of(bodies, row))))
      grid_move(correction->balls, row, bound_of(bodies, row));
    keep_awake(slice, row);
  }
}

/* Whether every ball that was moved, or was not reached, is now known to be within the bounds on overlap and
 * stretch. */
static bool are_within_bound(const Correction *correction) {
  Slice *slice = correction->slice;
  const Bodies *bodies = &slice->bodies;
  for (uint32_t row = 0; row < bodies->circles; row++) {
    if ((bodies->flags[row] & (PLACED | GHOST)) != PLACED) continue;
    if (out_of_work(slice) || has_overstretched_joint(bodies, row)) return false;
    Found near = grid_query(correction->balls, bound_of(bodies, row));
    slice->work += WORK_OF_SEARCH + near.count;
    for (uint32_t i = 0; i < near.count; i++) {
      uint32_t other = near.items[i];
      double apart = distance(position_of(bodies, row), position_of(bodies, other));
      if (other != row && is_past_bound(bodies, row, other, apart) && may_interact(bodies, row, other))
        return false;
    }
  }
  return true;
}

static void give_up_on_suspects(const Correction *correction) {
  const Rows *suspects = &correction->overlaps->suspects;
  for (uint32_t i = 0; i < suspects->count; i++) mark(correction->slice, suspects->items[i], CRAMMED);
}

void correct_overlaps(Overlaps *overlaps, Progress *progress, Slice *slice, Grid *balls,
                      const ContactCache *contacts) {
  Correction correction = {overlaps, slice, balls, contacts, progress->slices >= PATIENCE};
  bool has_suspects = slice->flags_seen & SUSPECT;
  if (slice->kinematics->top_wall_speed > 0) restart_progress(progress, slice);
  if (!has_suspects) note_clear_slice(progress, slice);
  if (!has_suspects || !gather_suspects(&correction)) return;
  uint32_t suspect_count = overlaps->suspects.count;
  separate(&correction);
  move_balls(&correction);
  if (has_stalled(progress, slice->overlap_sum, suspect_count)) give_up_on_suspects(&correction);
  if (slice->report->exact && !are_within_bound(&correction)) report_inexact(slice);
}

void overlaps_free(Overlaps *overlaps) {
  free(overlaps->suspects.items);
  free(overlaps->places.items);
}
