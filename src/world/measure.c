/* Measures how well the world keeps its promises, apart from the code that moves it. */
#include "motion/edges.h"
#include "world/world.h"

typedef struct Gauge {
  const Motion *motion;
  double overlap;
  double pairs_left;
} Gauge;

static double depth_between(const Motion *motion, uint32_t ball, uint32_t other) {
  const Bodies *bodies = &motion->bodies;
  bool passes = motion->rules.collisions == CAROM_COLLISIONS_NONE && is_solid_circle(bodies, other);
  if (bodies->flags[ball] & FIXED || bodies->flags[other] & SENSOR || passes ||
      !groups_meet(bodies, ball, other)) {
    return 0;
  }
  Shape shape = shape_of(bodies, other, 0);
  Vec at = position_of(bodies, ball);
  double r = bodies->r[ball];
  if (shape.outline && !shape.hollow && shape_holds(&shape, at))
    return r + shape_nearest(&shape, at, NEVER).distance;
  return r - shape_nearest(&shape, at, r).distance;
}

static bool gauge_pairs(void *context, const uint32_t *a, const uint32_t *b, uint32_t count) {
  Gauge *gauge = context;
  for (uint32_t i = 0; i < count; i++) {
    bool a_is_ball = !(gauge->motion->bodies.flags[a[i]] & FIXED);
    double depth = depth_between(gauge->motion, a_is_ball ? a[i] : b[i], a_is_ball ? b[i] : a[i]);
    gauge->overlap = greater(gauge->overlap, depth);
  }
  gauge->pairs_left -= count;
  return gauge->pairs_left >= 0;
}

carom_status carom_world_measure(World *world, carom_measures *measures) {
  if (!world || !measures) return CAROM_BAD_ARGUMENT;
  if (!index_bodies(world)) return CAROM_OUT_OF_MEMORY;
  const Motion *motion = &world->motion;
  const Bodies *bodies = &motion->bodies;
  Gauge gauge = {motion, 0, CAROM_MAX_LINKS};
  if (!grid_pairs(&world->grid, gauge_pairs, &gauge)) return CAROM_OVER_LIMIT;

  const carom_world_options *rules = &motion->rules;
  Vec lowest = {rules->gravity_x > 0 ? rules->width : 0, rules->gravity_y > 0 ? rules->height : 0};
  double energy = 0;
  for (uint32_t row = 0; row < bodies->circles; row++) {
    if (bodies->flags[row] & FIXED) continue;
    Vec at = position_of(bodies, row);
    Vec velocity = velocity_of(bodies, row);
    energy += mass_of(bodies, row) *
              (dot(velocity, velocity) / 2 + dot(fall_of(motion, row), subtract(lowest, at)));
    gauge.overlap = greater(gauge.overlap, distance(at, keep_in_bounds(rules, at, bodies->r[row])));
  }
  *measures = (carom_measures){energy, gauge.overlap};
  return CAROM_OK;
}
