#include "motion/walls/kinematics.h"

#include "motion/edges.h"
#include "motion/walls/frames.h"

enum { WORK_OF_KINEMATIC = 4 };

double surface_speed(const Bodies *bodies, uint32_t row) {
  const Outline *outline = row < bodies->circles ? NULL : bodies->traits[row]->outline;
  double radius = outline ? length(centre(outline->bound)) + outline->bound.r : bodies->r[row];
  return length(velocity_of(bodies, row)) + fabs(bodies->spin[row]) * radius;
}

bool index_kinematics(Slice *slice, double duration) {
  const Bodies *bodies = &slice->bodies;
  KinematicIndex *index = slice->kinematics;
  index->rows.count = 0;
  index->top_wall_speed = 0;
  for (uint32_t row = 0; slice->flags_seen & KINEMATIC && row < bodies->count; row++) {
    if (bodies->flags[row] & KINEMATIC && !ARRAY_PUSH(index->rows, row)) return false;
  }
  if (!index->rows.count) return true;

  if (!grid_resize(&index->grid, index->rows.count)) return false;
  for (uint32_t i = 0; i < index->rows.count; i++) {
    uint32_t row = index->rows.items[i];
    Shape halfway = shape_of(bodies, row, duration / 2);
    index->grid.bounds[i] = shape_bound(&halfway);
    index->grid.bounds[i].r += length(velocity_of(bodies, row)) * duration / 2;
    /* An outline's bound circles about its pivot. */
    double turn = lesser(fabs(frame_spin(bodies, row)) * duration / 2, 2);
    index->grid.bounds[i].r += turn * distance(centre(index->grid.bounds[i]), halfway.at);
    if (!(bodies->flags[row] & SENSOR))
      index->top_wall_speed = greater(index->top_wall_speed, surface_speed(bodies, row));
  }
  grid_build(&index->grid);
  return true;
}

void kinematic_index_free(KinematicIndex *index) {
  grid_free(&index->grid);
  free(index->rows.items);
}

static Found kinematics_near(Slice *slice, uint32_t row, Circle area, bool wants_sensors) {
  KinematicIndex *index = slice->kinematics;
  if (!index->rows.count) return (Found){0};
  const Bodies *bodies = &slice->bodies;
  Found near = grid_query(&index->grid, area);
  slice->work += WORK_OF_KINEMATIC * near.count;

  uint32_t count = 0;
  for (uint32_t i = 0; i < near.count; i++) {
    uint32_t other = index->rows.items[near.items[i]];
    bool wanted = wants_sensors ? bodies->flags[other] & SENSOR && may_interact(bodies, row, other)
                                : collides_with(&slice->rules, bodies, row, other);
    if (wanted && other != row) near.items[count++] = other;
  }
  return (Found){near.items, count};
}

Found walls_near(Slice *slice, uint32_t row, Circle area) { return kinematics_near(slice, row, area, false); }

Found sensors_near(Slice *slice, uint32_t row, Circle area) {
  return kinematics_near(slice, row, area, true);
}

Supports supports_near(Slice *slice, uint32_t row, double time, double lead) {
  const Bodies *bodies = &slice->bodies;
  Vec at = position_of(bodies, row);
  Vec velocity = velocity_of(bodies, row);
  double r = bodies->r[row];
  double margin = (1 + CONTACT_MARGIN) * r;
  Circle area = circle_at(at, margin + length(velocity) * lead);

  Supports supports;
  supports.count = 0;
  for (int i = 0; i < EDGE_COUNT; i++) {
    const Edge *edge = &slice->rules.edges[i];
    double distance = distance_to_edge(edge, at);
    /* An edge that wraps is a wall just out of sight, to a ball whose place on the far side is taken. */
    if (edge->kind == CAROM_EDGES_WRAP) distance += 2 * r;
    if (distance <= area.r && (edge->kind == CAROM_EDGES_WRAP || edge_is_wall(edge, r)))
      supports_add(&supports, (Support){edge->normal, distance, {0, 0}, FLAT, EDGE});
  }
  Found walls = walls_near(slice, row, area);
  for (uint32_t i = 0; i < walls.count; i++) {
    Shape shape = shape_of(bodies, walls.items[i], time);
    Vec carried = frame_velocity(bodies, walls.items[i], at, time, lead);
    double reach = margin + distance(velocity, carried) * lead;
    slice->work += supports_add_shape(&supports, &shape, carried, walls.items[i], at, reach);
  }
  for (Support *support = supports.items; support < supports.items + supports.count; support++)
    support->normal = turned_with_frame(bodies, support->owner, support->normal, lead);
  return supports;
}

WallRank rank_of_wall(const Slice *slice, uint32_t wall) {
  if (wall == EDGE) return EDGE_WALL;
  if (slice->bodies.flags[wall] & CONTAINER) return CONTAINER_WALL;
  return frame_moves(&slice->bodies, wall) ? MOVING_OBSTACLE : STATIC_OBSTACLE;
}

/* Gives whether it jumped. */
static bool wrap_shape(const Rules *rules, Shape *shape, Vec velocity) {
  Circle bound = shape_bound(shape);
  bool jumped = false;
  for (int i = 0; i < EDGE_COUNT; i++) {
    const Edge *edge = &rules->edges[i];
    bool has_left = distance_to_edge(edge, centre(bound)) < -bound.r && dot(velocity, edge->normal) < 0;
    if (edge->kind != CAROM_EDGES_WRAP || !has_left) continue;
    shape->at = add_scaled(shape->at, edge->normal, edge->across + 2 * bound.r);
    jumped = true;
  }
  return jumped;
}

bool move_kinematics(Slice *slice) {
  Bodies *bodies = &slice->bodies;
  bool wall_jumped = false;
  for (uint32_t i = 0; i < slice->kinematics->rows.count; i++) {
    uint32_t row = slice->kinematics->rows.items[i];
    Shape shape = shape_of(bodies, row, slice->duration);
    bool jumped =
        !(bodies->flags[row] & DRAGGED) && wrap_shape(&slice->rules, &shape, velocity_of(bodies, row));
    wall_jumped |= jumped && !(bodies->flags[row] & SENSOR);
    set_position(bodies, row, keep_in_range(shape.at));
    if (frame_spin(bodies, row) != 0) advance_angle(bodies, row, slice->duration);
  }
  return wall_jumped;
}

bool kinematics_are_still(const Slice *slice) {
  for (uint32_t i = 0; i < slice->kinematics->rows.count; i++) {
    uint32_t row = slice->kinematics->rows.items[i];
    if (!is_zero(velocity_of(&slice->bodies, row)) || slice->bodies.spin[row] != 0) return false;
  }
  return true;
}
