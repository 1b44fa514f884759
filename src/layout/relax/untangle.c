#include "layout/relax/untangle.h"

/* The springs start at this share of the stiffness that would crush the circles. Circles that can slip past
 * each other find a better order. */
#define FIRST_STIFFNESS 0.3
/* The stiffness is multiplied by this after each stage. */
#define SOFTENING 0.1

/* The stages after the first few are left out once the overlaps are below this share of the radii, or the
 * stages have cost this much work. */
#define FINE_OVERLAP 1e-9
#define POLISHING_WORK 3e6
enum { FEWEST_STAGES = 4, MOST_STAGES = 20 };

/* A stage gets FEWEST_ITERATIONS + CIRCLES_PER_STAGE / count iterations, up to MOST_ITERATIONS. */
enum { FEWEST_ITERATIONS = 60, CIRCLES_PER_STAGE = 500000, MOST_ITERATIONS = 600 };

/* To end with no overlap at all, the circles aim for a clearance, as a share of their radii. It grows by this
 * factor at each attempt, up to a limit. */
#define CLEARANCE_GROWTH 10
#define MOST_CLEARANCE 0.003

/* At that limit, the circles are jammed if an attempt leaves more than this share of their energy, and that
 * is more than the clearance itself could account for. */
#define JAMMED_SHARE 0.7
enum { ITERATIONS_PER_ATTEMPT = 150, MOST_ATTEMPTS = 30 };

Untangler untangler_create(Job *job, Circle *circles, uint32_t count) {
  Untangler untangler = {job, circles, crowd_create(job, count), .occupancy = {.job = job}};
  untangler.indices = job_array(job, count, sizeof(uint32_t));
  untangler.homes = job_array(job, count, sizeof(Vec));
  return untangler;
}

void untangler_free(Untangler *untangler) {
  crowd_free(&untangler->crowd);
  occupancy_free(&untangler->occupancy);
}

void untangler_add(Untangler *untangler, uint32_t index, Vec home) {
  Crowd *crowd = &untangler->crowd;
  uint32_t member = crowd->count++;
  crowd->centres[member] = centre(untangler->circles[index]);
  crowd->sizes[member] = untangler->circles[index].r;
  untangler->indices[member] = index;
  untangler->homes[member] = home;
}

void untangler_remove(Untangler *untangler, uint32_t member) {
  Crowd *crowd = &untangler->crowd;
  uint32_t last = --crowd->count;
  crowd->centres[member] = crowd->centres[last];
  crowd->sizes[member] = crowd->sizes[last];
  untangler->indices[member] = untangler->indices[last];
  untangler->homes[member] = untangler->homes[last];
}

/* The pull of the springs adds up through a crowd, so the overlap in its middle is about the stiffness times
 * the square of the moves, over the radius. The mean is weighted by the moves, to leave out bystanders. */
double crushing_stiffness(const Untangler *untangler) {
  const Crowd *crowd = &untangler->crowd;
  double room = 0;
  double strain = 0;
  for (uint32_t i = 0; i < crowd->count; i++) {
    double move_squared = square(distance(crowd->centres[i], untangler->homes[i]));
    room += move_squared * square(crowd->sizes[i] + untangler->job->gap / 2);
    strain += square(move_squared);
  }
  return strain > room ? room / strain : 1;
}

static double worst_stress(const Crowd *crowd) {
  double worst = 0;
  for (uint32_t i = 0; i < crowd->count; i++) worst = greater(worst, crowd_stress(crowd, i));
  return worst;
}

void pull_towards_homes(Untangler *untangler, Vec weights, double hardening) {
  Job *job = untangler->job;
  Crowd *crowd = &untangler->crowd;
  if (job->status || !crowd->count) return;
  double work_limit = job->work + POLISHING_WORK;
  uint32_t iterations =
      (uint32_t)lesser(FEWEST_ITERATIONS + (double)CIRCLES_PER_STAGE / crowd->count, MOST_ITERATIONS);
  double stiffness = FIRST_STIFFNESS * crushing_stiffness(untangler);
  for (int stage = 1; stage <= MOST_STAGES; stage++) {
    Load load = {.springs = {untangler->homes, scale(weights, stiffness), hardening}};
    crowd_relax(crowd, load, (Stop){iterations, stiffness * 1e-6, NEVER});
    if (stage >= FEWEST_STAGES && (job->work > work_limit || worst_stress(crowd) < FINE_OVERLAP)) return;
    stiffness *= SOFTENING;
  }
}

/* Returns whether they are clear of each other and of the boundary. */
static bool write_members(Untangler *untangler) {
  Job *job = untangler->job;
  const Crowd *crowd = &untangler->crowd;
  bool is_clear = true;
  occupancy_clear(&untangler->occupancy);
  for (uint32_t i = 0; i < crowd->count; i++) {
    Circle *circle = &untangler->circles[untangler->indices[i]];
    *circle = crowd_circle(crowd, i);
    /* A circle that is exactly as wide as its region fits only if it is put there. */
    if (!job->region.outline)
      *circle = circle_at(region_confine(&job->region, *circle, &job->work), circle->r);
    is_clear = is_clear && occupancy_try_add(&untangler->occupancy, *circle);
  }
  return is_clear;
}

bool clear_overlaps(Untangler *untangler) {
  Job *job = untangler->job;
  Crowd *crowd = &untangler->crowd;
  if (job->status) return false;
  double clearance = clamp(worst_stress(crowd), FINE_OVERLAP, MOST_CLEARANCE);
  double last_energy = NEVER;
  double negligible = NEVER;
  for (uint32_t i = 0; i < crowd->count; i++) {
    negligible = lesser(negligible, square(MOST_CLEARANCE * (crowd->sizes[i] + job->gap / 2)));
  }
  for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    Stop stop = {ITERATIONS_PER_ATTEMPT, clearance * 1e-6, NEVER};
    double energy = crowd_relax(crowd, (Load){.clearance = clearance}, stop);
    if (job->status) return false;
    if (write_members(untangler)) return !job->status;
    if (energy == NEVER || energy > greater(JAMMED_SHARE * last_energy, negligible)) return false;
    if (clearance == MOST_CLEARANCE) last_energy = energy;
    clearance = lesser(CLEARANCE_GROWTH * clearance, MOST_CLEARANCE);
  }
  return false;
}
