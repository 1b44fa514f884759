/* Records a step, and places the bodies between its start and its end. */
#include "world/world.h"

static Pose pose_of(const Bodies *bodies, uint32_t row) {
  return (Pose){position_of(bodies, row), bodies->angle[row]};
}

static bool reserve_strides(Tween *tween, const Bodies *bodies) {
  if (!ARRAY_RESERVE(tween->strides, bodies->id_table.slots.count)) return false;
  while (tween->strides.count < bodies->id_table.slots.count)
    tween->strides.items[tween->strides.count++] = (Stride){0};
  return true;
}

/* A body that lands over half the box nearer to the opposite edge is taken to have wrapped. */
static bool has_wrapped(const Rules *rules, Vec shift) {
  for (int i = 0; i < EDGE_COUNT; i++) {
    const Edge *edge = &rules->edges[i];
    if (edge->kind == CAROM_EDGES_WRAP && dot(shift, edge->normal) > edge->across / 2) return true;
  }
  return false;
}

carom_status carom_world_tween_step(World *world, double dt) {
  if (!world || !between(dt, 0, CAROM_MAX_MAGNITUDE)) return CAROM_BAD_ARGUMENT;
  const Bodies *bodies = &world->motion.bodies;
  if (!reserve_strides(&world->tween, bodies)) return CAROM_OUT_OF_MEMORY;
  Stride *strides = world->tween.strides.items;
  for (uint32_t row = 0; row < bodies->count; row++) {
    carom_id id = bodies->ids[row];
    strides[id % SLOT_COUNT] = (Stride){.id = id, .from = pose_of(bodies, row)};
  }

  carom_status status = carom_world_step(world, dt);
  for (uint32_t row = 0; row < bodies->count; row++) {
    Stride *stride = &strides[bodies->ids[row] % SLOT_COUNT];
    stride->to = pose_of(bodies, row);
    /* It is shown coming in from beyond the far edge, and not crossing the box. */
    if (has_wrapped(&world->motion.rules, subtract(stride->to.at, stride->from.at)))
      stride->from.at = add_scaled(stride->to.at, velocity_of(bodies, row), -dt);
  }
  return status;
}

Pose tween_pose(const Tween *tween, const Bodies *bodies, uint32_t row, double fraction) {
  Pose pose = pose_of(bodies, row);
  if (fraction == 1) return pose;
  uint32_t slot = bodies->ids[row] % SLOT_COUNT;
  if (slot >= tween->strides.count || tween->strides.items[slot].id != bodies->ids[row]) return pose;

  /* Whatever is no longer as the step left it has been set since, and is shown as it is. */
  const Stride *stride = &tween->strides.items[slot];
  double rest = 1 - fraction;
  if (is_zero(subtract(pose.at, stride->to.at)))
    pose.at = add_scaled(pose.at, subtract(stride->from.at, pose.at), rest);
  if (pose.angle == stride->to.angle) pose.angle += (stride->from.angle - pose.angle) * rest;
  return pose;
}

carom_status carom_world_tween_get(const World *world, double fraction, carom_id id, carom_body *body) {
  if (!between(fraction, 0, 1)) return CAROM_BAD_ARGUMENT;
  carom_status status = carom_world_get(world, id, body);
  if (status) return status;
  const Bodies *bodies = &world->motion.bodies;
  Pose pose = tween_pose(&world->tween, bodies, bodies_find(bodies, id), fraction);
  body->x = pose.at.x;
  body->y = pose.at.y;
  body->angle = pose.angle;
  return CAROM_OK;
}

carom_status carom_world_tween_columns(World *world, double fraction, carom_columns *columns) {
  if (!between(fraction, 0, 1)) return CAROM_BAD_ARGUMENT;
  carom_status status = carom_world_columns(world, columns);
  if (status || fraction == 1 || !columns->count) return status;
  uint32_t count = columns->count;
  if (!ARRAY_RESERVE(world->tween.columns, 3 * count)) return CAROM_OUT_OF_MEMORY;
  double *x = world->tween.columns.items;
  double *y = x + count;
  double *angle = y + count;
  for (uint32_t row = 0; row < count; row++) {
    Pose pose = tween_pose(&world->tween, &world->motion.bodies, row, fraction);
    x[row] = pose.at.x;
    y[row] = pose.at.y;
    angle[row] = pose.angle;
  }
  columns->x = x;
  columns->y = y;
  columns->angle = angle;
  return CAROM_OK;
}
