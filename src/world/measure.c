/* Measures how well the world keeps its promises, and what touches what, apart from the code that moves it.
 */
#include "motion/edges.h"
#include "world/world.h"

/* Of the smaller radius. Bodies that are no farther apart than this touch. */
#define TOUCHING_GAP 0.01

typedef struct Gauge Gauge;

/* A search of the pairs of a ball and a body that it collides with. */
struct Gauge {
  World *world;
  bool (*take)(Gauge *gauge, uint32_t ball, uint32_t other); /* false if there is no memory */
  double overlap;
  double pairs_left;
  carom_status status;
};

/* Below 0 if they overlap, and NEVER if an outline is more than `reach` from the ball's rim. */
static double gap_between(const Bodies *bodies, uint32_t ball, uint32_t other, double reach) {
  Shape shape = shape_of(bodies, other, 0);
  Vec at = position_of(bodies, ball);
  double r = bodies->r[ball];
  if (shape.outline && !shape.hollow && shape_holds(&shape, at))
    return -r - shape_nearest(&shape, at, NEVER).distance;
  return shape_nearest(&shape, at, r + reach).distance - r;
}

static bool gauge_pairs(void *context, const uint32_t *a, const uint32_t *b, uint32_t count) {
  Gauge *gauge = context;
  const Motion *motion = &gauge->world->motion;
  for (uint32_t i = 0; i < count; i++) {
    bool a_is_ball = !(motion->bodies.flags[a[i]] & KINEMATIC);
    uint32_t ball = a_is_ball ? a[i] : b[i];
    uint32_t other = a_is_ball ? b[i] : a[i];
    if (motion->bodies.flags[ball] & KINEMATIC ||
        !collides_with(&motion->rules, &motion->bodies, ball, other))
      continue;
    if (!gauge->take(gauge, ball, other)) gauge->status = CAROM_OUT_OF_MEMORY;
  }
  gauge->pairs_left -= count;
  if (gauge->pairs_left < 0) gauge->status = CAROM_OVER_LIMIT;
  return !gauge->status;
}

static bool take_overlap(Gauge *gauge, uint32_t ball, uint32_t other) {
  gauge->overlap = greater(gauge->overlap, -gap_between(&gauge->world->motion.bodies, ball, other, 0));
  return true;
}

carom_status carom_world_measure(World *world, carom_measures *measures) {
  if (!world || !measures) return CAROM_BAD_ARGUMENT;
  if (!index_bodies(world)) return CAROM_OUT_OF_MEMORY;
  const Rules *rules = &world->motion.rules;
  const Bodies *bodies = &world->motion.bodies;
  Gauge gauge = {.world = world, .take = take_overlap, .pairs_left = CAROM_MAX_LINKS};
  if (!grid_pairs(&world->grid, gauge_pairs, &gauge)) return gauge.status;

  double energy = 0;
  for (uint32_t row = 0; row < bodies->circles; row++) {
    if (bodies->flags[row] & KINEMATIC) continue;
    Vec at = position_of(bodies, row);
    energy += energy_of(rules, bodies, row);
    gauge.overlap = greater(gauge.overlap, distance(at, keep_in_bounds(rules, at, bodies->r[row])));
  }
  *measures = (carom_measures){energy, gauge.overlap};
  return CAROM_OK;
}

static bool list_contact(World *world, carom_id a, carom_id b) {
  return ARRAY_PUSH(world->touching, a) && ARRAY_PUSH(world->touched, b);
}

static bool take_contact(Gauge *gauge, uint32_t ball, uint32_t other) {
  const Bodies *bodies = &gauge->world->motion.bodies;
  double widest = TOUCHING_GAP * size_of_pair(bodies, ball, other);
  return gap_between(bodies, ball, other, widest) > widest ||
         list_contact(gauge->world, bodies->ids[ball], bodies->ids[other]);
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
  world->touching.count = world->touched.count = 0;
  for (uint32_t row = 0; row < bodies->count; row++) {
    world->grid.bounds[row] = bound_of(bodies, row);
    if (bodies->flags[row] & KINEMATIC) continue;
    world->grid.bounds[row].r *= 1 + TOUCHING_GAP;
    if (touches_edge(&world->motion.rules, bodies, row) && !list_contact(world, bodies->ids[row], 0))
      return CAROM_OUT_OF_MEMORY;
  }
  grid_build(&world->grid);
  Gauge gauge = {.world = world, .take = take_contact, .pairs_left = CAROM_MAX_LINKS};
  if (!grid_pairs(&world->grid, gauge_pairs, &gauge)) return gauge.status;
  *contacts = (carom_contacts){world->touching.count, world->touching.items, world->touched.items};
  return CAROM_OK;
}
