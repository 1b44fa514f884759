/* A Crowd is a set of soft circles. Relaxing it moves them to a local minimum of an energy, which is half the
 * sum of the squares of their overlaps, with each other and with the boundary. A Load adds further terms.
 *
 * A centre that is inside an outline stays inside, however hard it is pressed. */
#pragma once

#include "layout/relax/lbfgs.h"
#include "layout/relax/neighbours.h"

/* Springs tie each circle to a home. */
typedef struct Springs {
  const Vec *homes;
  /* This is their stiffness in x and in y. */
  Vec stiffness;
  /* A stretch s in x also costs hardening * s^4 / 4, relative to the stiffness. That evens the stretches
   * out. */
  double hardening;
} Springs;

typedef struct Load {
  /* Above 0, the scale is free, and grows until the circles overlap by about this share of their radii. */
  double pressure;
  /* A pressure is measured at this scale, so energies compare only if it is the same. */
  double reference_scale;
  /* Above 0, each radius is free too. Its swelling s costs s^2 / (2 * softness). */
  double softness;
  /* There are none if their `homes` is null. */
  Springs springs;
  /* The circles keep this share of their radii and gaps clear, on top of what they must. */
  double clearance;
} Load;

typedef struct Crowd {
  Job *job;
  /* Only the first `count` circles take part. */
  uint32_t count;
  Vec *centres;
  /* A circle's radius is its size times the scale, plus its swelling. */
  double *sizes, *swellings;
  double scale;

  /* This is the rate at which the energy rose with each radius, when it was last worked out. */
  double *squeezes;

  /* The rest is scratch memory. */
  double *radii;
  /* Each centre can move this far without reaching a wall of an outline. */
  double *leeways;
  Neighbours neighbours;
  Lbfgs lbfgs;
} Crowd;

/* Returns an empty crowd at a scale of 1. Check the job's status before using it, and free it either way. */
Crowd crowd_create(Job *job, uint32_t capacity);
void crowd_free(Crowd *crowd);

/* Relaxes the crowd, and returns its energy. That is NEVER if the circles are heaped too densely to relax.
 * Here the tolerance of `stop` is a root mean square force, as a share of the radii. With no softness, the
 * swellings become 0. */
double crowd_relax(Crowd *crowd, Load load, Stop stop);

/* Returns the number of pairs of circles that are near each other, or NONE if they are too many to list. */
uint32_t crowd_count_near_pairs(Crowd *crowd);

INLINE Circle crowd_circle(const Crowd *crowd, uint32_t index) {
  return circle_at(crowd->centres[index], crowd->scale * crowd->sizes[index]);
}

/* Returns how hard a circle was squeezed at the end of the last relaxation, for its size. Under a pressure,
 * it is on average about that pressure. */
double crowd_stress(const Crowd *crowd, uint32_t index);
