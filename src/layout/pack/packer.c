#include "layout/pack/packer.h"

#include <string.h>

/* A circle is crushed if it is squeezed this many times as hard, for its size, as the pressure implies. */
#define CRUSHED 12

enum { MOST_TRIALS = 10, MOST_FAILURES = 3 };

/* No trial begins once the trials have cost this much work. */
#define BASE_WORK 2e7
#define WORK_PER_CIRCLE 4e3

void packer_start(Packer *packer, Job *job, uint32_t capacity) {
  *packer = (Packer){.job = job, .crowd = crowd_create(job, capacity), .occupancy = {.job = job}};
  packer->vacancies.occupancy = &packer->occupancy;
  packer->loose = job_array(job, capacity, sizeof(bool));
}

void packer_free(Packer *packer) {
  crowd_free(&packer->crowd);
  occupancy_free(&packer->occupancy);
  vacancies_free(&packer->vacancies);
}

void packer_clear_places(Packer *packer) {
  occupancy_clear(&packer->occupancy);
  vacancies_clear(&packer->vacancies);
}

Arrangement arrangement_create(const Packer *packer) {
  return (Arrangement){.centres = job_array(packer->job, packer->crowd.count, sizeof(Vec))};
}

void arrangement_save(Arrangement *arrangement, const Crowd *crowd, double energy) {
  memcpy(arrangement->centres, crowd->centres, crowd->count * sizeof(Vec));
  arrangement->scale = crowd->scale;
  arrangement->energy = energy;
}

void arrangement_restore(const Arrangement *arrangement, Crowd *crowd) {
  memcpy(crowd->centres, arrangement->centres, crowd->count * sizeof(Vec));
  crowd->scale = arrangement->scale;
}

/* Returns a point in a random circle that is larger than the given one. Where that fits, so does this. */
static Vec inside_larger(Packer *packer, uint32_t index) {
  Job *job = packer->job;
  double share = random_between(&job->random, 0, 1);
  Circle host = crowd_circle(&packer->crowd, (uint32_t)(square(share) * index));
  double depth = region_depth_inside(&job->region, centre(host), &job->work);
  double offset = 0.9 * clamp(depth, 0, host.r + job->gap / 2);
  return add_scaled(centre(host), random_direction(&job->random), offset);
}

/* Other circles can make way, but walls cannot. So if `avoids_walls` is set, a circle that would cross a wall
 * in its vacancy goes inside a larger circle instead, for the next relaxation to squeeze out. */
static void place_loose(Packer *packer, bool avoids_walls) {
  Crowd *crowd = &packer->crowd;
  Job *job = packer->job;
  packer_clear_places(packer);
  for (uint32_t i = 0; i < crowd->count; i++) {
    if (!packer->loose[i]) occupancy_add(&packer->occupancy, crowd_circle(crowd, i));
  }
  for (uint32_t i = 0; i < crowd->count && !job->status; i++) {
    if (!packer->loose[i]) continue;
    packer->loose[i] = false;
    crowd->centres[i] = centre(largest_vacancy(&packer->vacancies, crowd_circle(crowd, i).r));
    if (avoids_walls && !region_holds(&job->region, crowd_circle(crowd, i), &job->work)) {
      crowd->centres[i] = inside_larger(packer, i);
    }
    occupancy_add(&packer->occupancy, crowd_circle(crowd, i));
  }
}

void drop_loose(Packer *packer) { place_loose(packer, false); }

/* Marks as loose each crushed circle from `first` on, but for some that chance spares, since moving all the
 * circles off an island would waste it. Returns the first that is crushed, or NONE. */
static uint32_t loosen_crushed(Packer *packer, double pressure, uint32_t first) {
  const Crowd *crowd = &packer->crowd;
  uint32_t first_crushed = NONE;
  for (uint32_t i = crowd->count; i-- > first;) {
    if (crowd_stress(crowd, i) <= CRUSHED * pressure) continue;
    packer->loose[i] = first_crushed == NONE || random_between(&packer->job->random, 0, 1) < 0.5;
    first_crushed = i;
  }
  return first_crushed;
}

double relax_and_relieve(Packer *packer, Load load, Stop stop, Arrangement *spare) {
  Crowd *crowd = &packer->crowd;
  double energy = crowd_relax(crowd, load, stop);
  if (!packer->job->region.outline) return energy;

  /* The largest circles may have nowhere better to go, so a trial that fails leaves more of them out. */
  uint32_t first = 1;
  int failures = 0;
  double work_limit = packer->job->work + BASE_WORK + WORK_PER_CIRCLE * crowd->count;
  for (int trial = 0; trial < MOST_TRIALS && failures < MOST_FAILURES && energy < NEVER; trial++) {
    if (packer->job->work > work_limit) break;
    uint32_t first_crushed = loosen_crushed(packer, load.pressure, first);
    if (first_crushed == NONE) break;
    arrangement_save(spare, crowd, energy);
    place_loose(packer, true);
    energy = crowd_relax(crowd, load, stop);
    if (energy < spare->energy) continue;
    arrangement_restore(spare, crowd);
    energy = crowd_relax(crowd, load, (Stop){.iterations = 0});
    first = first_crushed + first_crushed / 2 + 1;
    failures++;
  }
  return energy;
}
