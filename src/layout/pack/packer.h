/* A Packer is a crowd whose sizes are in descending order, with the means to place its circles and to undo a
 * change that did not help. */
#pragma once

#include "layout/place/vacancies.h"
#include "layout/relax/crowd.h"

typedef struct Packer {
  Job *job;
  Crowd crowd;
  Occupancy occupancy;
  Vacancies vacancies;
  /* This marks the circles that are waiting for a place. */
  bool *loose;
} Packer;

/* An Arrangement is a copy of where a packer's circles were. */
typedef struct Arrangement {
  Vec *centres;
  double scale, energy;
} Arrangement;

/* Check the job's status before using the packer, and free it either way. */
void packer_start(Packer *packer, Job *job, uint32_t capacity);
void packer_free(Packer *packer);

/* Forgets the occupancy and its vacancies, to fill them afresh. */
void packer_clear_places(Packer *packer);

/* Puts each loose circle in the largest vacancy, whether or not it fits there. */
void drop_loose(Packer *packer);

/* Relaxes the crowd under a pressure, and then moves those circles that bear far more than their share of it,
 * if that helps. One small circle that is stuck on a small island would otherwise limit the scale of all.
 * Returns the energy. `spare` is scratch memory. */
double relax_and_relieve(Packer *packer, Load load, Stop stop, Arrangement *spare);

Arrangement arrangement_create(const Packer *packer);
void arrangement_save(Arrangement *arrangement, const Crowd *crowd, double energy);
void arrangement_restore(const Arrangement *arrangement, Crowd *crowd);
