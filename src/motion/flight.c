#include "motion/flight.h"

#include "base/twin.h"
#include "motion/edges.h"

Path path_of(const Slice *slice, uint32_t row, double time) {
  const Bodies *bodies = &slice->bodies;
  uint32_t flags = bodies->flags[row];
  Path path = {position_of(bodies, row), velocity_of(bodies, row), slice->rules.gravity};
  if (flags & NOT_IN_FREE_FALL) {
    path.acceleration =
        flags & (ANY_STATE | KINEMATIC) ? (Vec){0, 0} : gravity_on(&slice->rules, bodies, row);
    if (flags & HELD) path.velocity = (Vec){0, 0};
  }
  double flown = time - row_time(slice, row);
  return (Path){path_position(&path, flown), path_velocity(&path, flown), path.acceleration};
}

void fly_to(Slice *slice, uint32_t row, double time) {
  Bodies *bodies = &slice->bodies;
  if (state_of(bodies, row) != HELD) {
    Path path = path_of(slice, row, time);
    set_position(bodies, row, path.at);
    set_velocity(bodies, row, path.velocity);
  }
  bodies->flags[row] |= UNDERWAY;
  slice->row_times[row] = time;
}

void keep_within_edges(Slice *slice, uint32_t row) {
  Bodies *bodies = &slice->bodies;
  Vec at = position_of(bodies, row);
  if (clear_of_edges(&slice->rules, circle_at(at, bodies->r[row]))) return;
  set_position(bodies, row, keep_in_bounds(&slice->rules, at, bodies->r[row]));
  if (distance(position_of(bodies, row), at) > OVERLAP) mark_suspect(slice, row);
}

static void finish_flight(Slice *slice, uint32_t row) {
  Bodies *bodies = &slice->bodies;
  fly_to(slice, row, slice->duration);
  clear_flags(bodies, row, UNDERWAY);
  if (state_of(bodies, row) == HELD) change_state(bodies, row, FLYING);
  keep_within_edges(slice, row);
}

static void finish_turns(Slice *slice) {
  Bodies *bodies = &slice->bodies;
  for (uint32_t row = 0; row < bodies->circles; row++) {
    advance_angle(bodies, row, slice->duration);
    if (bodies->spin[row] == 0) clear_flags(bodies, row, SPINNING);
  }
}

/* Balls with any of these have not simply fallen for the whole slice. */
enum { NOT_IN_UNBROKEN_FALL = NOT_IN_FREE_FALL | UNDERWAY };

/* These are the duration of the slice, and the velocities that gravity adds in half of it and in all of it.
 */
typedef struct Fall {
  Vec duration;
  TwinVec half_gain, gain;
  bool has_gravity;
} Fall;

/* Advances the balls of a block that have simply fallen, and returns a bit for each of the other rows. It
 * takes two rows at a time, and so may read and write one row past the end. */
OUT_OF_LINE uint64_t finish_falls(const Bodies *table, const Fall *fall, uint32_t first, uint32_t count) {
  const Bodies bodies = *table;
  uint64_t others = 0;
  for (uint32_t bit = 0; bit < count; bit += 2) {
    uint32_t row = first + bit;
    LaneMask is_other = lanes_with_bits(&bodies.flags[row], NOT_IN_UNBROKEN_FALL);
    others |= (uint64_t)bits_of(is_other) << bit;
    TwinVec at = {load_two(&bodies.x[row]), load_two(&bodies.y[row])};
    TwinVec velocity = {load_two(&bodies.vx[row]), load_two(&bodies.vy[row])};
    TwinVec way = {multiply(add(velocity.x, fall->half_gain.x), fall->duration),
                   multiply(add(velocity.y, fall->half_gain.y), fall->duration)};
    store_two(&bodies.x[row], choose(is_other, at.x, add(at.x, way.x)));
    store_two(&bodies.y[row], choose(is_other, at.y, add(at.y, way.y)));
    if (!fall->has_gravity) continue;
    store_two(&bodies.vx[row], choose(is_other, velocity.x, add(velocity.x, fall->gain.x)));
    store_two(&bodies.vy[row], choose(is_other, velocity.y, add(velocity.y, fall->gain.y)));
  }
  return others & UINT64_MAX >> (WORD_BITS - count);
}

void finish_flights(Slice *slice) {
  const Bodies *bodies = &slice->bodies;
  Vec gravity = slice->rules.gravity;
  double dt = slice->duration;
  Fall fall = {both(dt), twin_of_same(scale(gravity, dt / 2)), twin_of_same(scale(gravity, dt)),
               !is_zero(gravity)};
  for (uint32_t first = 0; first < bodies->circles; first += WORD_BITS) {
    uint64_t others = finish_falls(bodies, &fall, first, run_length(first, bodies->circles, WORD_BITS));
    for (; others; others &= others - 1) {
      uint32_t row = first + (uint32_t)__builtin_ctzll(others);
      if (!(bodies->flags[row] & (KINEMATIC | ASLEEP))) finish_flight(slice, row);
    }
  }
  if (slice->flags_seen & SPINNING) finish_turns(slice);
}
