#include "motion/impacts/predict.h"

#include "geometry/turning.h"
#include "motion/contacts/pairs.h"
#include "motion/edges.h"
#include "motion/flight.h"
#include "motion/walls/frames.h"
#include "motion/walls/kinematics.h"

/* However fast a ball is, it crosses a slice in about this many strides, or a few times that. */
enum { MAX_STRIDES = 32 };

/* A ball whose search finds more than MANY_NEAR others will soon hit one, so a long search would be wasted.
 * It then looks ahead by SHORT_STRIDE radii, until a search finds none. */
enum { MANY_NEAR = 8 };
#define SHORT_STRIDE 1

/* Finding a pair's contact, in pairs looked at. */
enum { WORK_OF_LOOKUP = 4 };

/* The earliest impact so far. Its time counts from the start of the search. */
typedef struct Next {
  Touch touch;
  uint32_t other;
} Next;

INLINE void consider(Next *next, Touch touch, uint32_t other) {
  if (touch.time < next->touch.time) *next = (Next){touch, other};
}

/* `end` is the time until which the courses hold. */
static void schedule(Impacts *impacts, uint32_t row, double time, double end, Next next) {
  if (next.touch.time == NEVER) return;
  double due = lesser(time + next.touch.time, end);
  allocated(impacts->slice, queue_push(&impacts->queue, due, row, next.other, next.touch.normal));
}

/* Until when the courses of balls with these flags hold. */
INLINE double end_of_course(const Impacts *impacts, uint32_t flags) {
  return flags & IN_SOLVER ? impacts->solver->next_time : impacts->slice->duration;
}

/* ---- Bounds ---- */

/* For how long a ball's next bound should hold. */
static double look_ahead(const Impacts *impacts, const Path *path, uint32_t row, double time) {
  double r = impacts->slice->bodies.r[row];
  double duration = impacts->slice->duration;
  double time_left = duration - time;
  Vec farthest = add_scaled(magnitudes(path->velocity), magnitudes(path->acceleration), time_left / 2);
  Vec travel = scale(farthest, time_left);
  double stride =
      impacts->trackers.items[row].is_hemmed_in ? SHORT_STRIDE * r : greater(4 * r, impacts->stride);
  if (dot(travel, travel) <= square(stride)) return time_left;
  return lesser(greater(time_left * stride / length(travel), duration / MAX_STRIDES), time_left);
}

Circle bound_from(const Impacts *impacts, uint32_t row, double time) {
  const Slice *slice = impacts->slice;
  Path path = path_of(slice, row, time);
  double r = slice->bodies.r[row];
  double ahead = look_ahead(impacts, &path, row, time);
  if (!(slice->bodies.flags[row] & IN_SOLVER)) return path_bound(&path, ahead, r);
  /* The margin leaves the solver room to bend its course. */
  return path_bound(&path, greater(ahead, impacts->solver->next_time - time), (1 + CONTACT_MARGIN) * r);
}

/* ---- Balls ---- */

/* From `time`, at which a follows `path`, until `end`. */
INLINE double time_of_impact(const Slice *slice, uint32_t a, const Path *path, uint32_t b, double time,
                             double end) {
  const Bodies *bodies = &slice->bodies;
  Path other = path_of(slice, b, time);
  Sweep sweep = {path_relative(path, &other), end - time, bodies->r[a] + bodies->r[b], 0, SLACK};
  double impact = time_to_origin(&sweep);
  return impact == NEVER || may_interact(bodies, a, b) ? impact : NEVER;
}

/* A jammed ball has no impacts with other balls. If one was due, the step is not exact. */
static double unless_jammed(Slice *slice, uint32_t flags, double impact) {
  if (!(flags & JAMMED) || impact == NEVER) return impact;
  report_inexact(slice);
  return NEVER;
}

void predict_pair_from(Impacts *impacts, uint32_t a, uint32_t b, double time) {
  Slice *slice = impacts->slice;
  uint32_t flags = slice->bodies.flags[a] | slice->bodies.flags[b];
  if (flags & JAMMED && !slice->report->exact) return;
  Path path = path_of(slice, a, time);
  double end = end_of_course(impacts, flags);
  double impact = unless_jammed(slice, flags, time_of_impact(slice, a, &path, b, time, end));
  schedule(impacts, a, time, end, (Next){{impact, {0, 0}}, b});
}

static void add_near_pair(Impacts *impacts, uint32_t a, uint32_t b) {
  const Tracker *trackers = impacts->trackers.items;
  NearPair pair = {a, b, trackers[a].bound_number, trackers[b].bound_number, 0};
  if (may_interact(&impacts->slice->bodies, a, b))
    allocated(impacts->slice, ARRAY_PUSH(impacts->near_pairs, pair));
}

void predict_pair(Impacts *impacts, uint32_t a, uint32_t b) {
  const Bodies *bodies = &impacts->slice->bodies;
  if (bodies->flags[a] & IN_SOLVER || bodies->flags[b] & IN_SOLVER) {
    add_near_pair(impacts, a, b);
  } else {
    predict_pair_from(impacts, a, b, 0);
  }
}

/* As time_of_impact, for a pair of which at least one is in the solver. */
OUT_OF_LINE double time_of_impact_in_substep(Impacts *impacts, uint32_t a, const Path *path, uint32_t b,
                                             double time) {
  Slice *slice = impacts->slice;
  Solver *solver = impacts->solver;
  const Bodies *bodies = &slice->bodies;
  slice->work += WORK_OF_LOOKUP;
  uint32_t pair = solver_find_pair(solver, a, b);
  if (pair != NONE) {
    Path other = path_of(slice, b, time);
    Path relative = path_relative(&other, path);
    if (solver_absorbs(&solver->pairs.items[pair], relative.at, relative.velocity)) return NEVER;
  } else {
    add_near_pair(impacts, a, b);
  }
  double impact = time_of_impact(slice, a, path, b, time, solver->next_time);
  if (pair != NONE && impact == NEVER && material_between(&slice->rules, bodies, a, b).restitution == 1)
    solver_suspend_pair(solver, pair);
  return unless_jammed(slice, bodies->flags[a] | bodies->flags[b], impact);
}

/* A quick test for two balls that fall alike, of which a follows `path` from `time`. */
INLINE bool stay_apart_in_flight(const Slice *slice, uint32_t a, const Path *path, uint32_t b, double time,
                                 double duration) {
  const Bodies *bodies = &slice->bodies;
  Path other = {position_of(bodies, b), velocity_of(bodies, b), slice->rules.gravity};
  double flown = time - row_time(slice, b);
  return stay_apart(subtract(path_position(&other, flown), path->at),
                    subtract(path_velocity(&other, flown), path->velocity),
                    (bodies->r[a] + bodies->r[b]) * (1 + SLACK), duration);
}

static void consider_balls(Impacts *impacts, uint32_t row, const Path *path, Circle bound, double time,
                           uint32_t left, Next *next) {
  Slice *slice = impacts->slice;
  const uint32_t *flags = slice->bodies.flags;
  grid_move(&impacts->balls, row, bound);
  Found near = grid_query(&impacts->balls, bound);
  slice->work += near.count + impacts->balls.stray_count / 8.0;
  uint32_t count = 0;
  for (uint32_t i = 0; i < near.count; i++) {
    uint32_t other = near.items[i];
    near.items[count] = other;
    count += (other != row) & (other != left);
  }
  Tracker *tracker = &impacts->trackers.items[row];
  tracker->is_hemmed_in = count > (tracker->is_hemmed_in ? 0 : MANY_NEAR);
  for (uint32_t i = 0; i < count; i++) {
    uint32_t other = near.items[i];
    uint32_t either_flags = flags[row] | flags[other];
    if (!(either_flags & NOT_IN_FREE_FALL) &&
        stay_apart_in_flight(slice, row, path, other, time, lesser(next->touch.time, slice->duration - time)))
      continue;
    double impact = either_flags & IN_SOLVER ? time_of_impact_in_substep(impacts, row, path, other, time)
                                             : time_of_impact(slice, row, path, other, time, slice->duration);
    consider(next, (Touch){impact, {0, 0}}, other);
  }
}

/* ---- Walls ---- */

static void consider_edges(const Rules *rules, Sweep sweep, Next *next) {
  Sweep leaving = {sweep.path, sweep.duration, -sweep.reach, 0, SLACK};
  for (int i = 0; i < EDGE_COUNT; i++) {
    const Edge *edge = &rules->edges[i];
    if (edge->kind == CAROM_EDGES_WRAP) {
      consider(next, sweep_to_line(&leaving, edge->point, edge->normal), EDGE);
    } else if (edge_is_wall(edge, sweep.reach)) {
      consider(next, sweep_to_line(&sweep, edge->point, edge->normal), EDGE);
    }
  }
}

/* The first of the edges and the walls that outrank the one that the ball rides. */
static Next first_wall(Slice *slice, uint32_t row, Sweep sweep, Circle bound, double time, WallRank riding) {
  const Bodies *bodies = &slice->bodies;
  Next next = {NO_TOUCH, HORIZON};
  if (!clear_of_edges(&slice->rules, bound)) consider_edges(&slice->rules, sweep, &next);
  Vec velocity = sweep.path.velocity;
  Found walls = walls_near(slice, row, bound);
  for (uint32_t i = 0; i < walls.count; i++) {
    if (riding && rank_of_wall(slice, walls.items[i]) <= riding) continue;
    Shape wall = shape_of(bodies, walls.items[i], time);
    sweep.path.velocity = subtract(velocity, velocity_of(bodies, walls.items[i]));
    double spin = frame_spin(bodies, walls.items[i]);
    Touch touch =
        spin == 0 ? shape_sweep(&wall, sweep, &slice->work) : sweep_turning(&wall, spin, sweep, &slice->work);
    consider(&next, touch, is_zero(touch.normal) ? HORIZON : walls.items[i]);
  }
  return next;
}

INLINE Next first_wall_in_flight(Impacts *impacts, uint32_t row, const Path *path, double time,
                                 Circle *bound) {
  Slice *slice = impacts->slice;
  double r = slice->bodies.r[row];
  double ahead = look_ahead(impacts, path, row, time);
  *bound = path_bound(path, ahead, r);
  Next next = {NO_TOUCH, HORIZON};
  if (slice->kinematics->rows.count || !clear_of_edges(&slice->rules, *bound))
    next = first_wall(slice, row, (Sweep){*path, ahead, r, 0, SLACK}, *bound, time, NO_WALL);
  if (ahead < slice->duration - time) consider(&next, (Touch){ahead, {0, 0}}, HORIZON);
  return next;
}

static Next first_wall_in_substep(Impacts *impacts, const SolverBody *body, double time) {
  const Solver *solver = impacts->solver;
  if (body->manifold == NONE) return (Next){NO_TOUCH, HORIZON};
  Sweep sweep = {path_of(impacts->slice, body->row, time), solver->next_time - time, body->r,
                 solver->manifolds.items[body->manifold].allowance, SLACK};
  Circle bound = path_bound(&sweep.path, sweep.duration, body->r);
  return first_wall(impacts->slice, body->row, sweep, bound, time, body->riding);
}

/* Whether an edge or a wall can come within a bound before the slice ends. */
static bool is_near_wall(Slice *slice, uint32_t row, Circle bound, double time) {
  const Bodies *bodies = &slice->bodies;
  if (!clear_of_edges(&slice->rules, bound)) return true;
  Found walls = walls_near(slice, row, bound);
  for (uint32_t i = 0; i < walls.count; i++) {
    Shape wall = shape_of(bodies, walls.items[i], time);
    double reach =
        bound.r + frame_speed(bodies, walls.items[i], centre(bound), time) * (slice->duration - time);
    if (shape_nearest(&wall, centre(bound), reach).distance <= reach) return true;
  }
  return false;
}

/* A ball in the solver looks out for walls only if it has a manifold. */
static void set_solver_bound(Impacts *impacts, uint32_t row, Circle bound, double time) {
  Solver *solver = impacts->solver;
  if (!allocated(impacts->slice, ARRAY_RESERVE(impacts->solver_bounds, solver->bodies.count))) return;
  impacts->solver_bounds.items[solver->body_of.items[row]] = bound;
  if (solver_body(solver, row)->manifold == NONE && is_near_wall(impacts->slice, row, bound, time))
    solver_manifold(solver, row);
}

/* A ball that waits at an edge that wraps tries the far side again in each slice. */
static void retry_wraps(Impacts *impacts, const SolverBody *body) {
  if (body->manifold == NONE) return;
  const WallManifold *manifold = &impacts->solver->manifolds.items[body->manifold];
  for (const WallConstraint *wall = manifold->items; wall < manifold->items + manifold->count; wall++) {
    Vec normal = wall->support.normal;
    if (wall->support.owner == EDGE && wall->impulse.normal > 0 &&
        !edge_bounces(edge_facing(&impacts->slice->rules, normal)))
      schedule(impacts, body->row, 0, 0, (Next){{0, normal}, EDGE});
  }
}

void predict_walls(Impacts *impacts, uint32_t row) {
  Slice *slice = impacts->slice;
  if (slice->bodies.flags[row] & IN_SOLVER) {
    Circle indexed = impacts->balls.bounds[row];
    set_solver_bound(impacts, row, indexed.r < 0 ? bound_from(impacts, row, 0) : indexed, 0);
    retry_wraps(impacts, solver_body(impacts->solver, row));
    return;
  }
  Path path = path_of(slice, row, 0);
  Circle bound;
  schedule(impacts, row, 0, slice->duration, first_wall_in_flight(impacts, row, &path, 0, &bound));
}

void predict_walls_in_substep(Impacts *impacts, const SolverBody *body, double time) {
  schedule(impacts, body->row, time, impacts->solver->next_time, first_wall_in_substep(impacts, body, time));
}

/* ---- Searches ---- */

void search_ahead(Impacts *impacts, uint32_t row, double time, uint32_t left) {
  Slice *slice = impacts->slice;
  Tracker *tracker = &impacts->trackers.items[row];
  double work_before = slice->work;
  slice->work += WORK_OF_SEARCH;
  tracker->searched = impacts->queue.predictions.count;
  tracker->bound_number++;

  Path path = path_of(slice, row, time);
  Circle bound;
  Next next;
  if (slice->bodies.flags[row] & IN_SOLVER) {
    bound = bound_from(impacts, row, time);
    set_solver_bound(impacts, row, bound, time);
    next = first_wall_in_substep(impacts, solver_body(impacts->solver, row), time);
  } else {
    next = first_wall_in_flight(impacts, row, &path, time, &bound);
  }
  if (meets_balls(impacts, row)) consider_balls(impacts, row, &path, bound, time, left, &next);

  uint32_t flags = slice->bodies.flags[row] | (next.other < HORIZON ? slice->bodies.flags[next.other] : 0);
  schedule(impacts, row, time, end_of_course(impacts, flags), next);
  tracker->work += (float)(slice->work - work_before);
}
