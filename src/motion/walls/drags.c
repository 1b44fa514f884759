#include "motion/walls/drags.h"

#include "motion/edges.h"
#include "motion/walls/kinematics.h"
#include "motion/walls/placement.h"

/* The place nearest the target at which the shape's box is no farther past an edge than it is now. */
static Vec stop_at_edges(const Rules *rules, const Shape *shape, Vec target) {
  Box own = shape_box(shape);
  Box room = {add(shape->at, subtract(rules->enclosure.low, own.low)),
              add(shape->at, subtract(rules->enclosure.high, own.high))};
  room = box_including(room, shape->at);
  return confine(target, room.low, room.high);
}

static void head_for(Slice *slice, uint32_t row, Vec target) {
  Vec way = subtract(target, position_of(&slice->bodies, row));
  double time = greater(slice->duration, length(way) / CAROM_MAX_MAGNITUDE);
  set_velocity(&slice->bodies, row, length(way) > SLACK ? divide(way, both(time)) : (Vec){0, 0});
}

static Vec waypoint(const Slice *slice, uint32_t row, Vec target, double share) {
  Vec at = position_of(&slice->bodies, row);
  return share < 1 ? add_scaled(at, subtract(target, at), share) : target;
}

/* A circle stays on its side of each moving container, so it is first steered as that container sees it. */
static Vec heed_moving_containers(Slice *slice, uint32_t row, Vec target) {
  const Bodies *bodies = &slice->bodies;
  const Rows *kinematics = &slice->kinematics->rows;
  for (uint32_t i = 0; slice->flags_seen & CONTAINER && i < kinematics->count; i++) {
    uint32_t wall = kinematics->items[i];
    Vec shift = scale(velocity_of(bodies, wall), slice->duration);
    slice->work++;
    if (!(bodies->flags[wall] & CONTAINER) || is_zero(shift) || !may_interact(bodies, row, wall)) continue;
    target = add(reachable(slice, row, subtract(target, shift), (WallFilter){ONLY_ONE, wall}), shift);
  }
  return target;
}

bool steer_drags(const Drags *drags, Slice *slice, double share) {
  const Bodies *bodies = &slice->bodies;
  if (!index_kinematics(slice, 0)) return false;

  /* All set out first, so that one which is leaving does not stand in another's way. */
  for (const Drag *drag = drags->items; drag < drags->items + drags->count; drag++) {
    uint32_t row = bodies_find(bodies, drag->id);
    Vec target = waypoint(slice, row, drag->target, share);
    Shape shape = shape_of(bodies, row, 0);
    bool is_stopped = !is_solid_circle(bodies, row) && !(bodies->flags[row] & SENSOR);
    head_for(slice, row, is_stopped ? stop_at_edges(&slice->rules, &shape, target) : target);
  }
  for (const Drag *drag = drags->items; drag < drags->items + drags->count; drag++) {
    uint32_t row = bodies_find(bodies, drag->id);
    if (!is_solid_circle(bodies, row)) continue;
    if (out_of_work(slice)) {
      head_for(slice, row, position_of(bodies, row));
      report_inexact(slice);
      continue;
    }
    Vec target = heed_moving_containers(slice, row, waypoint(slice, row, drag->target, share));
    head_for(slice, row, reachable(slice, row, target, (WallFilter){.kind = STATIC_WALLS}));
  }
  return true;
}
