#include "motion/walls/placement.h"

#include "motion/edges.h"
#include "motion/walls/frames.h"
#include "motion/walls/kinematics.h"

enum { MAX_SLIDES = 16, MAX_PUSHES = 16 };

/* Radii. No move brings a centre this near a wall, where rounding could put it on the other side. A push
 * off a wall is at least this long, so that a centre that was put right on one can leave it. */
#define LEEWAY 1e-3
/* Radii. A point this far across a wall is safely on that side. */
#define WAY_IN 0.05

static bool is_heeded(const Bodies *bodies, uint32_t wall, WallFilter filter) {
  switch (filter.kind) {
  case ALL_BUT_ONE:
    return wall != filter.wall;
  case ALL_BUT_SOLID_CIRCLES:
    return !is_solid_circle(bodies, wall);
  case STATIC_WALLS:
    return !frame_moves(bodies, wall);
  case ONLY_ONE:
    return wall == filter.wall;
  default:
    return true;
  }
}

/* A move that heeds only one wall is made in that wall's frame, where the edges are not. */
static Vec within_edges(const Slice *slice, uint32_t row, Vec point, WallFilter filter) {
  return filter.kind == ONLY_ONE ? point : keep_in_bounds(&slice->rules, point, slice->bodies.r[row]);
}

Clearance clearance_at(Slice *slice, uint32_t row, Vec point, WallFilter filter) {
  const Bodies *bodies = &slice->bodies;
  double r = bodies->r[row];
  Clearance clearance = {within_edges(slice, row, point, filter), 0, {0, 0}, r / 2};
  Vec way_out = {0, 0};
  double least_push = 0;
  Found walls = walls_near(slice, row, circle_at(clearance.at, r));
  for (uint32_t i = 0; i < walls.count; i++) {
    if (!is_heeded(bodies, walls.items[i], filter)) continue;
    Shape wall = shape_of(bodies, walls.items[i], 0);
    Nearest nearest = shape_nearest(&wall, clearance.at, r);
    bool has_two_sides = !is_solid_circle(bodies, walls.items[i]);
    if (has_two_sides)
      clearance.safe_move = clamp(0.9 * nearest.distance - LEEWAY * r, 0, clearance.safe_move);
    if (r - nearest.distance <= clearance.depth) continue;
    clearance.depth = r - nearest.distance;
    way_out = nearest.normal;
    least_push = has_two_sides ? LEEWAY * r : 0;
  }
  clearance.push = scale(way_out, lesser(clearance.depth, greater(clearance.safe_move, least_push)));
  return clearance;
}

Clearance push_out(Slice *slice, uint32_t row, Vec point, WallFilter filter) {
  Clearance clearance = clearance_at(slice, row, point, filter);
  for (int i = 0; i < MAX_PUSHES && clearance.depth > SLACK; i++)
    clearance = clearance_at(slice, row, add(clearance.at, clearance.push), filter);
  return clearance;
}

Vec reachable(Slice *slice, uint32_t row, Vec target, WallFilter filter) {
  const Bodies *bodies = &slice->bodies;
  double r = bodies->r[row];
  Vec start = position_of(bodies, row);
  target = within_edges(slice, row, target, filter);
  Sweep sweep = {{start, subtract(target, start), {0, 0}}, 1, r, 0, SLACK};
  double fraction = 1;
  Found walls = walls_near(slice, row, path_bound(&sweep.path, 1, r));
  for (uint32_t i = 0; i < walls.count; i++) {
    if (!is_heeded(bodies, walls.items[i], filter)) continue;
    Shape wall = shape_of(bodies, walls.items[i], 0);
    fraction = lesser(fraction, shape_sweep(&wall, sweep, &slice->work).time);
  }
  if (fraction == 1) return target;

  Clearance reached = clearance_at(slice, row, path_position(&sweep.path, fraction), filter);
  for (int i = 0; i < MAX_SLIDES; i++) {
    double left = distance(target, reached.at);
    Vec tried =
        add_scaled(reached.at, direction(subtract(target, reached.at)), lesser(left, reached.safe_move));
    Clearance next = push_out(slice, row, tried, filter);
    if (next.depth > greater(reached.depth, OVERLAP) || distance(target, next.at) > left - OVERLAP) break;
    reached = next;
  }
  return reached.at;
}

Vec across_wall(const Shape *shape, Vec point, double r) {
  Nearest nearest = shape_nearest(shape, point, NEVER);
  return add_scaled(point, nearest.normal, -nearest.distance - WAY_IN * r);
}
