/* What touches what. It is judged by distance alone, so it is the same asleep, awake, and before any step. */
#include "motion/edges.h"
#include "world/near_pairs.h"

/* Of the smaller radius. Bodies that are no farther apart than this touch. */
#define TOUCHING_GAP 0.01

static bool list_contact(World *world, carom_id a, carom_id b) {
  return ARRAY_PUSH(world->contact_a, a) && ARRAY_PUSH(world->contact_b, b);
}

static bool take_contact(World *world, uint32_t ball, uint32_t other, void *context) {
  (void)context;
  const Bodies *bodies = &world->motion.bodies;
  double widest = TOUCHING_GAP * size_of_pair(bodies, ball, other);
  return gap_between(bodies, ball, other, widest) > widest ||
         list_contact(world, bodies->ids[ball], bodies->ids[other]);
}

static bool touches_edge(const Rules *rules, const Bodies *bodies, uint32_t row) {
  for (int i = 0; i < EDGE_COUNT; i++) {
    double distance = distance_to_edge(&rules->edges[i], position_of(bodies, row));
    if (edge_bounces(&rules->edges[i]) && distance <= (1 + TOUCHING_GAP) * bodies->r[row]) return true;
  }
  return false;
}

carom_status carom_world_contacts(World *world, carom_contacts *contacts) {
  if (!world || !contacts) return CAROM_BAD_ARGUMENT;
  const Bodies *bodies = &world->motion.bodies;
  if (!claim_grid(world, bodies->count)) return CAROM_OUT_OF_MEMORY;
  world->contact_a.count = world->contact_b.count = 0;
  for (uint32_t row = 0; row < bodies->count; row++) {
    world->grid.bounds[row] = bound_of(bodies, row);
    if (bodies->flags[row] & KINEMATIC) continue;
    world->grid.bounds[row].r *= 1 + TOUCHING_GAP;
    if (touches_edge(&world->motion.rules, bodies, row) && !list_contact(world, bodies->ids[row], 0))
      return CAROM_OUT_OF_MEMORY;
  }
  grid_build(&world->grid);
  carom_status status = visit_near_pairs(world, take_contact, NULL);
  if (status) return status;
  *contacts = (carom_contacts){world->contact_a.count, world->contact_a.items, world->contact_b.items};
  return CAROM_OK;
}

static bool take_content(World *world, uint32_t ball, uint32_t other, void *context) {
  (void)context;
  const Bodies *bodies = &world->motion.bodies;
  if (!(bodies->flags[other] & CONTAINER)) return true;
  Shape container = shape_of(bodies, other, 0);
  return !shape_holds(&container, position_of(bodies, ball)) ||
         list_contact(world, bodies->ids[ball], bodies->ids[other]);
}

carom_status carom_world_contents(World *world, carom_contacts *contents) {
  if (!world || !contents) return CAROM_BAD_ARGUMENT;
  const Bodies *bodies = &world->motion.bodies;
  if (!claim_grid(world, bodies->count)) return CAROM_OUT_OF_MEMORY;
  world->contact_a.count = world->contact_b.count = 0;
  for (uint32_t row = 0; row < bodies->count; row++) {
    world->grid.bounds[row] = bound_of(bodies, row);
    /* Only a ball's centre counts, and points are seldom near each other. */
    if (!(bodies->flags[row] & KINEMATIC)) world->grid.bounds[row].r = CAROM_MIN_RADIUS;
  }
  grid_build(&world->grid);
  carom_status status = visit_near_pairs(world, take_content, NULL);
  if (status) return status;
  *contents = (carom_contacts){world->contact_a.count, world->contact_a.items, world->contact_b.items};
  return CAROM_OK;
}
