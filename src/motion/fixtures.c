#include "motion/fixtures.h"

#include "motion/edges.h"
#include "motion/placement.h"

enum { WORK_OF_FIXTURE = 4 };

bool index_fixtures(Motion *motion, double duration) {
  const Bodies *bodies = &motion->bodies;
  motion->fixture_rows.count = 0;
  motion->walls_move = false;
  for (uint32_t row = 0; motion->any_flags & FIXED && row < bodies->count; row++) {
    if (bodies->flags[row] & FIXED && !ARRAY_PUSH(motion->fixture_rows, row)) return false;
  }
  if (!motion->fixture_rows.count) return true;

  if (!grid_resize(&motion->fixtures, motion->fixture_rows.count)) return false;
  for (uint32_t i = 0; i < motion->fixture_rows.count; i++) {
    uint32_t row = motion->fixture_rows.items[i];
    Shape halfway = shape_of(bodies, row, duration / 2);
    double speed = length(velocity_of(bodies, row));
    motion->fixtures.bounds[i] = shape_bound(&halfway);
    motion->fixtures.bounds[i].r += speed * duration / 2;
    motion->walls_move |= speed > 0 && !(bodies->flags[row] & SENSOR);
  }
  grid_build(&motion->fixtures);
  return true;
}

static Found fixtures_near(Motion *motion, uint32_t row, Circle area, uint32_t sensor) {
  if (!motion->fixture_rows.count) return (Found){0};
  const Bodies *bodies = &motion->bodies;
  Found near = grid_query(&motion->fixtures, area);
  motion->work += WORK_OF_FIXTURE * near.count;

  bool circles_pass = motion->rules.collisions == CAROM_COLLISIONS_NONE;
  uint32_t count = 0;
  for (uint32_t i = 0; i < near.count; i++) {
    uint32_t other = motion->fixture_rows.items[near.items[i]];
    if ((bodies->flags[other] & SENSOR) != sensor || other == row || !groups_meet(bodies, row, other))
      continue;
    if (!(circles_pass && is_solid_circle(bodies, other))) near.items[count++] = other;
  }
  return (Found){near.items, count};
}

Found walls_near(Motion *motion, uint32_t row, Circle area) { return fixtures_near(motion, row, area, 0); }

Found sensors_near(Motion *motion, uint32_t row, Circle area) {
  return fixtures_near(motion, row, area, SENSOR);
}

void move_fixture(Motion *motion, uint32_t row) {
  Bodies *bodies = &motion->bodies;
  Shape shape = shape_of(bodies, row, motion->duration);
  if (motion->rules.edges == CAROM_EDGES_WRAP && !(bodies->flags[row] & DRAGGED)) {
    Circle bound = shape_bound(&shape);
    for (int i = 0; i < EDGE_COUNT; i++) {
      Edge edge = edge_of(&motion->rules, i);
      if (dot(subtract(centre(bound), edge.point), edge.normal) >= -bound.r) continue;
      if (dot(velocity_of(bodies, row), edge.normal) >= 0) continue;
      shape.at = add_scaled(shape.at, edge.normal, edge.across + 2 * bound.r);
      motion->rearranged |= !(bodies->flags[row] & SENSOR);
    }
  }
  set_position(bodies, row, keep_in_range(shape.at));
}

/* The place nearest the target at which the shape's box is no farther out of the world's than it is now. */
static Vec stop_at_edges(const carom_world_options *rules, const Shape *shape, Vec target) {
  Box own = shape_box(shape);
  Vec spare = subtract(size_of(rules), own.high);
  Box room = box_including((Box){subtract(shape->at, own.low), add(shape->at, spare)}, shape->at);
  return confine(target, room.low, room.high);
}

void steer_dragged(Motion *motion, double share) {
  Bodies *bodies = &motion->bodies;
  for (uint32_t i = 0; i < motion->drags.count; i++) {
    uint32_t row = bodies_find(bodies, motion->drags.items[i].id);
    Shape shape = shape_of(bodies, row, 0);
    Vec target = motion->drags.items[i].target;
    if (share < 1) target = add_scaled(shape.at, subtract(target, shape.at), share);

    if (exhausted(motion)) {
      target = shape.at;
      motion->stats.exact = false;
    } else if (is_solid_circle(bodies, row)) {
      target = reachable(motion, row, target, NONE);
    } else if (motion->rules.edges == CAROM_EDGES_BOUNCE && !(bodies->flags[row] & SENSOR)) {
      target = stop_at_edges(&motion->rules, &shape, target);
    }
    Vec way = subtract(target, shape.at);
    double time = greater(motion->duration, length(way) / CAROM_MAX_MAGNITUDE);
    set_velocity(bodies, row, length(way) > SLACK ? (Vec){way.x / time, way.y / time} : (Vec){0, 0});
  }
}
