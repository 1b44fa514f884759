/* Adding, reading, changing, pushing and removing bodies. */
#include "geometry/relate.h"
#include "motion/forces.h"
#include "motion/sleep/wake.h"
#include "motion/walls/placement.h"
#include "world/world.h"

/* A body with those traits, at rest at the origin. */
static carom_body body_with(const Traits *traits) {
  return (carom_body){.mass = traits->mass,
                      .restitution = traits->restitution,
                      .friction = traits->friction,
                      .damping = traits->damping,
                      .gravity_scale = traits->gravity_scale,
                      .group = traits->group,
                      .mask = traits->mask,
                      .role = traits->role,
                      .outline = traits->outline};
}

static Traits traits_of(const carom_body *body) {
  return (Traits){.mass = body->mass,
                  .restitution = body->restitution,
                  .friction = body->friction,
                  .damping = body->damping,
                  .gravity_scale = body->gravity_scale,
                  .group = body->group,
                  .mask = body->mask,
                  .role = body->role,
                  .outline = body->outline,
                  .turn = body->outline ? turn_of(body->angle) : (Vec){1, 0}};
}

void carom_body_defaults(carom_body *body) {
  if (body) *body = body_with(&DEFAULT_TRAITS);
}

static bool body_is_valid(const carom_body *body) {
  return body && in_range(body->x) && in_range(body->y) && in_range(body->vx) && in_range(body->vy) &&
         in_range(body->angle) && in_range(body->gravity_scale) &&
         (body->outline || between(body->r, CAROM_MIN_RADIUS, CAROM_MAX_MAGNITUDE)) &&
         (body->mass == CAROM_MASS_FROM_AREA || body->mass == INFINITY ||
          between(body->mass, CAROM_MIN_MASS, CAROM_MAX_MASS)) &&
         (body->restitution == CAROM_FROM_WORLD || between(body->restitution, 0, 1)) &&
         (body->damping == CAROM_FROM_WORLD || between(body->damping, 0, CAROM_MAX_MAGNITUDE)) &&
         (body->friction == CAROM_FROM_WORLD || between(body->friction, 0, CAROM_MAX_MAGNITUDE)) &&
         fabs(body->spin) <= (body->outline ? CAROM_MAX_OUTLINE_SPIN : CAROM_MAX_MAGNITUDE) &&
         (uint32_t)body->role <= CAROM_SENSOR_INSIDE;
}

void unsettle(World *world, uint32_t row) {
  Motion *motion = &world->motion;
  Bodies *bodies = &motion->bodies;
  disturb(bodies, row);
  /* A ball's island wakes with it, but a kinematic body belongs to none. */
  if (bodies->flags[row] & KINEMATIC) disturb_joined_balls(bodies, row);
  motion->contacts.stale = true;
  motion->rearranged |= (bodies->flags[row] & (KINEMATIC | SENSOR)) == KINEMATIC;
  note_change(world);
}

/* Works out the flags afresh from the traits, forgetting all that steps have noted. */
static void classify(World *world, uint32_t row, bool dragged) {
  const Traits *traits = world->motion.bodies.traits[row];
  uint32_t flags = is_immovable(traits) || dragged ? KINEMATIC : PLACED;
  if (dragged) flags |= DRAGGED;
  if (traits->role != CAROM_SOLID) flags |= traits->role == CAROM_CONTAINER ? CONTAINER : SENSOR;
  if (traits->gravity_scale != 1 || traits->damping != CAROM_FROM_WORLD) flags |= OWN_FORCES;
  if (traits->mass != CAROM_MASS_FROM_AREA || traits->restitution != CAROM_FROM_WORLD ||
      traits->friction != CAROM_FROM_WORLD || traits->group != 1 || traits->mask != UINT32_MAX) {
    flags |= OWN_TRAITS;
  }
  if (!traits->group || !traits->mask) flags |= GHOST;
  if (world->motion.bodies.spin[row] != 0) flags |= SPINNING;
  flags |= world->motion.bodies.flags[row] & (JOINTED | MAY_HAVE_ROD);
  world->motion.bodies.flags[row] = flags;
  world->motion.bodies.history[row] = (History){0};
  unsettle(world, row);
}

void write_motion(Bodies *bodies, uint32_t row, const carom_body *body) {
  set_velocity(bodies, row, vec(body->vx, body->vy));
  bodies->angle[row] = body->angle;
  bodies->spin[row] = body->spin;
  if (body->spin != 0) bodies->flags[row] |= SPINNING;
}

/* The body takes over the traits. */
static void write_body(World *world, uint32_t row, const carom_body *body, const Traits *traits) {
  Bodies *bodies = &world->motion.bodies;
  set_position(bodies, row, vec(body->x, body->y));
  write_motion(bodies, row, body);
  bodies->r[row] = body->outline ? 0 : body->r;
  bodies->traits[row] = traits;
  reindex_row(world, row);
  classify(world, row, bodies->flags[row] & DRAGGED);
}

carom_id insert_body(World *world, const carom_body *body, const Traits *traits) {
  uint32_t row = bodies_add(&world->motion.bodies, !body->outline);
  index_last_row(world);
  write_body(world, row, body, traits);
  return world->motion.bodies.ids[row];
}

void move_ball(World *world, uint32_t row, Vec position) {
  set_position(&world->motion.bodies, row, position);
  reindex_row(world, row);
  classify(world, row, false);
}

carom_status carom_world_add(World *world, const carom_body *body, carom_id *id) {
  if (!world || !id || !body_is_valid(body)) return CAROM_BAD_ARGUMENT;
  carom_status status = bodies_reserve(&world->motion.bodies, 1);
  if (status) return status;
  Traits wanted = traits_of(body);
  const Traits *traits = traits_keep(&wanted);
  if (!traits) return CAROM_OUT_OF_MEMORY;
  *id = insert_body(world, body, traits);
  return CAROM_OK;
}

bool carom_world_has(const World *world, carom_id id) {
  return world && bodies_find(&world->motion.bodies, id) != NONE;
}

carom_status find_body(const World *world, carom_id id, bool arguments_are_valid, uint32_t *row) {
  if (!world || !arguments_are_valid) return CAROM_BAD_ARGUMENT;
  *row = bodies_find(&world->motion.bodies, id);
  return *row == NONE ? CAROM_BAD_ID : CAROM_OK;
}

carom_status carom_world_get(const World *world, carom_id id, carom_body *body) {
  uint32_t row;
  carom_status status = find_body(world, id, body, &row);
  if (status) return status;
  const Bodies *bodies = &world->motion.bodies;
  *body = body_with(bodies->traits[row]);
  body->x = bodies->x[row];
  body->y = bodies->y[row];
  body->r = bodies->r[row];
  body->vx = bodies->vx[row];
  body->vy = bodies->vy[row];
  body->angle = bodies->angle[row];
  body->spin = bodies->spin[row];
  return CAROM_OK;
}

/* Takes along the balls that a container's jump would leave outside it. */
static void keep_contents(World *world, uint32_t container, const Shape *before) {
  Bodies *bodies = &world->motion.bodies;
  Shape after = shape_of(bodies, container, 0);
  for (uint32_t row = 0; row < bodies->circles; row++) {
    Vec at = position_of(bodies, row);
    if (bodies->flags[row] & KINEMATIC || !may_interact(bodies, row, container)) continue;
    if (!shape_holds(before, at) || shape_holds(&after, at)) continue;
    at = add(at, subtract(after.at, before->at));
    set_position(bodies, row, shape_holds(&after, at) ? at : across_wall(&after, at, bodies->r[row]));
    reindex_row(world, row);
  }
}

/* Such a change is a push, and the ball keeps its contacts. So a script can apply a force of its own. */
static bool changes_only_motion(const Bodies *bodies, uint32_t row, const carom_body *body,
                                const Traits *traits) {
  return !(bodies->flags[row] & KINEMATIC) && body->x == bodies->x[row] && body->y == bodies->y[row] &&
         body->r == bodies->r[row] && traits_are_equal(traits, bodies->traits[row]);
}

/* The joints of a ball that has jumped are fitted afresh. */
static void forget_joint_forces(Bodies *bodies, uint32_t row) {
  FOR_EACH_JOINT (joint, &bodies->joints, bodies->ids[row]) {
    joint->force = (Vec){0, 0};
  }
}

carom_status carom_world_set(World *world, carom_id id, const carom_body *body) {
  uint32_t row;
  carom_status status = find_body(world, id, body_is_valid(body), &row);
  if (status) return status;
  Bodies *bodies = &world->motion.bodies;
  const Traits *old = bodies->traits[row];
  if ((old->outline != NULL) != (body->outline != NULL)) return CAROM_BAD_ARGUMENT;

  Traits wanted = traits_of(body);
  if (changes_only_motion(bodies, row, body, &wanted)) {
    unsettle(world, row);
    note_push(bodies, row, subtract(vec(body->vx, body->vy), velocity_of(bodies, row)));
    write_motion(bodies, row, body);
    return CAROM_OK;
  }
  const Traits *traits = traits_are_equal(&wanted, old) ? old : traits_keep(&wanted);
  if (!traits) return CAROM_OUT_OF_MEMORY;
  Shape before = shape_of(bodies, row, 0);
  unsettle(world, row);
  write_body(world, row, body, traits);
  bool has_jumped = body->x != before.at.x || body->y != before.at.y;
  if (has_jumped && !(bodies->flags[row] & KINEMATIC)) forget_joint_forces(bodies, row);
  if (before.hollow && body->role == CAROM_CONTAINER) keep_contents(world, row, &before);
  if (traits != old) traits_release(old);
  return CAROM_OK;
}

carom_status carom_world_remove(World *world, carom_id id) {
  uint32_t row;
  carom_status status = find_body(world, id, true, &row);
  if (status) return status;
  unsettle(world, row);
  if (world->motion.bodies.flags[row] & DRAGGED) take_drag(&world->motion.drags, id);
  remove_joints_of(world, id);
  bodies_remove(&world->motion.bodies, row);
  unindex_removed_row(world, row);
  return CAROM_OK;
}

void set_dragged(World *world, uint32_t row, bool dragged) {
  unsettle(world, row);
  classify(world, row, dragged);
}

carom_status carom_world_repel(World *world, const Circle *area, double strength) {
  if (!world || !circle_is_valid(area) || !in_range(strength)) return CAROM_BAD_ARGUMENT;
  if (!ARRAY_PUSH(world->motion.repulsions, (Repulsion){*area, strength})) return CAROM_OUT_OF_MEMORY;
  note_change(world);
  return CAROM_OK;
}
