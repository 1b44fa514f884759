#include "motion/placement.h"

#include "motion/edges.h"
#include "motion/fixtures.h"

/* In place of one wall's row. */
enum { SOLID_CIRCLES = INT32_MAX };

enum { MAX_SLIDES = 16, MAX_PUSHES = 16, MAX_EVICTIONS = 3 };

/* Of a radius: the smallest move to try, so that a centre right on a wall can still leave it. */
#define SMALLEST_MOVE 1e-3

/* How a circle stands among the walls. */
typedef struct Footing {
  Vec at;
  double depth;     /* of its worst overlap */
  Vec way_out;      /* of that overlap */
  double safe_move; /* no move this short takes its centre across a wall */
} Footing;

static Footing footing_at(Motion *motion, uint32_t row, Vec point, uint32_t ignored) {
  const Bodies *bodies = &motion->bodies;
  double r = bodies->r[row];
  Footing footing = {keep_in_bounds(&motion->rules, point, r), 0, {0, 0}, r / 2};
  Found walls = walls_near(motion, row, circle_at(footing.at, r));
  for (uint32_t i = 0; i < walls.count; i++) {
    bool solid_circle = is_solid_circle(bodies, walls.items[i]);
    if (walls.items[i] == ignored || (solid_circle && ignored == SOLID_CIRCLES)) continue;
    Shape wall = shape_of(bodies, walls.items[i], 0);
    Nearest nearest = shape_nearest(&wall, footing.at, r);
    if (!solid_circle)
      footing.safe_move = clamp(0.9 * nearest.distance, SMALLEST_MOVE * r, footing.safe_move);
    if (r - nearest.distance <= footing.depth) continue;
    footing.depth = r - nearest.distance;
    footing.way_out = nearest.normal;
  }
  return footing;
}

static Footing push_out(Motion *motion, uint32_t row, Vec point, uint32_t ignored) {
  Footing footing = footing_at(motion, row, point, ignored);
  for (int i = 0; i < MAX_PUSHES && footing.depth > SLACK; i++) {
    Vec moved = add_scaled(footing.at, footing.way_out, lesser(footing.depth, footing.safe_move));
    footing = footing_at(motion, row, moved, ignored);
  }
  return footing;
}

void stay_in_bounds(Motion *motion, uint32_t row) {
  Bodies *bodies = &motion->bodies;
  set_position(bodies, row, keep_in_bounds(&motion->rules, position_of(bodies, row), bodies->r[row]));
}

Vec reachable(Motion *motion, uint32_t row, Vec target, uint32_t ignored) {
  const Bodies *bodies = &motion->bodies;
  double r = bodies->r[row];
  Vec start = position_of(bodies, row);
  target = keep_in_bounds(&motion->rules, target, r);
  Sweep sweep = {{start, subtract(target, start), {0, 0}}, 1, r, 0, SLACK};
  double fraction = 1;
  Found walls = walls_near(motion, row, path_bound(&sweep.path, 1, r));
  for (uint32_t i = 0; i < walls.count; i++) {
    Shape wall = shape_of(bodies, walls.items[i], 0);
    if (walls.items[i] != ignored) fraction = lesser(fraction, shape_sweep(&wall, sweep, &motion->work).time);
  }
  if (fraction == 1) return target;

  Footing footing = footing_at(motion, row, path_position(&sweep.path, fraction), ignored);
  for (int i = 0; i < MAX_SLIDES; i++) {
    double left = distance(target, footing.at);
    Vec tried =
        add_scaled(footing.at, direction(subtract(target, footing.at)), lesser(left, footing.safe_move));
    Footing next = push_out(motion, row, tried, ignored);
    if (next.depth > greater(footing.depth, OVERLAP) || distance(target, next.at) > left - OVERLAP) break;
    footing = next;
  }
  return footing.at;
}

Vec across_wall(const Shape *shape, Vec point, double r) {
  Nearest nearest = shape_nearest(shape, point, NEVER);
  return add_scaled(point, nearest.normal, -nearest.distance - ALLOWANCE * r);
}

/* Takes the ball out of one wall that it should not be in, as far as the others let it. False if there is
 * none. A thin wall that it merely overlaps is left for push_out. */
static bool evict(Motion *motion, uint32_t row, double age) {
  Bodies *bodies = &motion->bodies;
  Vec at = position_of(bodies, row);
  double r = bodies->r[row];
  Found walls = walls_near(motion, row, circle_at(at, r));
  for (uint32_t i = 0; i < walls.count; i++) {
    uint32_t wall = walls.items[i];
    Shape shape = shape_of(bodies, wall, 0);
    Vec target;
    if (is_solid_circle(bodies, wall)) {
      Nearest nearest = shape_nearest(&shape, at, r);
      if (nearest.distance >= r - SLACK) continue;
      target = add_scaled(at, nearest.normal, r - nearest.distance);
      /* Squeezed head on, it has no reason to go either way until it is given one. */
      double swerve = random_between(&motion->random, -ALLOWANCE, ALLOWANCE) * (r - nearest.distance);
      target = add_scaled(target, perpendicular(nearest.normal), swerve);
    } else {
      if (shape.hollow && age == 0) continue;
      Shape earlier = shape_of(bodies, wall, -age);
      if (shape_holds(&shape, at) == (shape.hollow && shape_holds(&earlier, at))) continue;
      target = across_wall(&shape, at, r);
    }
    set_position(bodies, row, reachable(motion, row, target, wall));
    return true;
  }
  return false;
}

void free_from_walls(Motion *motion, uint32_t row, double age) {
  Bodies *bodies = &motion->bodies;
  double r = bodies->r[row];
  stay_in_bounds(motion, row);
  int evictions = 0;
  while (evictions < MAX_EVICTIONS && evict(motion, row, evictions ? 0 : age)) evictions++;
  Footing footing = push_out(motion, row, position_of(bodies, row), SOLID_CIRCLES);
  set_position(bodies, row, footing.at);

  /* A ball as wide as the box has no room to move across it. */
  bool bounces = motion->rules.edges == CAROM_EDGES_BOUNCE;
  bool too_wide = bounces && 2 * r >= motion->rules.width;
  bool too_tall = bounces && 2 * r >= motion->rules.height;
  if (too_wide) bodies->vx[row] = 0;
  if (too_tall) bodies->vy[row] = 0;
  if (evictions == MAX_EVICTIONS || footing.depth > OVERLAP || too_wide || too_tall)
    bodies->flags[row] |= PLACED;
}
