#include "motion/impacts/edge_impact.h"

#include "motion/edges.h"
#include "motion/flight.h"
#include "motion/forces.h"
#include "motion/impacts/impact.h"
#include "motion/impacts/wall_impact.h"
#include "motion/impacts/work_limit.h"
#include "motion/walls/kinematics.h"

/* Whether the walls that are near one end of a jump leave the ball free, and on the side that it is on now.
 */
static bool walls_allow_jump(Slice *slice, uint32_t row, Vec end, Vec to, double time) {
  const Bodies *bodies = &slice->bodies;
  double r = bodies->r[row];
  Found walls = walls_near(slice, row, circle_at(end, r));
  for (uint32_t i = 0; i < walls.count; i++) {
    Shape wall = shape_of(bodies, walls.items[i], time);
    bool changes_side = shape_holds(&wall, to) != shape_holds(&wall, position_of(bodies, row));
    if (changes_side || shape_nearest(&wall, to, r).distance < r) return false;
  }
  return true;
}

/* Whether a ball can jump there without landing on anything, leaving a container or tearing a joint. */
static bool can_jump(Impacts *impacts, uint32_t row, Vec to, double time) {
  Slice *slice = impacts->slice;
  const Bodies *bodies = &slice->bodies;
  if (bodies->flags[row] & JOINTED) return false;
  double r = bodies->r[row];
  Found balls = meets_balls(impacts, row) ? grid_query(&impacts->balls, circle_at(to, r)) : (Found){0};
  slice->work += balls.count;
  for (uint32_t i = 0; i < balls.count; i++) {
    uint32_t other = balls.items[i];
    if (other == row || !may_interact(bodies, row, other)) continue;
    if (distance(path_of(slice, other, time).at, to) < r + bodies->r[other]) return false;
  }
  Vec from = position_of(bodies, row);
  return walls_allow_jump(slice, row, from, to, time) && walls_allow_jump(slice, row, to, to, time);
}

/* A ball whose place on the far side is taken turns back where nobody sees it. It loses no speed, so that it
 * never comes to rest out of sight. */
static void turn_back(Slice *slice, uint32_t row, Vec normal, double time) {
  Bodies *bodies = &slice->bodies;
  double closing = -dot(velocity_of(bodies, row), normal);
  double rebound = closing + greater(closing, length(pull_on(slice, row)) * REST_TIME);
  set_velocity(bodies, row, add_scaled(velocity_of(bodies, row), normal, rebound));
  report_hit(slice, row, EDGE, scale(normal, -1), rebound * mass_of(bodies, row), time);
}

static void wrap(Impacts *impacts, uint32_t row, Vec normal, double time) {
  Slice *slice = impacts->slice;
  Bodies *bodies = &slice->bodies;
  interrupt_flight(impacts, row, time);
  Vec to = position_of(bodies, row);
  double r = bodies->r[row];
  if (normal.x != 0) to.x = normal.x > 0 ? slice->rules.size.x + r : -r;
  if (normal.y != 0) to.y = normal.y > 0 ? slice->rules.size.y + r : -r;
  to = keep_in_bounds(&slice->rules, to, r);
  if (can_jump(impacts, row, to, time)) {
    set_position(bodies, row, to);
    solver_note_jump(impacts->solver, row);
    sensors_note_jump(impacts->sensors, slice, row);
  } else if (bodies->flags[row] & IN_SOLVER) {
    /* What presses it would only send it out again, so the edge is a wall to it. */
    collide_with_wall(impacts, row, EDGE, normal, time);
  } else {
    turn_back(slice, row, normal, time);
  }
  limit_work(impacts, row, time);
}

void reach_edge(Impacts *impacts, uint32_t row, Vec normal, double time) {
  if (edge_bounces(edge_facing(&impacts->slice->rules, normal))) {
    collide_with_wall(impacts, row, EDGE, normal, time);
  } else {
    wrap(impacts, row, normal, time);
  }
}
