#include "motion/forecast.h"

#include "motion/contacts.h"
#include "motion/edges.h"
#include "motion/fixtures.h"
#include "motion/flight.h"

/* However fast a ball is, it crosses a slice in about this many strides, or a few times that. */
enum { MAX_STRIDES = 32 };

/* The earliest meeting so far; its time counts from the start of the plan. */
typedef struct Next {
  Touch touch;
  uint32_t other;
} Next;

double look_ahead(const Motion *motion, const Path *path, double r, double time_left) {
  Vec farthest = add_scaled(magnitudes(path->velocity), magnitudes(path->acceleration), time_left / 2);
  Vec travel = scale(farthest, time_left);
  double stride = greater(4 * r, motion->stride);
  if (dot(travel, travel) <= square(stride)) return time_left;
  return lesser(greater(time_left * stride / length(travel), motion->duration / MAX_STRIDES), time_left);
}

static void schedule(Motion *motion, uint32_t row, double time, Next next) {
  if (next.touch.time == NEVER) return;
  uint32_t number = motion->forecasts.count;
  allocated(motion, ARRAY_PUSH(motion->forecasts, (Forecast){row, next.other, next.touch.normal}) &&
                        heap_push(&motion->agenda, lesser(time + next.touch.time, motion->duration), number));
}

/* A lasting contact may give a little, but an elastic one passes on a hit as it is. */
static bool gives(const Motion *motion, uint32_t a, uint32_t b) {
  const uint32_t *flags = motion->bodies.flags;
  bool on_course = flags[a] & (GUIDED | ASLEEP) && flags[b] & (GUIDED | ASLEEP);
  if (restitution_between(motion, a, b) == 1) return on_course && in_contact(motion, a, b);
  return on_course || in_contact(motion, a, b);
}

/* From `time`, at which a follows `path`. */
static double time_to_meet(const Motion *motion, uint32_t a, const Path *path, uint32_t b, double time) {
  const Bodies *bodies = &motion->bodies;
  Path other = path_of(motion, b, time);
  Sweep sweep = {path_relative(path, &other), motion->duration - time, bodies->r[a] + bodies->r[b], 0, SLACK};
  bool leaning = bodies->flags[a] & bodies->flags[b] & LEANING;
  if (leaning && gives(motion, a, b)) sweep.slack = SINKING * lesser(bodies->r[a], bodies->r[b]);
  double meeting = time_to_origin(&sweep);
  return meeting == NEVER || groups_meet(bodies, a, b) ? meeting : NEVER;
}

void forecast_pair(Motion *motion, uint32_t a, uint32_t b) {
  Path path = path_of(motion, a, 0);
  schedule(motion, a, 0, (Next){{time_to_meet(motion, a, &path, b, 0), {0, 0}}, b});
}

INLINE void consider(Next *next, Touch touch, uint32_t other) {
  if (touch.time < next->touch.time) *next = (Next){touch, other};
}

static void consider_edges(const Motion *motion, Sweep sweep, Next *next) {
  bool wraps = motion->rules.edges == CAROM_EDGES_WRAP;
  double r = sweep.reach;
  if (wraps) sweep.reach = -r;
  for (int i = 0; i < EDGE_COUNT; i++) {
    Edge edge = edge_of(&motion->rules, i);
    if (wraps || 2 * r < edge.across) consider(next, sweep_to_line(&sweep, edge.point, edge.normal), EDGE);
  }
}

/* The first of the edges, the walls and the horizon. */
static Next next_wall(Motion *motion, uint32_t row, const Path *path, double time, double ahead,
                      Circle bound) {
  const Bodies *bodies = &motion->bodies;
  uint32_t flags = bodies->flags[row];
  Sweep sweep = {*path, ahead, bodies->r[row], 0, SLACK};
  if (flags & GUIDED || (flags & LEANING && flags & PRESSED && restitution_of(motion, row) < 1)) {
    sweep.allowance = ALLOWANCE * sweep.reach;
  }

  Next next = {NO_TOUCH, HORIZON};
  if (motion->rules.edges != CAROM_EDGES_OPEN && !clear_of_edges(&motion->rules, bound)) {
    consider_edges(motion, sweep, &next);
  }
  Found walls = walls_near(motion, row, bound);
  for (uint32_t i = 0; i < walls.count; i++) {
    Shape wall = shape_of(bodies, walls.items[i], time);
    sweep.path.velocity = subtract(path->velocity, velocity_of(bodies, walls.items[i]));
    consider(&next, shape_sweep(&wall, sweep, &motion->work), walls.items[i]);
  }
  if (ahead < motion->duration - time) consider(&next, (Touch){ahead, {0, 0}}, HORIZON);
  return next;
}

void forecast_walls(Motion *motion, uint32_t row) {
  Path path = path_of(motion, row, 0);
  double r = motion->bodies.r[row];
  double ahead = look_ahead(motion, &path, r, motion->duration);
  schedule(motion, row, 0, next_wall(motion, row, &path, 0, ahead, path_bound(&path, ahead, r)));
}

void plan(Motion *motion, uint32_t row, double time, uint32_t left) {
  motion->flights.items[row].planned = motion->forecasts.count;
  motion->work += WORK_OF_PLAN;
  Path path = path_of(motion, row, time);
  double r = motion->bodies.r[row];
  double ahead = look_ahead(motion, &path, r, motion->duration - time);
  Circle bound = path_bound(&path, ahead, r);

  Next next = {NO_TOUCH, HORIZON};
  if (!(motion->bodies.flags[row] & HELD)) next = next_wall(motion, row, &path, time, ahead, bound);
  if (motion->colliding) {
    grid_move(&motion->balls, row, bound);
    Found near = grid_query(&motion->balls, bound);
    motion->work += near.count + motion->balls.stray_count / 8.0;
    for (uint32_t i = 0; i < near.count; i++) {
      uint32_t other = near.items[i];
      if (other == row || other == left) continue;
      /* One that has yet to plan will find this one when it does. */
      if (time == 0 && motion->flights.items[other].planned == NONE) continue;
      consider(&next, (Touch){time_to_meet(motion, row, &path, other, time), {0, 0}}, other);
    }
  }
  schedule(motion, row, time, next);
}
