/* Adding, reading, changing, pushing and removing bodies. */
#include "geometry/relate.h"
#include "motion/placement.h"
#include "motion/sleep.h"
#include "world/world.h"

void carom_body_defaults(carom_body *body) {
  if (!body) return;
  *body = (carom_body){.mass = CAROM_MASS_FROM_AREA,
                       .restitution = CAROM_FROM_WORLD,
                       .damping = CAROM_FROM_WORLD,
                       .gravity_scale = 1,
                       .group = 1,
                       .mask = UINT32_MAX};
}

static bool body_is_valid(const carom_body *body) {
  return body && in_range(body->x) && in_range(body->y) && in_range(body->vx) && in_range(body->vy) &&
         in_range(body->angle) && in_range(body->gravity_scale) &&
         (body->outline || between(body->r, CAROM_MIN_RADIUS, CAROM_MAX_MAGNITUDE)) &&
         (body->mass == CAROM_MASS_FROM_AREA || body->mass == INFINITY ||
          between(body->mass, CAROM_MIN_MASS, CAROM_MAX_MASS)) &&
         (body->restitution == CAROM_FROM_WORLD || between(body->restitution, 0, 1)) &&
         (body->damping == CAROM_FROM_WORLD || between(body->damping, 0, CAROM_MAX_MAGNITUDE)) &&
         (uint32_t)body->role <= CAROM_SENSOR_INSIDE;
}

static bool is_immovable(const Traits *traits) {
  return traits->pose || traits->role != CAROM_SOLID || traits->mass == INFINITY;
}

/* Wakes whatever might have leant on the body, or might be in its way. */
static void unsettle(World *world, uint32_t row) {
  Motion *motion = &world->motion;
  disturb(motion, row);
  motion->rearranged |= (motion->bodies.flags[row] & (FIXED | SENSOR)) == FIXED;
  note_change(world);
}

/* Works out the flags afresh from the traits, forgetting all that steps have noted. */
static void classify(World *world, uint32_t row, bool dragged) {
  const Traits *traits = &world->motion.bodies.traits[row];
  uint32_t flags = is_immovable(traits) || dragged ? FIXED : PLACED;
  if (dragged) flags |= DRAGGED;
  if (traits->role != CAROM_SOLID) flags |= traits->role == CAROM_CONTAINER ? CONTAINER : SENSOR;
  if (traits->gravity_scale != 1 || traits->damping != CAROM_FROM_WORLD) flags |= OWN_FORCES;
  if (traits->mass != CAROM_MASS_FROM_AREA || traits->restitution != CAROM_FROM_WORLD || traits->group != 1 ||
      traits->mask != UINT32_MAX) {
    flags |= OWN_TRAITS;
  }
  world->motion.bodies.flags[row] = flags;
  unsettle(world, row);
}

static void write_body(World *world, uint32_t row, const carom_body *body, Pose *pose) {
  Bodies *bodies = &world->motion.bodies;
  if (pose) {
    body->outline->holders++;
    carom_outline_release(pose->outline);
    *pose = (Pose){body->outline, body->angle, turn_of(body->angle)};
  }
  set_position(bodies, row, (Vec){body->x, body->y});
  set_velocity(bodies, row, (Vec){body->vx, body->vy});
  bodies->r[row] = pose ? 0 : body->r;
  bodies->traits[row] = (Traits){body->mass,  body->restitution, body->damping, body->gravity_scale,
                                 body->group, body->mask,        pose,          .role = body->role};
  classify(world, row, bodies->flags[row] & DRAGGED);
}

carom_id add_circle(World *world, const carom_body *body) {
  uint32_t row = bodies_add(&world->motion.bodies, true);
  write_body(world, row, body, NULL);
  return world->motion.bodies.ids[row];
}

carom_status carom_world_add(World *world, const carom_body *body, carom_id *id) {
  if (!world || !id || !body_is_valid(body)) return CAROM_BAD_ARGUMENT;
  Bodies *bodies = &world->motion.bodies;
  carom_status status = bodies_reserve(bodies, 1);
  if (status) return status;
  if (!body->outline) {
    *id = add_circle(world, body);
    return CAROM_OK;
  }
  Pose *pose = carom_alloc(sizeof *pose);
  if (!pose) return CAROM_OUT_OF_MEMORY;
  pose->outline = NULL;
  uint32_t row = bodies_add(bodies, false);
  write_body(world, row, body, pose);
  *id = bodies->ids[row];
  return CAROM_OK;
}

bool carom_world_has(const World *world, carom_id id) {
  return world && bodies_find(&world->motion.bodies, id) != NONE;
}

/* Checks what every call on one body checks, and finds its row. */
static carom_status find_body(const World *world, carom_id id, bool arguments_are_valid, uint32_t *row) {
  if (!world || !arguments_are_valid) return CAROM_BAD_ARGUMENT;
  *row = bodies_find(&world->motion.bodies, id);
  return *row == NONE ? CAROM_BAD_ID : CAROM_OK;
}

carom_status carom_world_get(const World *world, carom_id id, carom_body *body) {
  uint32_t row;
  carom_status status = find_body(world, id, body, &row);
  if (status) return status;
  const Bodies *bodies = &world->motion.bodies;
  const Traits *traits = &bodies->traits[row];
  *body = (carom_body){.x = bodies->x[row],
                       .y = bodies->y[row],
                       .r = bodies->r[row],
                       .vx = bodies->vx[row],
                       .vy = bodies->vy[row],
                       .angle = traits->pose ? traits->pose->angle : 0,
                       .mass = traits->mass,
                       .restitution = traits->restitution,
                       .damping = traits->damping,
                       .gravity_scale = traits->gravity_scale,
                       .group = traits->group,
                       .mask = traits->mask,
                       .role = traits->role,
                       .outline = traits->pose ? traits->pose->outline : NULL};
  return CAROM_OK;
}

/* Takes along the balls that a container's jump would leave outside it. */
static void keep_contents(Bodies *bodies, uint32_t container, const Shape *before) {
  Shape after = shape_of(bodies, container, 0);
  for (uint32_t row = 0; row < bodies->circles; row++) {
    Vec at = position_of(bodies, row);
    if (bodies->flags[row] & FIXED || !groups_meet(bodies, row, container)) continue;
    if (!shape_holds(before, at) || shape_holds(&after, at)) continue;
    at = add(at, subtract(after.at, before->at));
    set_position(bodies, row, shape_holds(&after, at) ? at : across_wall(&after, at, bodies->r[row]));
  }
}

carom_status carom_world_set(World *world, carom_id id, const carom_body *body) {
  uint32_t row;
  carom_status status = find_body(world, id, body_is_valid(body), &row);
  if (status) return status;
  Bodies *bodies = &world->motion.bodies;
  Pose *pose = bodies->traits[row].pose;
  if ((pose != NULL) != (body->outline != NULL)) return CAROM_BAD_ARGUMENT;

  Shape before = shape_of(bodies, row, 0);
  Outline *old_outline = pose ? pose->outline : NULL;
  if (old_outline) old_outline->holders++;
  unsettle(world, row);
  write_body(world, row, body, pose);
  if (before.hollow && body->role == CAROM_CONTAINER) keep_contents(bodies, row, &before);
  carom_outline_release(old_outline);
  return CAROM_OK;
}

static void forget_drag(Motion *motion, carom_id id) {
  for (uint32_t i = 0; i < motion->drags.count; i++) {
    if (motion->drags.items[i].id == id) motion->drags.items[i] = motion->drags.items[--motion->drags.count];
  }
}

carom_status carom_world_remove(World *world, carom_id id) {
  uint32_t row;
  carom_status status = find_body(world, id, true, &row);
  if (status) return status;
  unsettle(world, row);
  forget_drag(&world->motion, id);
  bodies_remove(&world->motion.bodies, row);
  return CAROM_OK;
}

carom_status carom_world_drag(World *world, carom_id id, const carom_point *target) {
  uint32_t row;
  carom_status status = find_body(world, id, optional_point_is_valid(target), &row);
  if (status) return status;
  Motion *motion = &world->motion;
  Bodies *bodies = &motion->bodies;
  if (target && !ARRAY_RESERVE(motion->drags, motion->drags.count + 1)) return CAROM_OUT_OF_MEMORY;
  forget_drag(motion, id);
  if (target) motion->drags.items[motion->drags.count++] = (Drag){id, vec_of(*target)};
  note_change(world);

  bool was_dragged = bodies->flags[row] & DRAGGED;
  if (was_dragged == (target != NULL)) return CAROM_OK;
  if (!target && is_immovable(&bodies->traits[row])) set_velocity(bodies, row, (Vec){0, 0});
  unsettle(world, row);
  classify(world, row, target);
  return CAROM_OK;
}

carom_status carom_world_repel(World *world, const Circle *area, double strength) {
  if (!world || !circle_is_valid(area) || !in_range(strength)) return CAROM_BAD_ARGUMENT;
  if (!ARRAY_PUSH(world->motion.repulsions, (Repulsion){*area, strength})) return CAROM_OUT_OF_MEMORY;
  note_change(world);
  return CAROM_OK;
}

carom_status carom_world_ease_speed(World *world, carom_id id, double min, double max, double fraction) {
  uint32_t row;
  bool valid = between(min, 0, max) && in_range(max) && between(fraction, 0, 1);
  carom_status status = find_body(world, id, valid, &row);
  if (status) return status;
  Bodies *bodies = &world->motion.bodies;
  Vec velocity = velocity_of(bodies, row);
  double speed = length(velocity);
  if (between(speed, min, max)) return CAROM_OK;
  Vec heading = speed > 0 ? direction(velocity) : random_direction(&world->motion.random);
  set_velocity(bodies, row, scale(heading, speed * (1 - fraction) + clamp(speed, min, max) * fraction));
  unsettle(world, row);
  return CAROM_OK;
}
