#include "motion/walls/drags.h"

#include "motion/walls/frames.h"
#include "motion/walls/kinematics.h"
#include "motion/walls/placement.h"

/* Walls and tethers are heeded in turn, up to this many times. */
enum { MAX_ROUNDS = 4 };

/* Radii. A dragged circle may be this far from where its tethers allow. */
#define TETHER_TOLERANCE 1e-3
/* An angle that is this near its target, in radians, has arrived. */
#define ANGLE_SLACK 1e-12

/* The place nearest the target at which the shape's box is no farther past an edge than it is now. */
static Vec stop_at_edges(const Rules *rules, const Shape *shape, Vec target) {
  Box own = shape_box(shape);
  Box room = {add(shape->at, subtract(rules->enclosure.low, own.low)),
              add(shape->at, subtract(rules->enclosure.high, own.high))};
  room = box_including(room, shape->at);
  return confine(target, room.low, room.high);
}

/* Gravity does not act on a ball that is held, so it would drift for ever along an axis that was left free.
 */
static void pin_free_axes(carom_drag_target *target, Vec at) {
  if (!target->has_x) target->x = at.x;
  if (!target->has_y) target->y = at.y;
  target->has_x = target->has_y = true;
}

/* An axis that has no target keeps its velocity. */
static void head_for(Slice *slice, const Drag *drag, uint32_t row, Vec target) {
  Bodies *bodies = &slice->bodies;
  Vec way = subtract(target, position_of(bodies, row));
  double time = greater(slice->duration, length(way) / CAROM_MAX_MAGNITUDE);
  Vec velocity = length(way) > SLACK ? divide(way, both(time)) : (Vec){0, 0};
  if (drag->target.has_x) bodies->vx[row] = velocity.x;
  if (drag->target.has_y) bodies->vy[row] = velocity.y;
}

static void turn_towards(Slice *slice, uint32_t row, double angle, double share) {
  Bodies *bodies = &slice->bodies;
  double turn = angle - bodies->angle[row];
  double fastest = row < bodies->circles ? CAROM_MAX_MAGNITUDE : CAROM_MAX_OUTLINE_SPIN;
  bodies->spin[row] = fabs(turn) > ANGLE_SLACK ? clamp(turn * share / slice->duration, -fastest, fastest) : 0;
  mark(slice, row, SPINNING);
}

static Vec waypoint(const Slice *slice, const Drag *drag, uint32_t row, double share) {
  Vec at = position_of(&slice->bodies, row);
  Vec target = vec(drag->target.has_x ? drag->target.x : at.x, drag->target.has_y ? drag->target.y : at.y);
  return share < 1 ? add_scaled(at, subtract(target, at), share) : target;
}

/* Returns where a point will be at the end of the slice if it only turns with a wall, about the wall's
 * present position. A negative duration turns it back. */
static Vec turned_about(const Bodies *bodies, uint32_t wall, Vec point, double duration) {
  if (frame_spin(bodies, wall) == 0) return point;
  Vec pivot = position_of(bodies, wall);
  return add(pivot, turned_with_frame(bodies, wall, subtract(point, pivot), duration));
}

/* A circle stays on its side of each moving container, so it is first steered as that container sees it. */
static Vec heed_moving_containers(Slice *slice, uint32_t row, Vec target) {
  const Bodies *bodies = &slice->bodies;
  const Rows *kinematics = &slice->kinematics->rows;
  for (uint32_t i = 0; slice->flags_seen & CONTAINER && i < kinematics->count; i++) {
    uint32_t wall = kinematics->items[i];
    slice->work++;
    if (!(bodies->flags[wall] & CONTAINER) || !frame_moves(bodies, wall) || !may_interact(bodies, row, wall))
      continue;
    Vec shift = scale(velocity_of(bodies, wall), slice->duration);
    Vec seen = turned_about(bodies, wall, subtract(target, shift), -slice->duration);
    Vec reached = reachable(slice, row, seen, (WallFilter){ONLY_ONE, wall});
    target = add(turned_about(bodies, wall, reached, slice->duration), shift);
  }
  return target;
}

static Vec heed_walls(Slice *slice, uint32_t row, Vec target) {
  return reachable(slice, row, heed_moving_containers(slice, row, target),
                   (WallFilter){.kind = STATIC_WALLS});
}

/* If no place suits both the walls and the tethers, the circle stays where it is, as far as walls let it. */
static Vec heed_walls_and_tethers(Slice *slice, const Tethers *tethers, uint32_t row, Vec target) {
  Vec at = position_of(&slice->bodies, row);
  double tolerance = TETHER_TOLERANCE * slice->bodies.r[row];
  for (int round = 0; round < MAX_ROUNDS; round++) {
    target = heed_walls(slice, row, within_tethers(tethers, target));
    if (strain_at(tethers, target) <= tolerance) return target;
  }
  return strain_at(tethers, target) < strain_at(tethers, at) ? target : heed_walls(slice, row, at);
}

NOT_INLINED bool steer_drags(Drags *drags, Tethers *tethers, Slice *slice, double share) {
  const Bodies *bodies = &slice->bodies;
  if (!index_kinematics(slice, 0)) return false;

  /* All set out first, so that one which is leaving does not stand in another's way. */
  for (Drag *drag = drags->items; drag < drags->items + drags->count; drag++) {
    uint32_t row = bodies_find(bodies, drag->id);
    if (!is_immovable(bodies->traits[row]))
      pin_free_axes(&drag->target, keep_in_range(position_of(bodies, row)));
    Vec target = waypoint(slice, drag, row, share);
    Shape shape = shape_of(bodies, row, 0);
    bool is_stopped = !is_solid_circle(bodies, row) && !(bodies->flags[row] & SENSOR);
    head_for(slice, drag, row, is_stopped ? stop_at_edges(&slice->rules, &shape, target) : target);
    if (drag->target.has_angle) turn_towards(slice, row, drag->target.angle, share);
  }
  for (Drag *drag = drags->items; drag < drags->items + drags->count; drag++) {
    uint32_t row = bodies_find(bodies, drag->id);
    if (!is_solid_circle(bodies, row)) continue;
    if (out_of_work(slice)) {
      head_for(slice, drag, row, position_of(bodies, row));
      report_inexact(slice);
    } else {
      if (!find_tethers(tethers, slice, row)) return false;
      head_for(slice, drag, row,
               heed_walls_and_tethers(slice, tethers, row, waypoint(slice, drag, row, share)));
    }
    if (!is_immovable(bodies->traits[row]))
      record_leg(&drag->legs, velocity_of(bodies, row), slice->duration);
  }
  return true;
}

bool any_would_be_thrown(const Drags *drags, const Bodies *bodies) {
  for (const Drag *drag = drags->items; drag < drags->items + drags->count; drag++) {
    if (!is_zero(throw_velocity(&drag->legs, bodies->r[bodies_find(bodies, drag->id)]))) return true;
  }
  return false;
}

Drag take_drag(Drags *drags, carom_id id) {
  for (uint32_t i = 0; i < drags->count; i++) {
    if (drags->items[i].id != id) continue;
    Drag drag = drags->items[i];
    drags->items[i] = drags->items[--drags->count];
    return drag;
  }
  return (Drag){.id = id};
}
