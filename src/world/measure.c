/* Measures how well the world keeps its promises, apart from the code that moves it. */
#include "motion/edges.h"
#include "motion/joint_geometry.h"
#include "world/near_pairs.h"

static bool take_overlap(World *world, uint32_t ball, uint32_t other, void *context) {
  double *overlap = context;
  *overlap = greater(*overlap, -gap_between(&world->motion.bodies, ball, other, 0));
  return true;
}

carom_status carom_world_measure(World *world, carom_measures *measures) {
  if (!world || !measures) return CAROM_BAD_ARGUMENT;
  /* A search for pairs needs a grid in which nothing has moved. */
  world->grid_current = false;
  if (!index_bodies(world)) return CAROM_OUT_OF_MEMORY;
  double overlap = 0;
  carom_status status = visit_near_pairs(world, take_overlap, &overlap);
  if (status) return status;

  const Rules *rules = &world->motion.rules;
  const Bodies *bodies = &world->motion.bodies;
  double energy = energy_in_joints(bodies);
  for (uint32_t row = 0; row < bodies->circles; row++) {
    if (bodies->flags[row] & KINEMATIC) continue;
    Vec at = position_of(bodies, row);
    energy += energy_of(rules, bodies, row);
    overlap = greater(overlap, distance(at, keep_in_bounds(rules, at, bodies->r[row])));
  }
  *measures = (carom_measures){energy, overlap};
  return CAROM_OK;
}
