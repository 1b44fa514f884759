/* Packs circles into a region, at the largest scale that it can find. Packing into the smallest circle is the
 * same job: the circles are packed into a unit circle, and the picture is then scaled back.
 *
 * 1. All but the smallest circles, which are called dust, are dropped into the largest vacancies.
 * 2. search.c rearranges them under pressure.
 * 3. The dust is dropped into the holes between them.
 * 4. settle.c takes the pressure off, and removes the last overlaps. */
#include "layout/pack/search.h"
#include "layout/pack/settle.h"
#include "layout/sort.h"
#include "layout/verify.h"

/* A circle is dust if its radius is below this share of the mean, weighted by area. */
#define DUST_RADIUS 0.13

/* The first circles are dropped at a scale at which all would cover this share of the region. */
#define LOOSE_COVER 0.7
/* The dust is dropped at a scale at which they cover at most this share, so that it finds some room. */
#define TIGHT_COVER 0.95

/* At an effort of 1, the search does this much work, or this much for each circle if that is more. */
#define BASE_WORK 3.5e7
#define WORK_PER_CIRCLE 1.5e4
/* Few circles have few arrangements, so it does no more than this times the square of their number. */
#define WORK_PER_COUNT_SQUARED 3e4

typedef struct Packing {
  Job job;
  Packer packer;
  uint32_t count;
  /* This lists the circles in the packer's order, from the largest down. */
  Ranked *order;
  /* A circle's size in the crowd is its radius as a share of this, the largest. */
  double unit;
} Packing;

/* `padding` is added to each radius. */
static void rank_by_size(Packing *packing, const Circle *circles, double padding) {
  Ranked *spare = job_array(&packing->job, packing->count, sizeof *spare);
  if (packing->job.status) return;
  for (uint32_t i = 0; i < packing->count; i++) packing->order[i] = (Ranked){-(circles[i].r + padding), i};
  sort_ranked(packing->order, packing->count, spare);
  packing->unit = -packing->order[0].key;
  for (uint32_t i = 0; i < packing->count && packing->unit > 0; i++) {
    packing->packer.crowd.sizes[i] = -packing->order[i].key / packing->unit;
  }
}

/* Returns the number of circles that take up room. The rest are points. */
static uint32_t count_solid(const Packing *packing) {
  uint32_t count = packing->count;
  while (count && packing->job.gap == 0 && packing->packer.crowd.sizes[count - 1] == 0) count--;
  return count;
}

static uint32_t count_without_dust(const Packing *packing) {
  const Crowd *crowd = &packing->packer.crowd;
  double half_gap = packing->job.gap / 2;
  double area = 0;
  double weighted = 0;
  for (uint32_t i = 0; i < packing->count; i++) {
    double r = crowd_circle(crowd, i).r + half_gap;
    area += square(r);
    weighted += square(r) * r;
  }
  uint32_t count = count_solid(packing);
  while (count > 1 && crowd_circle(crowd, count - 1).r + half_gap < DUST_RADIUS * weighted / area) count--;
  return count;
}

/* Returns the scale at which the circles, with their gaps, cover a share of the region. That is only an
 * estimate, so the gaps never take away all of the scale. */
static double scale_for_cover(const Packing *packing, double cover) {
  double sum = 0;
  double squares = 0;
  for (uint32_t i = 0; i < packing->count; i++) {
    sum += packing->packer.crowd.sizes[i];
    squares += square(packing->packer.crowd.sizes[i]);
  }
  double half_gap = packing->job.gap / 2;
  double room = cover * region_area_with_margin(&packing->job.region, half_gap) / PI;
  double room_beside_gaps = greater(room - packing->count * square(half_gap), 0);
  double scale = (sqrt(square(sum * half_gap) + squares * room_beside_gaps) - sum * half_gap) / squares;
  return greater(scale, sqrt(cover * packing->job.region.area / PI / squares) / 100);
}

static void drop_up_to(Packer *packer, uint32_t count) {
  if (packer->crowd.count == count) return;
  while (packer->crowd.count < count) packer->loose[packer->crowd.count++] = true;
  drop_loose(packer);
}

static void fill_region(Packing *packing, double effort) {
  Packer *packer = &packing->packer;
  Crowd *crowd = &packer->crowd;
  if (packing->unit > 0) {
    /* In a narrow region the largest circle limits the scale by itself. */
    double widest = largest_vacancy(&packer->vacancies, 0).r;
    double first_scale = lesser(scale_for_cover(packing, LOOSE_COVER), widest > 0 ? widest : NEVER);
    crowd->scale = first_scale;
    drop_up_to(packer, count_without_dust(packing));
    double work = lesser(greater(BASE_WORK, WORK_PER_CIRCLE * crowd->count),
                         WORK_PER_COUNT_SQUARED * square(crowd->count));
    search_arrangements(packer, effort * work);
    /* Gaps that are jammed drive the scale below 0. */
    if (!(crowd->scale > 0)) crowd->scale = first_scale;
    if (crowd->count < count_solid(packing))
      crowd->scale = lesser(crowd->scale, scale_for_cover(packing, TIGHT_COVER));
  }
  drop_up_to(packer, count_solid(packing));
  settle(packer, packing->count);
}

/* Gives the circles their places, with the radii multiplied by `factor` and the centres by `zoom`. */
static void read_places(const Packing *packing, Circle *circles, double factor, double zoom) {
  for (uint32_t i = 0; i < packing->count; i++) {
    Circle *circle = &circles[packing->order[i].value];
    /* Adding 0 turns -0 into 0. */
    *circle = circle_at(add_scaled(both(0), packing->packer.crowd.centres[i], zoom), factor * circle->r);
  }
}

/* Returns the scale. */
static double pack_within(Packing *packing, Circle *circles, double effort) {
  rank_by_size(packing, circles, 0);
  if (!packing->job.status) fill_region(packing, effort);
  if (packing->job.status) return 0;
  double factor = packing->unit > 0 ? packing->packer.crowd.scale / packing->unit : 1;
  read_places(packing, circles, factor, 1);
  return factor;
}

/* The gap is scaled back with the picture, so half of it is counted into each radius. */
static void pack_in_smallest_circle(Packing *packing, Circle *circles, double effort) {
  Job *job = &packing->job;

  job->region = region_of_circle((Circle){0, 0, 1});
  job->gap = 0;
  rank_by_size(packing, circles, job->given_gap / 2);
  /* A lone circle stays at the origin, and so do points. */
  if (!job->status && packing->count > 1 && packing->unit > 0) {
    fill_region(packing, effort);
    gather_at_origin(&packing->packer, packing->count);
  }
  if (!job->status) read_places(packing, circles, 1, packing->unit / packing->packer.crowd.scale);
}

void carom_pack_defaults(carom_pack_options *options) {
  if (options) *options = (carom_pack_options){.effort = 1, .seed = 1};
}

carom_status carom_pack(Circle *circles, uint32_t count, const carom_pack_options *options,
                        carom_pack_result *result) {
  if (!options || !result || !between(options->effort, 0, CAROM_MAX_EFFORT)) return CAROM_BAD_ARGUMENT;
  Packing packing = {.count = count};
  Job *job = &packing.job;
  carom_status status = job_start(job, circles, count, options->within, options->gap);
  if (status) return status;
  job->random.state = options->seed;
  packing.order = job_array(job, count, sizeof(Ranked));
  packer_start(&packing.packer, job, count);
  Circle *packed = job_copy(job, circles, count);

  double found = 1;
  if (count && options->within) found = pack_within(&packing, packed, options->effort);
  if (count && !options->within) pack_in_smallest_circle(&packing, packed, options->effort);
  packer_free(&packing.packer);
  if (verify_layout(job, packed, NULL, count)) {
    for (uint32_t i = 0; i < count; i++) circles[i] = packed[i];
    *result = (carom_pack_result){found};
  }
  return job_finish(job);
}
