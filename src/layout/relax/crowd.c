/* The variables of a relaxation are the centres, then a pair that holds the scale, then the swellings. The
 * last two kinds are measured in units that make the energy about as stiff in them as in a centre. */
#include "layout/relax/crowd.h"

#include <string.h>

enum { WORK_OF_EVALUATION = 40, WORK_OF_CIRCLE = 2, WORK_OF_WALL = 2 };

/* A wall is stiffer than a circle, so that the push of a large circle does not crush a small one into it. */
#define WALL_STIFFNESS 2.0

/* In one step, a centre covers at most this share of its distance from an outline. */
#define SAFE_SHARE 0.9

/* Where nothing touches yet, the scale meets no resistance, so one step may change it by only this share. */
#define MAX_GROWTH 0.1

/* A circle in a jam has this many contacts, on average. */
#define OVERLAPS_PER_CIRCLE 4

typedef struct Relaxation {
  Crowd *crowd;
  Load load;
  /* The scale is `first_scale` plus its variable times `scale_unit`. */
  double first_scale, scale_unit;
  double swelling_unit;
  /* This is the force that expands the scale. */
  double expansion;
} Relaxation;

static uint32_t variable_pairs(uint32_t count, bool with_swellings) {
  return count + 1 + (with_swellings ? (count + 1) / 2 : 0);
}

Crowd crowd_create(Job *job, uint32_t capacity) {
  Crowd crowd = {.job = job, .scale = 1};
  crowd.centres = job_array(job, capacity, sizeof(Vec));
  crowd.sizes = job_array(job, capacity, sizeof(double));
  crowd.swellings = job_array(job, capacity, sizeof(double));
  crowd.radii = job_array(job, capacity, sizeof(double));
  crowd.squeezes = job_array(job, capacity, sizeof(double));
  crowd.leeways = job_array(job, capacity, sizeof(double));
  crowd.neighbours = neighbours_create(job, capacity);
  crowd.lbfgs = lbfgs_create(job, variable_pairs(capacity, true));
  return crowd;
}

void crowd_free(Crowd *crowd) { neighbours_free(&crowd->neighbours); }

/* Each of the next functions adds its terms to the gradient and the squeezes, and returns twice their
 * energy. */

static double pair_terms(const Crowd *crowd, double gap, const Vec *centres, Vec *gradient) {
  const NearPair *pairs = crowd->neighbours.pairs.items;
  const double *radii = crowd->radii;
  double *squeezes = crowd->squeezes;
  double energy = 0;
  for (uint32_t i = 0, count = crowd->neighbours.pairs.count; i < count; i++) {
    uint32_t a = pairs[i].a;
    uint32_t b = pairs[i].b;
    Vec offset = subtract(centres[b], centres[a]);
    double reach = radii[a] + radii[b] + gap;
    double apart_squared = dot(offset, offset);
    if (apart_squared >= reach * fabs(reach)) continue;
    double apart = sqrt(apart_squared);
    double overlap = reach - apart;
    Vec push = apart > 0 ? scale(offset, overlap / apart) : vec(overlap, 0);
    gradient[a] = add(gradient[a], push);
    gradient[b] = subtract(gradient[b], push);
    squeezes[a] += overlap;
    squeezes[b] += overlap;
    energy += overlap * overlap;
  }
  return energy;
}

static double rim_terms(const Crowd *crowd, const Vec *centres, Vec *gradient) {
  Circle rim = crowd->job->region.circle;
  double energy = 0;
  for (uint32_t i = 0; i < crowd->count; i++) {
    Vec offset = subtract(centres[i], centre(rim));
    double play = rim.r - crowd->radii[i];
    if (dot(offset, offset) <= play * fabs(play)) continue;
    /* The opposite side counts too, or else a circle as large as the rim would sit on a kink in the
     * energy. */
    double overlap = length(offset) - play;
    double opposite = positive_part(-length(offset) - play);
    gradient[i] = add_scaled(gradient[i], direction(offset), WALL_STIFFNESS * (overlap - opposite));
    crowd->squeezes[i] += WALL_STIFFNESS * (overlap + opposite);
    energy += WALL_STIFFNESS * (square(overlap) + square(opposite));
  }
  return energy;
}

static double box_terms(const Crowd *crowd, const Vec *centres, Vec *gradient) {
  Box box = crowd->job->region.box;
  double energy = 0;
  for (uint32_t i = 0; i < crowd->count; i++) {
    Vec r = both(crowd->radii[i]);
    Vec before = highest(subtract(r, subtract(centres[i], box.low)), both(0));
    Vec after = highest(subtract(r, subtract(box.high, centres[i])), both(0));
    gradient[i] = add_scaled(gradient[i], subtract(after, before), WALL_STIFFNESS);
    crowd->squeezes[i] += WALL_STIFFNESS * dot(add(before, after), both(1));
    energy += WALL_STIFFNESS * (dot(before, before) + dot(after, after));
  }
  return energy;
}

/* Every segment that a circle overlaps pushes it. The nearest alone would leave kinks in the energy. */
static double outline_terms(const Crowd *crowd, const Vec *centres, Vec *gradient) {
  const Neighbours *neighbours = &crowd->neighbours;
  for (uint32_t i = 0; i < crowd->count; i++) {
    Circle wall_free = neighbours->wall_free[i];
    Circle listed = neighbours->listed[i];
    crowd->leeways[i] = greater(wall_free.r - distance(centres[i], centre(wall_free)),
                                listed.r - distance(centres[i], centre(listed)));
  }
  double energy = 0;
  for (uint32_t i = 0; i < neighbours->walls.count; i++) {
    const NearWall *wall = &neighbours->walls.items[i];
    uint32_t circle = wall->circle;
    Vec offset = subtract(centres[circle], wall->from);
    offset = add_scaled(offset, wall->span, -clamp(dot(offset, wall->span) * wall->inverse_square, 0, 1));
    double apart = length(offset);
    crowd->leeways[circle] = lesser(crowd->leeways[circle], apart);
    double overlap = crowd->radii[circle] - apart;
    if (!(overlap > 0 && apart > 0)) continue;
    gradient[circle] = add_scaled(gradient[circle], offset, -WALL_STIFFNESS * overlap / apart);
    crowd->squeezes[circle] += WALL_STIFFNESS * overlap;
    energy += WALL_STIFFNESS * square(overlap);
  }
  return energy;
}

static double boundary_terms(const Crowd *crowd, const Vec *centres, Vec *gradient) {
  carom_region_kind kind = crowd->job->region.kind;
  if (kind == CAROM_REGION_CIRCLE) return rim_terms(crowd, centres, gradient);
  if (kind == CAROM_REGION_BOX) return box_terms(crowd, centres, gradient);
  return outline_terms(crowd, centres, gradient);
}

static double spring_terms(Springs springs, uint32_t count, const Vec *centres, Vec *gradient) {
  double energy = 0;
  for (uint32_t i = 0; i < count; i++) {
    Vec stretch = subtract(centres[i], springs.homes[i]);
    Vec pull = multiply(stretch, springs.stiffness);
    double hard_pull = pull.x * springs.hardening * square(stretch.x);
    gradient[i] = add(gradient[i], add(pull, vec(hard_pull, 0)));
    energy += dot(pull, stretch) + hard_pull * stretch.x / 2;
  }
  return energy;
}

/* This comes last, since it reads the squeezes. */
static double swelling_terms(const Relaxation *relaxation, Vec *gradient) {
  const Crowd *crowd = relaxation->crowd;
  double stiffness = 1 / relaxation->load.softness;
  double energy = 0;
  for (uint32_t i = 0; i < crowd->count; i += 2) {
    bool is_pair = i + 1 < crowd->count;
    Vec swellings = vec(crowd->swellings[i], is_pair ? crowd->swellings[i + 1] : 0);
    Vec squeezes = vec(crowd->squeezes[i], is_pair ? crowd->squeezes[i + 1] : 0);
    gradient[i / 2] = scale(add_scaled(squeezes, swellings, stiffness), relaxation->swelling_unit);
    energy += stiffness * dot(swellings, swellings);
  }
  return energy;
}

/* Sets the crowd's scale, swellings and radii from the variables. */
static void read_sizes(const Relaxation *relaxation, const Vec *variables) {
  Crowd *crowd = relaxation->crowd;
  uint32_t count = crowd->count;
  crowd->scale = relaxation->first_scale + variables[count].x * relaxation->scale_unit;
  for (uint32_t i = 0; i < count && relaxation->load.softness > 0; i += 2) {
    Vec swellings = scale(variables[count + 1 + i / 2], relaxation->swelling_unit);
    crowd->swellings[i] = swellings.x;
    if (i + 1 < count) crowd->swellings[i + 1] = swellings.y;
  }
  double factor = crowd->scale * (1 + relaxation->load.clearance);
  for (uint32_t i = 0; i < count; i++) crowd->radii[i] = factor * crowd->sizes[i] + crowd->swellings[i];
}

static void write_variables(const Relaxation *relaxation, Vec *variables) {
  const Crowd *crowd = relaxation->crowd;
  uint32_t count = crowd->count;
  memcpy(variables, crowd->centres, count * sizeof(Vec));
  variables[count] = both(0);
  for (uint32_t i = 0; i < count && relaxation->load.softness > 0; i += 2) {
    Vec swellings = vec(crowd->swellings[i], i + 1 < count ? crowd->swellings[i + 1] : 0);
    variables[count + 1 + i / 2] = scale(swellings, 1 / relaxation->swelling_unit);
  }
}

static double evaluate(void *context, const Vec *variables, Vec *gradient) {
  const Relaxation *relaxation = context;
  const Load *load = &relaxation->load;
  Crowd *crowd = relaxation->crowd;
  Neighbours *neighbours = &crowd->neighbours;
  uint32_t count = crowd->count;
  read_sizes(relaxation, variables);
  memset(gradient, 0, variable_pairs(count, load->softness > 0) * sizeof(Vec));
  memset(crowd->squeezes, 0, count * sizeof(double));
  neighbours_update(neighbours, variables, crowd->radii, count);

  crowd->job->work += WORK_OF_EVALUATION + WORK_OF_CIRCLE * count + neighbours->pairs.count +
                      WORK_OF_WALL * neighbours->walls.count;

  if (neighbours->overflowed || crowd->job->status) return NEVER;

  double doubled = pair_terms(crowd, crowd->job->gap * (1 + load->clearance), variables, gradient);
  doubled += boundary_terms(crowd, variables, gradient);
  if (load->springs.homes) doubled += spring_terms(load->springs, count, variables, gradient);
  if (load->softness > 0) doubled += swelling_terms(relaxation, gradient + count + 1);
  if (load->pressure == 0) return doubled / 2;

  double resistance = 0;
  for (uint32_t i = 0; i < count; i++) resistance += crowd->squeezes[i] * crowd->sizes[i];
  gradient[count] = vec((resistance - relaxation->expansion) * relaxation->scale_unit, 0);
  return doubled / 2 - relaxation->expansion * (crowd->scale - load->reference_scale);
}

static void limit_step(void *context, Vec *step) {
  const Relaxation *relaxation = context;
  const Crowd *crowd = relaxation->crowd;
  double growth = fabs(step[crowd->count].x) * relaxation->scale_unit;
  double most_growth = MAX_GROWTH * (fabs(crowd->scale) + crowd->job->gap / 2);
  if (growth > most_growth) {
    uint32_t pairs = variable_pairs(crowd->count, relaxation->load.softness > 0);
    for (uint32_t i = 0; i < pairs; i++) step[i] = scale(step[i], most_growth / growth);
  }
  for (uint32_t i = 0; i < crowd->count && crowd->job->region.outline; i++) {
    double safe = SAFE_SHARE * crowd->leeways[i];
    if (dot(step[i], step[i]) > square(safe)) step[i] = scale(step[i], safe / length(step[i]));
  }
}

double crowd_relax(Crowd *crowd, Load load, Stop stop) {
  if (crowd->job->status) return NEVER;
  if (!crowd->count) return 0;
  double sizes_squared = 0;
  double radii_squared = 0;
  double sizes_times_radii = 0;
  double scale_now = load.pressure > 0 ? load.reference_scale : crowd->scale;
  for (uint32_t i = 0; i < crowd->count; i++) {
    sizes_squared += square(crowd->sizes[i]);
    double r = scale_now * crowd->sizes[i] + crowd->job->gap / 2;
    radii_squared += square(r);
    sizes_times_radii += crowd->sizes[i] * r;
  }
  if (load.softness == 0) memset(crowd->swellings, 0, crowd->count * sizeof(double));

  Relaxation relaxation = {.crowd = crowd, .load = load, .first_scale = crowd->scale};
  relaxation.swelling_unit = sqrt(2 * load.softness / (1 + 4 * load.softness));
  if (load.pressure > 0) {
    relaxation.scale_unit = 0.5 / sqrt(sizes_squared);
    relaxation.expansion = OVERLAPS_PER_CIRCLE * load.pressure * sizes_times_radii;
  }
  stop.tolerance *= sqrt(radii_squared);

  if (crowd->neighbours.is_thinned) neighbours_forget(&crowd->neighbours);
  Lbfgs *lbfgs = &crowd->lbfgs;
  write_variables(&relaxation, lbfgs->point);
  Objective objective = {variable_pairs(crowd->count, load.softness > 0), &relaxation, evaluate, limit_step};
  double energy = lbfgs_minimise(lbfgs, objective, stop);
  read_sizes(&relaxation, lbfgs->point);
  memcpy(crowd->centres, lbfgs->point, crowd->count * sizeof(Vec));
  return energy;
}

uint32_t crowd_count_near_pairs(Crowd *crowd) {
  for (uint32_t i = 0; i < crowd->count; i++) crowd->radii[i] = crowd_circle(crowd, i).r;
  neighbours_update(&crowd->neighbours, crowd->centres, crowd->radii, crowd->count);
  return crowd->neighbours.overflowed ? NONE : crowd->neighbours.pairs.count;
}

double crowd_stress(const Crowd *crowd, uint32_t index) {
  double r = crowd_circle(crowd, index).r + crowd->job->gap / 2;
  return r > 0 ? crowd->squeezes[index] / (OVERLAPS_PER_CIRCLE * r) : 0;
}
