#include "layout/pack/settle.h"

#define FIRST_PRESSURE 0.003

/* The pressure falls tenfold at each stage. The stages after the first few are left out once they have cost
 * this much work, since what they gain could not be seen. */
#define POLISHING_WORK 3e6
enum { FEWEST_STAGES = 3, MOST_STAGES = 9, ITERATIONS_PER_STAGE = 250 };

/* Each attempt at a scale shrinks the circles at least this many times as much as the one before. By the
 * last, they are so small that only their gaps can be at fault. */
#define SHRINKAGE_GROWTH 2
#define MOST_SHRINKAGE 1e12
#define MOST_CLEARANCE 0.01
enum { ITERATIONS_PER_ATTEMPT = 100 };

/* Circles are placed as if they were this share larger, so that any way of measuring finds them apart. */
#define ROUNDING 1e-12

/* Only a circle that can move by this share of its radius is gathered in. */
#define LEAST_SLIDE 0.1
enum { GATHERING_PASSES = 3 };

/* Returns the last pressure. */
static double ease_off(Packer *packer, Arrangement *spare) {
  Job *job = packer->job;
  Crowd *crowd = &packer->crowd;
  double work_limit = job->work + POLISHING_WORK;
  double pressure = FIRST_PRESSURE;
  for (int stage = 1;; stage++) {
    double first_scale = crowd->scale;
    Load load = {.pressure = pressure, .reference_scale = first_scale};
    Stop stop = {ITERATIONS_PER_STAGE, pressure / 100, NEVER};
    if (stage <= FEWEST_STAGES) {
      relax_and_relieve(packer, load, stop, spare);
    } else {
      crowd_relax(crowd, load, stop);
    }
    /* Gaps that are jammed drive the scale below 0. */
    if (!(crowd->scale > 0)) crowd->scale = first_scale / 2;
    if (stage == MOST_STAGES || (stage >= FEWEST_STAGES && job->work > work_limit)) return pressure;
    pressure /= 10;
  }
}

static Circle with_rounding(const Crowd *crowd, uint32_t index) {
  return circle_at(crowd->centres[index], crowd_circle(crowd, index).r * (1 + ROUNDING));
}

/* Moves each circle that overlaps a larger one, or a wall, to a vacancy. Returns false if one finds none. */
static bool relocate_overlapping(Packer *packer, uint32_t count) {
  Crowd *crowd = &packer->crowd;
  packer_clear_places(packer);
  for (uint32_t i = 0; i < count; i++) {
    packer->loose[i] = i >= crowd->count || !occupancy_try_add(&packer->occupancy, with_rounding(crowd, i));
  }
  for (uint32_t i = 0; i < count && !packer->job->status; i++) {
    if (!packer->loose[i]) continue;
    double r = with_rounding(crowd, i).r;
    Vec vacancy = centre(largest_vacancy(&packer->vacancies, r));
    if (!occupancy_try_add(&packer->occupancy, circle_at(vacancy, r))) return false;
    crowd->centres[i] = vacancy;
  }
  return true;
}

void settle(Packer *packer, uint32_t count) {
  Job *job = packer->job;
  Crowd *crowd = &packer->crowd;
  Arrangement spare = arrangement_create(packer);
  if (job->status) return;
  /* Points with gaps have no scale for a pressure to act on. */
  double pressure = crowd->sizes[0] > 0 ? ease_off(packer, &spare) : FIRST_PRESSURE;
  double pressed_scale = crowd->scale;
  /* Overlaps are shares of the radii with their gaps, but only the radii can shrink. */
  double reach = pressed_scale + job->gap / 2;
  double shrinkage = SHRINKAGE_GROWTH * pressure * reach / pressed_scale;
  while (!job->status) {
    crowd->scale = pressed_scale / (1 + shrinkage);
    Load load = {.clearance = lesser((pressed_scale - crowd->scale) / reach / 2, MOST_CLEARANCE)};
    crowd_relax(crowd, load, (Stop){ITERATIONS_PER_ATTEMPT, 0, NEVER});
    arrangement_save(&spare, crowd, NEVER);
    if (relocate_overlapping(packer, count)) return;
    arrangement_restore(&spare, crowd);
    if (shrinkage > MOST_SHRINKAGE && !job->status) job->status = CAROM_NO_ROOM;
    shrinkage *= greater(SHRINKAGE_GROWTH, sqrt(shrinkage));
  }
}

void gather_at_origin(Packer *packer, uint32_t count) {
  Crowd *crowd = &packer->crowd;
  Occupancy *occupancy = &packer->occupancy;
  for (int pass = 0; pass < GATHERING_PASSES && !packer->job->status; pass++) {
    for (uint32_t i = 0; i < crowd->count; i++) {
      Circle circle = with_rounding(crowd, i);
      Vec nudged = add_scaled(centre(circle), direction(centre(circle)), -LEAST_SLIDE * circle.r);
      if (!occupancy_admits_move(occupancy, circle, nudged)) continue;
      crowd->centres[i] = occupancy_slide(occupancy, circle, both(0));
      occupancy_add(occupancy, with_rounding(crowd, i));
    }
    /* The places that were left still count as taken, until the occupancy is filled afresh. */
    packer_clear_places(packer);
    for (uint32_t i = 0; i < count; i++) occupancy_add(occupancy, with_rounding(crowd, i));
  }
}
