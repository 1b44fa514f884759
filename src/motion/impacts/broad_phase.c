#include "motion/impacts/broad_phase.h"

#include "motion/flight.h"
#include "motion/impacts/first_bounds.h"
#include "motion/impacts/predict.h"
#include "motion/overlaps.h"

/* Balls in one cell of the index. The first limit that brings the pairs within their own is used. */
static const uint32_t CROWD_LIMITS[] = {48, 12, 3, 0};

/* A contact with a sleeper is in the cache, but not yet in the solver. */
INLINE bool are_in_contact(const Solver *solver, uint32_t a, uint32_t b) {
  const Bodies *bodies = &solver->slice->bodies;
  if (!(bodies->flags[a] & ANY_STATE) || !(bodies->flags[b] & ANY_STATE)) return false;
  if ((bodies->flags[a] | bodies->flags[b]) & ASLEEP) return find_pair_contact(solver->cache, bodies, a, b);
  return solver_find_pair(solver, a, b) != NONE;
}

/* Impacts mean nothing in a clump of balls that were put on top of each other, and there would be no end of
 * them. Such balls are only moved apart. */
static void count_overlap(Impacts *impacts, uint32_t row) {
  Slice *slice = impacts->slice;
  if (slice->bodies.flags[row] & (CRAMMED | ANY_STATE)) return;
  if (++impacts->trackers.items[row].overlaps < CLUMP_OVERLAPS) return;
  mark(slice, row, CROWDED | SUSPECT);
  report_inexact(slice);
}

OUT_OF_LINE void note_overlap(Impacts *impacts, uint32_t a, uint32_t b, double apart) {
  const Bodies *bodies = &impacts->slice->bodies;
  mark_suspect(impacts->slice, a);
  if (apart >= bodies->r[a] + bodies->r[b] - CLUMP_DEPTH * size_of_pair(bodies, a, b)) return;
  if (bodies->r[b] >= CLUMP_SIZE_RATIO * bodies->r[a]) count_overlap(impacts, a);
  if (bodies->r[a] >= CLUMP_SIZE_RATIO * bodies->r[b]) count_overlap(impacts, b);
}

static void take_pair(Impacts *impacts, uint32_t a, uint32_t b) {
  Slice *slice = impacts->slice;
  const Bodies *bodies = &slice->bodies;
  if ((bodies->flags[a] | bodies->flags[b]) & CROWDED || !may_interact(bodies, a, b)) return;
  if (are_in_contact(impacts->solver, a, b)) return;
  Vec offset = subtract(position_of(bodies, b), position_of(bodies, a));
  if (dot(offset, offset) < square(closest_without_contact(bodies, a, b)))
    note_overlap(impacts, a, b, length(offset));
  predict_pair(impacts, a, b);
}

/* Most pairs are dismissed without a branch. */
static bool visit_pairs(void *context, const uint32_t *a, const uint32_t *b, uint32_t count) {
  Impacts *impacts = context;
  Slice *slice = impacts->slice;
  const Bodies bodies = slice->bodies;
  double dt = slice->duration;
  for (uint32_t first = 0; first < count; first += WORD_BITS) {
    uint64_t kept = 0;
    for (uint32_t i = first + run_length(first, count, WORD_BITS); i-- > first;) {
      Vec p = subtract(position_of(&bodies, b[i]), position_of(&bodies, a[i]));
      Vec v = subtract(velocity_of(&bodies, b[i]), velocity_of(&bodies, a[i]));
      double reach = bodies.r[a[i]] + bodies.r[b[i]];
      bool overlaps = dot(p, p) < square(reach);
      bool may_meet = !stay_apart(p, v, reach * (1 + SLACK), dt);
      bool unusual = (bodies.flags[a[i]] | bodies.flags[b[i]]) & NOT_IN_FREE_FALL;
      bool both_asleep = bodies.flags[a[i]] & bodies.flags[b[i]] & ASLEEP;
      kept = 2 * kept + ((overlaps | may_meet | unusual) & !both_asleep);
    }
    for (; kept; kept &= kept - 1) {
      uint32_t i = first + (uint32_t)__builtin_ctzll(kept);
      take_pair(impacts, a[i], b[i]);
    }
  }
  slice->work += count;
  return slice->work <= PAIR_LIMIT + PAIR_LIMIT_PER_BODY * (double)bodies.circles;
}

static void forget_pairs(Impacts *impacts) {
  queue_clear(&impacts->queue);
  impacts->near_pairs.count = 0;
  for (uint32_t row = 0; row < impacts->balls.count; row++) impacts->trackers.items[row].overlaps = 0;
}

/* False, with nothing predicted, if there are too many. */
static bool predict_pairs(Impacts *impacts) {
  begin_stage(impacts->slice);
  grid_build(&impacts->balls);
  if (grid_pairs(&impacts->balls, visit_pairs, impacts)) return true;
  forget_pairs(impacts);
  return false;
}

/* Takes out of the index the balls that count_overlap has marked, and gives whether there were any. */
static bool leave_out_clumps(Impacts *impacts) {
  const Slice *slice = impacts->slice;
  Grid *grid = &impacts->balls;
  bool any = false;
  for (uint32_t row = 0; slice->flags_seen & CROWDED && row < grid->count; row++) {
    if (!(slice->bodies.flags[row] & CROWDED) || grid->bounds[row].r < 0) continue;
    grid->bounds[row] = ABSENT;
    any = true;
  }
  return any;
}

/* As predict_pairs, but leaves out the clumps. The second search finds no new ones, as it has fewer pairs. */
static bool search_pairs(Impacts *impacts) {
  if (!predict_pairs(impacts)) return false;
  if (!leave_out_clumps(impacts)) return true;
  forget_pairs(impacts);
  return predict_pairs(impacts);
}

/* Takes out of the index the balls that share a cell with more than so many others. */
static void leave_out_crowds(Impacts *impacts, uint32_t limit) {
  Grid *grid = &impacts->balls;
  for (uint32_t row = 0; row < grid->count; row++) {
    if (grid->bounds[row].r < 0 || grid_cell_population(grid, row) <= limit) continue;
    mark(impacts->slice, row, CROWDED | SUSPECT);
    grid->bounds[row] = ABSENT;
  }
}

static void pair_balls(Impacts *impacts) {
  Slice *slice = impacts->slice;
  impacts->balls_meet = slice->rules.collisions != CAROM_COLLISIONS_NONE;
  impacts->stride = 1.5 * sqrt(slice->rules.size.x * slice->rules.size.y / (slice->bodies.circles + 1));
  bool any_fast = bound_balls(impacts);
  if (!impacts->balls_meet || search_pairs(impacts)) return;

  /* The stride took the balls to be spread over the box. If they are bunched, a shorter one may do. */
  if (any_fast) {
    impacts->stride = 0;
    bound_balls(impacts);
    if (search_pairs(impacts)) return;
  }
  report_inexact(slice);
  for (const uint32_t *limit = CROWD_LIMITS;; limit++) {
    leave_out_crowds(impacts, *limit);
    if (search_pairs(impacts)) return;
  }
}

void predict_first_impacts(Impacts *impacts) {
  Slice *slice = impacts->slice;
  pair_balls(impacts);
  begin_stage(slice);
  for (uint32_t i = 0; i < impacts->special.count && !out_of_work(slice); i++)
    predict_walls(impacts, impacts->special.items[i]);
}
