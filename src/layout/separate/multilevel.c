/* This is a multigrid method. Each few neighbouring circles are merged into one of the same area, again and
 * again, until few are left. Those are relaxed. Each then carries its parts along, they are relaxed in turn,
 * and so on down. */
#include "layout/separate/multilevel.h"

#include "layout/sort.h"

enum {
  PARTS = 4,
  /* A crowd is dense if it has more near pairs than this, and this many more for each circle. */
  BASE_PAIRS = 2000,
  PAIRS_PER_CIRCLE = 8,
  STAGES = 2,
  ITERATIONS = 40,
};

/* The springs have this share of the stiffness that would crush the circles. */
#define STIFFNESS 0.1

/* The parts of a circle start at least this share of its radius from its centre, as a root mean square. */
#define SPREAD 0.6

/* Parts are first shaken by this share of the radius, since they may all have the same home. */
#define SHAKE 0.01

typedef struct Sorter {
  const Vec *homes;
  Ranked *spare;
} Sorter;

/* Sorts as a k-d tree would, so that each run of a power of two is a compact cluster. */
static void sort_by_place(const Sorter *sorter, Ranked *order, uint32_t count) {
  if (count <= PARTS) return;
  Box box = EMPTY_BOX;
  for (uint32_t i = 0; i < count; i++) box = box_including(box, sorter->homes[order[i].value]);
  bool is_tall = box.high.y - box.low.y > box.high.x - box.low.x;
  for (uint32_t i = 0; i < count; i++) {
    Vec home = sorter->homes[order[i].value];
    order[i].key = is_tall ? home.y : home.x;
  }
  sort_ranked(order, count, sorter->spare);
  uint32_t first_half = PARTS;
  while (2 * first_half < count) first_half *= 2;
  sort_by_place(sorter, order, first_half);
  sort_by_place(sorter, order + first_half, count - first_half);
}

/* Returns a circle at the centre of the parts' area. Its area, with half of the gap round it, is theirs. */
static Circle merge(const Circle *parts, uint32_t count, double half_gap) {
  double area = 0;
  Vec moment = both(0);
  for (uint32_t i = 0; i < count; i++) {
    area += square(parts[i].r + half_gap);
    moment = add_scaled(moment, subtract(centre(parts[i]), centre(parts[0])), square(parts[i].r + half_gap));
  }
  return circle_at(add_scaled(centre(parts[0]), moment, 1 / area), greater(sqrt(area) - half_gap, 0));
}

/* Moves parts from round `home` to round their whole, and opens them out if they are too close to fill it. */
static void carry(Job *job, Circle *parts, uint32_t count, Vec home, Circle whole) {
  double r = whole.r + job->gap / 2;
  Vec offsets[PARTS];
  double spread_squared = 0;
  for (uint32_t i = 0; i < count; i++) {
    offsets[i] = add_scaled(subtract(centre(parts[i]), home), random_direction(&job->random), SHAKE * r);
    spread_squared += dot(offsets[i], offsets[i]) / count;
  }
  double opening = count > 1 ? clamp(SPREAD * r / sqrt(spread_squared), 1, 1 / SHAKE) : 0;
  for (uint32_t i = 0; i < count; i++)
    parts[i] = circle_at(add_scaled(centre(whole), offsets[i], opening), parts[i].r);
}

static void relax_level(Job *job, Circle *circles, uint32_t count);

/* Moves circles from their homes to where the next coarser level puts them. */
static void follow_coarser(Job *job, Circle *circles, uint32_t count) {
  uint32_t whole_count = (count + PARTS - 1) / PARTS;
  Circle *wholes = job_array(job, whole_count, sizeof *wholes);
  for (uint32_t i = 0; i < whole_count && !job->status; i++) {
    wholes[i] = merge(&circles[PARTS * i], run_length(PARTS * i, count, PARTS), job->gap / 2);
  }
  const Circle *homes = job_copy(job, wholes, job->status ? 0 : whole_count);
  if (whole_count > 1 && !job->status) relax_level(job, wholes, whole_count);
  for (uint32_t i = 0; i < whole_count && !job->status; i++) {
    carry(job, &circles[PARTS * i], run_length(PARTS * i, count, PARTS), centre(homes[i]), wholes[i]);
  }
}

static void relax_level(Job *job, Circle *circles, uint32_t count) {
  const Circle *homes = job_copy(job, circles, count);
  follow_coarser(job, circles, count);
  Untangler level = untangler_create(job, circles, count);
  for (uint32_t i = 0; i < count && !job->status; i++) untangler_add(&level, i, centre(homes[i]));
  for (int stage = 0; stage < STAGES; stage++) {
    Load load = {
        .springs = {.homes = level.homes, .stiffness = both(STIFFNESS * crushing_stiffness(&level))}};
    crowd_relax(&level.crowd, load, (Stop){ITERATIONS, 0, NEVER});
  }
  for (uint32_t i = 0; i < level.crowd.count; i++) circles[i] = crowd_circle(&level.crowd, i);
  untangler_free(&level);
}

void spread_dense_crowd(Untangler *untangler) {
  Job *job = untangler->job;
  Crowd *crowd = &untangler->crowd;
  uint32_t count = crowd->count;
  if (!count || crowd_count_near_pairs(crowd) <= BASE_PAIRS + PAIRS_PER_CIRCLE * count) return;
  Ranked *order = job_array(job, count, sizeof *order);
  Circle *sorted = job_array(job, count, sizeof *sorted);
  Sorter sorter = {untangler->homes, job_array(job, count, sizeof(Ranked))};
  if (job->status) return;
  for (uint32_t i = 0; i < count; i++) order[i].value = i;
  sort_by_place(&sorter, order, count);
  for (uint32_t i = 0; i < count; i++)
    sorted[i] = circle_at(untangler->homes[order[i].value], crowd->sizes[order[i].value]);

  /* Merged circles would not fit the details of an outline, so they keep only to its box. */
  Region region = job->region;
  if (region.outline) job->region = region_of_box(region.box);
  follow_coarser(job, sorted, count);
  job->region = region;
  for (uint32_t i = 0; i < count; i++) crowd->centres[order[i].value] = centre(sorted[i]);
}
