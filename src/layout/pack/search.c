/* What decides the density of a packing is which circle lies in which hole. Two searches work on that. Both
 * judge an arrangement by its energy under a fixed pressure, which is lower if it allows a larger scale.
 *
 * Annealing lets every radius swell or shrink to suit its hole. It then deals the true sizes out again by
 * rank, so that the circle that has become the k-th largest gets the k-th largest size. That makes many swaps
 * at once, each of them likely to help. The radii are made ever stiffer, until they are nearly the true ones.
 *
 * Basin hopping then tries one change at a time. Each trial relaxes every circle, so it pays only for few. */
#include "layout/pack/search.h"

#include "layout/pack/lattice.h"
#include "layout/sort.h"

#define PRESSURE 0.01

/* These shares of the work go to finding a good start: in an outline, and for circles that are alike. */
#define DROP_SHARE 0.2
#define LATTICE_SHARE 0.4

/* Annealing starts with this softness and pressure, which then fall by these powers of e. */
#define FIRST_SOFTNESS 1.5
#define SOFTNESS_FALL 2.5
#define FIRST_PRESSURE 0.04
#define PRESSURE_FALL 1.4
/* Before each deal, a radius is changed at random by up to this share. The share falls to 0. */
#define FIRST_NOISE 0.04

/* A hop may make things worse by up to this share of the energy of one circle. The share falls to 0. */
#define FIRST_TEMPERATURE 0.04
/* This share of hops move a circle to the largest vacancy. The rest swap two circles, which are at most
 * SWAP_RANGE ranks apart. */
#define RELOCATION_SHARE 0.02

enum {
  SWAP_RANGE = 3,
  /* With this many circles, the work is shared equally between the searches. With more, annealing gets
   * most. */
  EVEN_SPLIT_COUNT = 50,
  /* One long annealing beats several short ones, up to about this many rounds. */
  MOST_ROUNDS = 1000,
  ITERATIONS_PER_ROUND = 10,
  ITERATIONS_PER_DROP = 60,
  ITERATIONS_PER_TRIAL = 200,
  WORK_OF_DEAL = 20,
};

typedef struct Search {
  Packer *packer;
  Crowd *crowd;
  Job *job;
  Load load;
  Stop stop;
  Arrangement best, spare;
  Ranked *ranks, *spare_ranks;
} Search;

/* Returns how far the job's work has come from `start` to `end`, as a share. */
static double progress_of(const Job *job, double start, double end) {
  return (job->work - start) / (end - start);
}

static void keep_if_best(Search *search, double energy) {
  if (energy < search->best.energy) arrangement_save(&search->best, search->crowd, energy);
}

/* Each place keeps the radius that it has grown to, but gets the size of the same rank. */
static void deal_by_rank(Search *search, double noise) {
  Crowd *crowd = search->crowd;
  for (uint32_t i = 0; i < crowd->count; i++) {
    double r = crowd_circle(crowd, i).r * (1 + random_between(&search->job->random, -noise, noise));
    search->ranks[i] = (Ranked){-(r + crowd->swellings[i]), i};
  }
  sort_ranked(search->ranks, crowd->count, search->spare_ranks);
  arrangement_save(&search->spare, crowd, NEVER);
  for (uint32_t i = 0; i < crowd->count; i++) {
    crowd->centres[i] = search->spare.centres[search->ranks[i].value];
    crowd->swellings[i] = -search->ranks[i].key - crowd_circle(crowd, i).r;
  }
  search->job->work += WORK_OF_DEAL * crowd->count;
}

static void anneal(Search *search, double work_limit) {
  Job *job = search->job;
  double start = job->work;
  Load load = search->load;
  for (uint32_t round = 0; !job->status; round++) {
    double progress = greater(progress_of(job, start, work_limit), (double)round / MOST_ROUNDS);
    if (progress >= 1) break;
    load.softness = FIRST_SOFTNESS * decay(SOFTNESS_FALL * progress);
    load.pressure = FIRST_PRESSURE * decay(PRESSURE_FALL * progress);
    crowd_relax(search->crowd, load, (Stop){ITERATIONS_PER_ROUND, 0, NEVER});
    deal_by_rank(search, FIRST_NOISE * (1 - progress));
  }
  keep_if_best(search, relax_and_relieve(search->packer, search->load, search->stop, &search->spare));
}

/* In an outline, no search moves the largest circles far from where they were dropped. So they are dropped
 * several times, and the crowd is left in the best start. */
static void try_drops(Search *search, double work_limit) {
  Crowd *crowd = search->crowd;
  for (;;) {
    Stop stop = {ITERATIONS_PER_DROP, search->stop.tolerance, search->best.energy};
    keep_if_best(search, crowd_relax(crowd, search->load, stop));
    if (search->job->work >= work_limit || search->job->status) break;
    crowd->scale = search->load.reference_scale;
    for (uint32_t i = 0; i < crowd->count; i++) search->packer->loose[i] = true;
    drop_loose(search->packer);
  }
  arrangement_restore(&search->best, crowd);
}

/* Leaves the crowd as it found it, so that annealing still starts from disorder. */
static void try_lattices(Search *search, double work_limit) {
  Crowd *crowd = search->crowd;
  arrangement_save(&search->spare, crowd, NEVER);
  while (search->job->work < work_limit && !search->job->status) {
    Stop stop = search->stop;
    stop.goal = search->best.energy;
    if (place_on_lattice(search->packer)) keep_if_best(search, crowd_relax(crowd, search->load, stop));
  }
  arrangement_restore(&search->spare, crowd);
}

/* Returns false if the two circles that it chose are the same size. */
static bool swap_alike(Search *search) {
  Crowd *crowd = search->crowd;
  Random *random = &search->job->random;
  uint32_t a = (uint32_t)random_between(random, 0, crowd->count - 1);
  uint32_t b = a + 1 + (uint32_t)(square(random_between(random, 0, 1)) * SWAP_RANGE);
  if (b >= crowd->count) b = crowd->count - 1;
  if (crowd->sizes[a] == crowd->sizes[b]) return false;
  Vec held = crowd->centres[a];
  crowd->centres[a] = crowd->centres[b];
  crowd->centres[b] = held;
  return true;
}

/* Moves a random circle, most likely a small one, to the largest vacancy. */
static void relocate(Search *search) {
  double share = square(random_between(&search->job->random, 0, 1));
  uint32_t count = search->crowd->count;
  search->packer->loose[count - 1 - (uint32_t)(share * count)] = true;
  drop_loose(search->packer);
}

static void perturb(Search *search) {
  while (random_between(&search->job->random, 0, 1) >= RELOCATION_SHARE) {
    if (swap_alike(search)) return;
  }
  relocate(search);
}

static void hop(Search *search, double work_limit) {
  Job *job = search->job;
  Crowd *crowd = search->crowd;
  Arrangement *current = &search->spare;
  arrangement_restore(&search->best, crowd);
  arrangement_save(current, crowd, search->best.energy);

  double energy_of_one = 0;
  for (uint32_t i = 0; i < crowd->count; i++) energy_of_one += square(crowd_circle(crowd, i).r);
  energy_of_one *= 4 * PRESSURE / crowd->count;

  for (double start = job->work; job->work < work_limit && !job->status;) {
    double temperature = FIRST_TEMPERATURE * (1 - progress_of(job, start, work_limit));
    Stop stop = search->stop;
    stop.goal = current->energy + random_between(&job->random, 0, temperature * energy_of_one);
    perturb(search);
    double energy = crowd_relax(crowd, search->load, stop);
    keep_if_best(search, energy);
    if (energy < stop.goal) {
      arrangement_save(current, crowd, energy);
    } else {
      arrangement_restore(current, crowd);
    }
  }
}

void search_arrangements(Packer *packer, double work) {
  Job *job = packer->job;
  Crowd *crowd = &packer->crowd;
  Search search = {.packer = packer, .crowd = crowd, .job = job};
  search.load = (Load){.pressure = PRESSURE, .reference_scale = crowd->scale};
  search.stop = (Stop){ITERATIONS_PER_TRIAL, PRESSURE / 100, NEVER};
  search.best = arrangement_create(packer);
  search.spare = arrangement_create(packer);
  search.ranks = job_array(job, crowd->count, sizeof(Ranked));
  search.spare_ranks = job_array(job, crowd->count, sizeof(Ranked));
  if (job->status) return;

  double work_limit = job->work + work;
  arrangement_save(&search.best, crowd, NEVER);
  if (job->region.outline) try_drops(&search, job->work + DROP_SHARE * work);
  if (suits_lattice(crowd)) try_lattices(&search, job->work + LATTICE_SHARE * work);
  double hopping_work = (work_limit - job->work) / (1 + square((double)crowd->count / EVEN_SPLIT_COUNT));
  while (job->work < work_limit - hopping_work && !job->status) anneal(&search, work_limit - hopping_work);
  hop(&search, work_limit);
  arrangement_restore(&search.best, crowd);
}
