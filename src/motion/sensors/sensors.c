#include "motion/sensors/sensors.h"

#include "geometry/turning.h"
#include "motion/flight.h"
#include "motion/walls/frames.h"
#include "motion/walls/kinematics.h"

typedef struct Sensed {
  PairKey key; /* the sensor's id, and the circle's */
  bool inside;
  double seen_until; /* in this slice */
} Sensed;

PairMap sensed_pairs_create(void) { return PAIR_MAP_OF(Sensed); }

bool note_sensed(PairMap *sensed, PairKey key) {
  Sensed *entry = pair_map_ensure(sensed, key);
  if (entry) entry->inside = true;
  return entry;
}

void sensors_free(Sensors *sensors) {
  free(sensors->trails.items);
  free(sensors->crossings.items);
}

bool sensors_reserve(Sensors *sensors, const Slice *slice) {
  return !(slice->flags_seen & SENSOR) || ARRAY_RESERVE(sensors->trails, slice->bodies.circles);
}

void sensors_begin(Sensors *sensors, const Slice *slice, PairMap *sensed) {
  sensors->sensed = sensed;
  for (uint32_t row = 0; slice->flags_seen & SENSOR && row < slice->bodies.circles; row++)
    sensors->trails.items[row] = (Trail){position_of(&slice->bodies, row), 0};
}

static void report_crossing(Slice *slice, Sensed *sensed, bool inside, double time) {
  sensed->inside = inside;
  carom_event event = {.time = slice->start + time,
                       .a = sensed->key.a,
                       .b = sensed->key.b,
                       .type = inside ? CAROM_ENTER : CAROM_LEAVE};
  allocated(slice, ARRAY_PUSH(slice->report->events, event));
}

/* Entering takes a little more than staying, so that rounding cannot make a touch flicker. */
static bool is_sensed(const Shape *sensor, carom_role role, Circle circle, bool was_sensed) {
  double margin = was_sensed ? 0 : SLACK;
  double wall = shape_nearest(sensor, centre(circle), circle.r + SLACK).distance;
  if (role == CAROM_SENSOR_INSIDE) return wall > circle.r + margin && shape_holds(sensor, centre(circle));
  return wall < circle.r - margin || shape_holds(sensor, centre(circle));
}

/* Between two crossings nothing changes, so one look in the middle decides for each stretch. */
static void sense_piece(Sensors *sensors, Slice *slice, uint32_t sensor, uint32_t row, const Piece *piece,
                        double start) {
  const Bodies *bodies = &slice->bodies;
  const Sweep *leg = &piece->sweep;
  Heap *crossings = &sensors->crossings;
  crossings->count = 0;
  bool has_memory = piece->is_clear || shape_crossings(&piece->shape, *leg, crossings);
  if (!allocated(slice, has_memory && heap_push(crossings, leg->duration, 0))) return;
  slice->work += WORK_OF_SEARCH * crossings->count;

  PairKey key = {bodies->ids[sensor], bodies->ids[row]};
  Sensed *sensed = pair_map_find(sensors->sensed, key);
  for (double from = 0, to; crossings->count; from = to) {
    to = heap_pop(crossings).key;
    if (to == from) continue;
    bool was_sensed = sensed && sensed->inside;
    Circle midway = circle_at(path_position(&leg->path, (from + to) / 2), leg->reach);
    if (is_sensed(&piece->shape, bodies->traits[sensor]->role, midway, was_sensed) == was_sensed) continue;
    sensed = pair_map_ensure(sensors->sensed, key);
    if (!allocated(slice, sensed)) return;
    report_crossing(slice, sensed, !was_sensed, start + from);
  }
}

static void sense_by(Sensors *sensors, Slice *slice, uint32_t sensor, uint32_t row, Sweep leg, double start) {
  const Bodies *bodies = &slice->bodies;
  Shape shape = shape_of(bodies, sensor, start);
  shape.hollow = true;
  leg.path.velocity = subtract(leg.path.velocity, velocity_of(bodies, sensor));
  TurningSweep turning = {
      .shape = shape, .spin = frame_spin(bodies, sensor), .sweep = leg, .follows_overlaps = true};
  if (turning.spin == 0) {
    sense_piece(sensors, slice, sensor, row, &(Piece){.shape = shape, .sweep = leg}, start);
    return;
  }
  for (Piece piece; !out_of_work(slice) && next_piece(&turning, &piece, &slice->work);)
    sense_piece(sensors, slice, sensor, row, &piece, start + piece.start);
  sensors->cut_short |= turning.time < leg.duration;
}

/* The path from the end of a trail. A ball in the solver bends a little at each substep, and is followed
 * along the straight line to where it is now. */
static Path path_since(const Slice *slice, uint32_t row, Trail from, Trail to) {
  if (!(slice->bodies.flags[row] & IN_SOLVER)) return path_of(slice, row, from.time);
  return (Path){from.at, divide(subtract(to.at, from.at), both(to.time - from.time)), {0, 0}};
}

void sensors_follow(Sensors *sensors, Slice *slice, uint32_t row, double time) {
  const Bodies *bodies = &slice->bodies;
  Trail from = sensors->trails.items[row];
  Trail to = {path_of(slice, row, time).at, time};
  sensors->trails.items[row] = to;
  if (time == from.time) return;
  if (out_of_work(slice) || sensors->sensed->count > SENSED_LIMIT) {
    sensors->cut_short = true;
    return;
  }

  Sweep leg = {
      .path = path_since(slice, row, from, to), .duration = time - from.time, .reach = bodies->r[row]};
  Found near = sensors_near(slice, row, path_bound(&leg.path, leg.duration, leg.reach));
  for (uint32_t i = 0; i < near.count; i++) {
    sense_by(sensors, slice, near.items[i], row, leg, from.time);
    Sensed *sensed = pair_map_find(sensors->sensed, (PairKey){bodies->ids[near.items[i]], bodies->ids[row]});
    if (sensed) sensed->seen_until = time;
  }
}

void sensors_note_jump(Sensors *sensors, const Slice *slice, uint32_t row) {
  if (slice->flags_seen & SENSOR) sensors->trails.items[row].at = position_of(&slice->bodies, row);
}

typedef struct Departures {
  Slice *slice;
  bool cut_short;
} Departures;

/* A circle that was in a sensor, and was not seen there to the end of the slice, has left. */
static bool is_still_sensed(void *context, void *entry) {
  const Departures *departures = context;
  Slice *slice = departures->slice;
  Sensed *sensed = entry;
  /* If sensing was cut short, not having been seen proves nothing; but a removal still does. */
  bool unknown = departures->cut_short && bodies_find(&slice->bodies, sensed->key.a) != NONE &&
                 bodies_find(&slice->bodies, sensed->key.b) != NONE;
  if (sensed->inside && sensed->seen_until < slice->duration && !unknown)
    report_crossing(slice, sensed, false, sensed->seen_until);
  sensed->seen_until = 0;
  return sensed->inside;
}

void sensors_finish(Sensors *sensors, Slice *slice) {
  for (uint32_t row = 0; slice->flags_seen & SENSOR && row < slice->bodies.circles; row++) {
    if (!(slice->bodies.flags[row] & (SENSOR | CONTAINER)))
      sensors_follow(sensors, slice, row, slice->duration);
  }
  pair_map_filter(sensors->sensed, is_still_sensed, &(Departures){slice, sensors->cut_short});
  if (sensors->cut_short) report_inexact(slice);
  sensors->cut_short = false;
}
