/* Three ways to fit a swarm are tried, and the one with the least shift is taken.
 *
 * 1. The circles are spread along the axis, until they stack low enough. In the end they would lie in one
 *    row.
 * 2. A stack has holes, so springs pull that one back towards each circle's own x, inside the band.
 * 3. The stack that was too high is squeezed into the band, and relaxed on the same springs. That leaves
 *    alone the parts that fit already. */
#include "layout/swarm/fit.h"

#include <string.h>

#include "layout/place/homing.h"
#include "layout/relax/untangle.h"

/* The circles are first spread so that they cover at most this share of the band. */
#define FIRST_COVER 0.85
/* Each further try multiplies the share by a factor that starts at this, and is squared after every few
 * tries. */
#define FIRST_FACTOR 0.94
enum { TRIES_PER_FACTOR = 3, MOST_TRIES = 36 };

/* At the shift that is to be beaten, a spring on x pulls this many times harder than a linear one would. */
#define HARDENING 300
/* So the springs start soft. A circle's y carries no value, and is held more loosely still. */
#define STIFFNESS_IN_X (4.0 / HARDENING)
#define STIFFNESS_IN_Y (STIFFNESS_IN_X / 100)

/* The squeezed stack is tried only if spreading shifts no circle by more than this many of the largest
 * radius. A relaxation cannot carry a dense crowd much further. */
#define LOCAL_SHIFT 4
/* This is a share of a radius. */
#define NUDGE 0.01

/* This is a run of circles that are spread evenly, as one. */
typedef struct Pool {
  uint32_t first, count;
  /* Each circle would have the run start somewhere, and this is the sum of those places. */
  double sum_of_starts;
} Pool;

typedef struct Spreader {
  const Circle *given;
  uint32_t count;
  /* Each circle must lie at least this much further right than the first one does, in a band of height 1. */
  double *offsets;
  Pool *pools;
} Spreader;

static double start_of(Pool pool) { return pool.sum_of_starts / pool.count; }

/* Moves the circles as little as it can, by least squares, so that each has the length of the axis that its
 * area needs. That is isotonic regression, which pools adjacent violators. */
static void spread(const Spreader *spreader, double usable_height, Circle *circles) {
  Pool *pools = spreader->pools;
  uint32_t pool_count = 0;
  for (uint32_t i = 0; i < spreader->count; i++) {
    Pool pool = {i, 1, spreader->given[i].x - spreader->offsets[i] / usable_height};
    while (pool_count && start_of(pools[pool_count - 1]) > start_of(pool)) {
      Pool before = pools[--pool_count];
      pool = (Pool){before.first, before.count + pool.count, before.sum_of_starts + pool.sum_of_starts};
    }
    pools[pool_count++] = pool;
  }
  double last_x = -NEVER;
  for (const Pool *pool = pools; pool < pools + pool_count; pool++) {
    for (uint32_t i = pool->first; i < pool->first + pool->count; i++) {
      double x =
          pool->count > 1 ? start_of(*pool) + spreader->offsets[i] / usable_height : spreader->given[i].x;
      /* Rounding must not change the order. */
      circles[i].x = last_x = greater(x, last_x);
    }
  }
}

static void spread_until_low(Stacker *stacker, const Circle *given, Circle *circles, double height) {
  Job *job = stacker->job;
  uint32_t count = stacker->count;
  Spreader spreader = {given, count, job_array(job, count, sizeof(double)),
                       job_array(job, count, sizeof(Pool))};
  if (job->status) return;
  for (uint32_t i = 1; i < count; i++) {
    double areas = PI * (square(given[i - 1].r + job->gap / 2) + square(given[i].r + job->gap / 2));
    spreader.offsets[i] = spreader.offsets[i - 1] + areas / 2;
  }

  double cover = FIRST_COVER;
  double factor = FIRST_FACTOR;
  for (int tries = 1; tries <= MOST_TRIES && !job->status; tries++) {
    spread(&spreader, cover * (height + job->gap), circles);
    stack_circles(stacker, circles);
    if (swarm_height(circles, count, stacker->side) <= height) return;
    cover *= factor;
    if (tries % TRIES_PER_FACTOR == 0) factor *= factor;
  }
  if (!job->status) job->status = CAROM_NO_ROOM;
}

static Region band_of(carom_swarm_side side, double height) {
  double top = side == CAROM_SWARM_BOTH ? -height / 2 : side == CAROM_SWARM_ABOVE ? -height : 0;
  return region_of_box((Box){vec(-NEVER, top), vec(NEVER, top + height)});
}

/* Scales the y of each cluster that is too high, so that it lies in the band, though it then overlaps. Its
 * layers are nudged left and right in turn, so that a column buckles into a zigzag. */
static void squeeze(const Stacker *stacker, Circle *circles, double height) {
  const Clusters *clusters = &stacker->clusters;
  for (uint32_t i = 0; i < clusters->count; i++) {
    Circle *cluster = &circles[clusters->starts[i]];
    uint32_t count = clusters->starts[i + 1] - clusters->starts[i];
    double factor = height / swarm_height(cluster, count, stacker->side);
    for (Circle *circle = cluster; circle < cluster + count && factor < 1; circle++) {
      double r = circle->r + stacker->job->gap / 2;
      double layer = r > 0 ? floor(circle->y / (2 * r) + 0.25) : 0;
      circle->x += (layer / 2 == floor(layer / 2) ? NUDGE : -NUDGE) * r;
      circle->y *= factor;
    }
  }
}

/* Pulls the circles back towards the x that they were given. Returns whether they end clear of each other. */
static bool pull_back(Job *job, const Circle *given, Circle *circles, uint32_t count, double shift) {
  Untangler untangler = untangler_create(job, circles, count);
  for (uint32_t i = 0; i < count && !job->status; i++) {
    untangler_add(&untangler, i, vec(given[i].x, circles[i].y));
  }
  pull_towards_homes(&untangler, vec(STIFFNESS_IN_X, STIFFNESS_IN_Y), HARDENING / square(shift));
  bool is_clear = clear_overlaps(&untangler);
  if (is_clear) {
    /* Every circle is a member, so the homes are in the circles' order. */
    for (uint32_t i = 0; i < count; i++) untangler.homes[i].y = circles[i].y;
    return_home(&untangler.occupancy, circles, untangler.homes, NULL, count);
  }
  untangler_free(&untangler);
  return is_clear;
}

/* Takes the trial in place of the best so far, if it can be pulled back to a smaller shift. */
static void try_pulling_back(Job *job, const Circle *given, Circle *trial, Circle *best, uint32_t count) {
  double shift = largest_shift(given, best, count);
  if (shift > 0 && pull_back(job, given, trial, count, shift) && largest_shift(given, trial, count) < shift)
    memcpy(best, trial, count * sizeof *best);
}

static double largest_radius(const Circle *circles, uint32_t count) {
  double largest = 0;
  for (uint32_t i = 0; i < count; i++) largest = greater(largest, circles[i].r);
  return largest;
}

/* Puts back each run of the exact stack that was low enough, unless circles from outside it have come
 * near. */
static void restore_what_fitted(Stacker *stacker, const Circle *exact, double height, Circle *circles) {
  Job *job = stacker->job;
  Circle *swept = job_array(job, stacker->count, sizeof *swept);
  if (job->status) return;
  for (uint32_t i = 0; i < stacker->count; i++) {
    swept[i] = (Circle){(exact[i].x + circles[i].x) / 2, 0, exact[i].r + fabs(exact[i].x - circles[i].x) / 2};
  }
  Clusters *runs = &stacker->clusters;
  clusters_find(runs, swept, stacker->count, job->gap);
  for (uint32_t i = 0; i < runs->count; i++) {
    uint32_t first = runs->starts[i];
    uint32_t count = runs->starts[i + 1] - first;
    if (swarm_height(&exact[first], count, stacker->side) <= height)
      memcpy(&circles[first], &exact[first], count * sizeof *exact);
  }
}

void fit_to_height(Stacker *stacker, const Circle *given, double height, Circle *circles) {
  Job *job = stacker->job;
  uint32_t count = stacker->count;
  const Circle *exact = job_copy(job, circles, count);
  Circle *squeezed = job_copy(job, circles, count);
  if (job->status) return;
  squeeze(stacker, squeezed, height);
  spread_until_low(stacker, given, circles, height);
  Circle *spread_out = job_copy(job, circles, count);
  if (job->status) return;

  job->region = band_of(stacker->side, height);
  bool is_local =
      largest_shift(given, circles, count) <= LOCAL_SHIFT * (largest_radius(given, count) + job->gap / 2);
  if (is_local) try_pulling_back(job, given, squeezed, circles, count);
  try_pulling_back(job, given, spread_out, circles, count);
  restore_what_fitted(stacker, exact, height, circles);
}

double largest_shift(const Circle *before, const Circle *after, uint32_t count) {
  double shift = 0;
  for (uint32_t i = 0; i < count; i++) shift = greater(shift, fabs(after[i].x - before[i].x));
  return shift;
}
