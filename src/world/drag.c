/* Taking hold of bodies, and letting them go. */
#include "world/world.h"

static bool drag_target_is_valid(const carom_drag_target *target) {
  return target && (target->has_x || target->has_y || target->has_angle) && in_range(target->x) &&
         in_range(target->y) && in_range(target->angle);
}

static void overwrite(carom_drag_target *target, const carom_drag_target *changes) {
  if (changes->has_x) target->x = changes->x;
  if (changes->has_y) target->y = changes->y;
  if (changes->has_angle) target->angle = changes->angle;
  target->has_x |= changes->has_x;
  target->has_y |= changes->has_y;
  target->has_angle |= changes->has_angle;
}

carom_status carom_world_drag_to(World *world, carom_id id, const carom_drag_target *target) {
  uint32_t row;
  carom_status status = find_body(world, id, drag_target_is_valid(target), &row);
  if (status) return status;
  Drags *drags = &world->motion.drags;
  const Bodies *bodies = &world->motion.bodies;
  if (!ARRAY_RESERVE(*drags, drags->count + 1)) return CAROM_OUT_OF_MEMORY;

  bool takes_hold = !(bodies->flags[row] & DRAGGED);
  Drag drag = takes_hold ? (Drag){.id = id} : take_drag(drags, id);
  overwrite(&drag.target, target);
  drags->items[drags->count++] = drag;
  note_change(world);
  if (takes_hold) set_dragged(world, row, true);
  return CAROM_OK;
}

static void let_go(World *world, uint32_t row) {
  Bodies *bodies = &world->motion.bodies;
  Drag drag = take_drag(&world->motion.drags, bodies->ids[row]);
  if (is_immovable(bodies->traits[row])) {
    if (drag.target.has_x) bodies->vx[row] = 0;
    if (drag.target.has_y) bodies->vy[row] = 0;
    if (drag.target.has_angle) bodies->spin[row] = 0;
  } else if (drag.legs.count) {
    set_velocity(bodies, row, throw_velocity(&drag.legs, bodies->r[row]));
  }
  set_dragged(world, row, false);
}

carom_status carom_world_drag(World *world, carom_id id, const carom_point *target) {
  if (target) {
    carom_drag_target place = {.x = target->x, .y = target->y, .has_x = true, .has_y = true};
    return carom_world_drag_to(world, id, &place);
  }
  uint32_t row;
  carom_status status = find_body(world, id, true, &row);
  if (status) return status;
  note_change(world);
  if (world->motion.bodies.flags[row] & DRAGGED) let_go(world, row);
  return CAROM_OK;
}
