#include "motion/sensors.h"

#include "motion/fixtures.h"
#include "motion/flight.h"

static void report(Motion *motion, PairEntry *entry, bool inside, double time) {
  entry->stamp = inside;
  carom_event event = {.time = motion->start + time,
                       .a = entry->key.a,
                       .b = entry->key.b,
                       .type = inside ? CAROM_ENTER : CAROM_LEAVE};
  allocated(motion, ARRAY_PUSH(motion->events, event));
}

/* Entering takes a little more than staying, so that rounding cannot make a touch flicker. */
static bool is_sensed(const Shape *sensor, carom_role role, Circle circle, bool was_sensed) {
  double margin = was_sensed ? 0 : SLACK;
  double wall = shape_nearest(sensor, centre(circle), circle.r + SLACK).distance;
  if (role == CAROM_SENSOR_INSIDE) return wall > circle.r + margin && shape_holds(sensor, centre(circle));
  return wall < circle.r - margin || shape_holds(sensor, centre(circle));
}

/* Between two crossings nothing changes, so one look in the middle decides for each stretch. */
static void sense_by(Motion *motion, uint32_t sensor, uint32_t row, Sweep leg, double start) {
  const Bodies *bodies = &motion->bodies;
  Shape shape = shape_of(bodies, sensor, start);
  shape.hollow = true;
  leg.path.velocity = subtract(leg.path.velocity, velocity_of(bodies, sensor));
  Heap *crossings = &motion->crossings;
  crossings->count = 0;
  if (!allocated(motion, shape_crossings(&shape, leg, crossings) && heap_push(crossings, leg.duration, 0)))
    return;
  motion->work += WORK_OF_PLAN * crossings->count;

  PairKey key = {bodies->ids[sensor], bodies->ids[row], 0};
  PairEntry *entry = pair_map_find(&motion->sensed, key);
  for (double from = 0, to; crossings->count; from = to) {
    to = heap_pop(crossings).key;
    if (to == from) continue;
    bool was_sensed = entry && entry->stamp;
    Circle midway = circle_at(path_position(&leg.path, (from + to) / 2), leg.reach);
    if (is_sensed(&shape, bodies->traits[sensor].role, midway, was_sensed) == was_sensed) continue;
    if (!entry) entry = pair_map_add(&motion->sensed, key);
    if (!allocated(motion, entry)) return;
    report(motion, entry, !was_sensed, start + from);
  }
}

void sense(Motion *motion, uint32_t row, double from, double to) {
  if (to == from) return;
  if (exhausted(motion) || motion->sensed.entries.count > SENSED_LIMIT) {
    motion->sensing_cut_short = true;
    return;
  }
  Sweep leg = {.path = path_of(motion, row, from), .duration = to - from, .reach = motion->bodies.r[row]};
  Found sensors = sensors_near(motion, row, path_bound(&leg.path, leg.duration, leg.reach));
  for (uint32_t i = 0; i < sensors.count; i++) {
    sense_by(motion, sensors.items[i], row, leg, from);
    PairEntry *entry =
        pair_map_find(&motion->sensed, (PairKey){id_of(motion, sensors.items[i]), id_of(motion, row), 0});
    if (entry) entry->value = to;
  }
}

static bool is_still_sensed(void *context, PairEntry *entry) {
  Motion *motion = context;
  /* If sensing was cut short, not having been seen proves nothing; but a removal still does. */
  bool unknown = motion->sensing_cut_short && bodies_find(&motion->bodies, entry->key.a) != NONE &&
                 bodies_find(&motion->bodies, entry->key.b) != NONE;
  if (entry->stamp && entry->value < motion->duration && !unknown) report(motion, entry, false, entry->value);
  entry->value = 0;
  return entry->stamp;
}

void report_departures(Motion *motion) {
  pair_map_filter(&motion->sensed, is_still_sensed, motion);
  if (motion->sensing_cut_short) motion->stats.exact = false;
  motion->sensing_cut_short = false;
}
