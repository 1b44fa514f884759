#include "motion/walls/eviction.h"

#include "geometry/half_planes.h"
#include "motion/edges.h"
#include "motion/walls/kinematics.h"
#include "motion/walls/placement.h"

enum { MAX_EVICTIONS = 3, ESCAPE_HEADINGS = 16, MAX_ESCAPE_STRIDES = 32 };

/* Of the depth: the most that a ball is turned aside as it leaves a solid circle. */
#define SWERVE 0.05

static const WallFilter EVERY_WALL = {.kind = ALL_WALLS};

/* An obstacle that a ball at this point is buried in, or NONE. An outline that the ball only overlaps does
 * not count, since a push takes it off that. */
static uint32_t burying_wall(Slice *slice, uint32_t row, Vec point) {
  const Bodies *bodies = &slice->bodies;
  double r = bodies->r[row];
  Found walls = walls_near(slice, row, circle_at(point, r));
  for (uint32_t i = 0; i < walls.count; i++) {
    Shape shape = shape_of(bodies, walls.items[i], 0);
    if (shape.hollow) continue;
    if (shape.outline ? shape_holds(&shape, point) : shape_nearest(&shape, point, r).distance < r - SLACK)
      return walls.items[i];
  }
  return NONE;
}

/* Takes the ball out of one obstacle by the shortest way, as far as the other walls let it. */
static void evict(Slice *slice, uint32_t row, uint32_t wall) {
  Bodies *bodies = &slice->bodies;
  Vec at = position_of(bodies, row);
  double r = bodies->r[row];
  Shape shape = shape_of(bodies, wall, 0);
  Vec target;
  if (shape.outline) {
    target = across_wall(&shape, at, r);
  } else {
    Nearest nearest = shape_nearest(&shape, at, r);
    double depth = r - nearest.distance;
    /* Squeezed head on, it has no reason to go either way until it is given one. */
    double swerve = random_between(slice->random, -SWERVE, SWERVE) * depth;
    target = add_scaled(add_scaled(at, nearest.normal, depth), perpendicular(nearest.normal), swerve);
  }
  set_position(bodies, row, reachable(slice, row, target, (WallFilter){ALL_BUT_ONE, wall}));
}

/* Whether a way crosses any wall but those of the obstacles that it starts in. */
static bool crosses_wall(Slice *slice, uint32_t row, Vec from, Vec to) {
  Sweep sweep = {.path = {from, subtract(to, from), {0, 0}}, .duration = 1};
  Found walls = walls_near(slice, row, path_bound(&sweep.path, 1, 0));
  for (uint32_t i = 0; i < walls.count; i++) {
    Shape shape = shape_of(&slice->bodies, walls.items[i], 0);
    bool is_being_left = !shape.hollow && shape_holds(&shape, from);
    if (!is_being_left && shape_sweep(&shape, sweep, &slice->work).time != NEVER) return true;
  }
  return false;
}

/* How far along a heading the ball first has room; NEVER if an edge, a wall or `limit` comes first. */
static double distance_to_room(Slice *slice, uint32_t row, Vec start, Vec heading, double limit) {
  double r = slice->bodies.r[row];
  double travelled = 0;
  for (int i = 0; i < MAX_ESCAPE_STRIDES && travelled < limit; i++) {
    Vec point = add_scaled(start, heading, travelled);
    if (!is_zero(subtract(keep_in_bounds(&slice->rules, point, r), point))) break;
    uint32_t wall = burying_wall(slice, row, point);
    slice->work += WORK_OF_SEARCH;
    if (wall == NONE && clearance_at(slice, row, point, EVERY_WALL).depth <= SLACK)
      return crosses_wall(slice, row, start, point) ? NEVER : travelled;

    travelled += r / 2;
    if (wall == NONE) continue;
    Shape shape = shape_of(&slice->bodies, wall, 0);
    if (shape_holds(&shape, point)) travelled += fabs(shape_nearest(&shape, point, NEVER).distance);
  }
  return NEVER;
}

/* Where obstacles overlap, the way out of one leads into the next. This looks all round for the way out of
 * them all. */
static void escape(Slice *slice, uint32_t row, Vec start) {
  Vec way = {0, 0};
  double shortest = NEVER;
  for (int i = 0; i < ESCAPE_HEADINGS; i++) {
    Vec heading = turn_of(2 * PI * i / ESCAPE_HEADINGS);
    double distance = distance_to_room(slice, row, start, heading, shortest);
    if (distance >= shortest) continue;
    shortest = distance;
    way = scale(heading, distance);
  }
  if (shortest != NEVER) set_position(&slice->bodies, row, add(start, way));
}

/* Undoes shallow overlaps with several walls at once, which one push after another is slow to do. */
static void lift_off_supports(Slice *slice, uint32_t row) {
  Bodies *bodies = &slice->bodies;
  Supports supports = supports_near(slice, row, 0, 0);
  HalfPlane planes[MAX_SUPPORTS];
  double safe_move = bodies->r[row] / 2;
  for (uint32_t i = 0; i < supports.count; i++) {
    planes[i] = (HalfPlane){supports.items[i].normal, bodies->r[row] - supports.items[i].distance, 0};
    safe_move = lesser(safe_move, supports.items[i].distance / 2);
  }
  Vec move;
  if (shortest_within(planes, supports.count, &move) && length(move) <= safe_move)
    set_position(bodies, row, add(position_of(bodies, row), move));
}

/* Gives the depth of the worst overlap that is left. */
static double leave_walls(Slice *slice, uint32_t row) {
  Bodies *bodies = &slice->bodies;
  if (bodies->flags[row] & IN_SOLVER) lift_off_supports(slice, row);
  Vec start = position_of(bodies, row);
  uint32_t wall = burying_wall(slice, row, start);
  for (int i = 0; i < MAX_EVICTIONS && wall != NONE; i++) {
    evict(slice, row, wall);
    wall = burying_wall(slice, row, position_of(bodies, row));
  }
  if (wall != NONE) {
    Shape shape = shape_of(bodies, wall, 0);
    if (shape_holds(&shape, position_of(bodies, row))) escape(slice, row, start);
  }

  Clearance clearance =
      push_out(slice, row, position_of(bodies, row), (WallFilter){.kind = ALL_BUT_SOLID_CIRCLES});
  set_position(bodies, row, clearance.at);
  wall = burying_wall(slice, row, clearance.at);
  if (wall == NONE) return clearance.depth;
  return wall < bodies->circles ? clearance_at(slice, row, clearance.at, EVERY_WALL).depth : bodies->r[row];
}

/* Walls would pass a ball that has no room to and fro for ever, so once it is CRAMMED it stays at `start`.
 * Gives the depth that it is left with. */
static double keep_wedged(Slice *slice, uint32_t row, Vec start, double depth) {
  Bodies *bodies = &slice->bodies;
  mark_suspect(slice, row);
  if (!(bodies->flags[row] & CRAMMED)) {
    slice->overlap_sum += depth / bodies->r[row];
    return depth;
  }
  set_position(bodies, row, start);
  return greater(depth, clearance_at(slice, row, start, EVERY_WALL).depth);
}

void free_from_walls(Slice *slice, uint32_t row) {
  Bodies *bodies = &slice->bodies;
  double r = bodies->r[row];
  set_position(bodies, row, keep_in_bounds(&slice->rules, position_of(bodies, row), r));
  Vec start = position_of(bodies, row);
  double depth = slice->kinematics->rows.count ? leave_walls(slice, row) : 0;
  if (depth > OVERLAP) depth = keep_wedged(slice, row, start, depth);
  if (depth > MAX_OVERLAP * r) report_inexact(slice);

  bool too_wide = r >= slice->rules.edges[0].widest;
  bool too_tall = r >= slice->rules.edges[1].widest;
  if (too_wide) bodies->vx[row] = 0;
  if (too_tall) bodies->vy[row] = 0;
  clear_flags(bodies, row, PLACED);
  if (depth > OVERLAP || too_wide || too_tall) mark(slice, row, PLACED);
}
