/* Adding, reading, changing and removing joints. */
#include "motion/joint_geometry.h"
#include "motion/joints/fitting.h"
#include "motion/sleep/wake.h"
#include "world/world.h"

void carom_joint_defaults(carom_joint *joint) {
  if (joint) *joint = (carom_joint){.length = CAROM_LENGTH_AS_NOW};
}

/* The distance between two positions in range may itself be out of range. */
#define MAX_LENGTH (3 * CAROM_MAX_MAGNITUDE)

static carom_status check_joint(const Bodies *bodies, const carom_joint *joint) {
  bool is_valid = joint && in_range(joint->x) && in_range(joint->y) &&
                  (joint->length == CAROM_LENGTH_AS_NOW || between(joint->length, 0, MAX_LENGTH)) &&
                  between(joint->frequency, 0, CAROM_MAX_FREQUENCY) &&
                  between(joint->damping_ratio, 0, CAROM_MAX_MAGNITUDE) && !(joint->free_x && joint->free_y);
  if (!is_valid) return CAROM_BAD_ARGUMENT;
  uint32_t a = bodies_find(bodies, joint->a);
  if (a == NONE || (joint->b && bodies_find(bodies, joint->b) == NONE)) return CAROM_BAD_ID;
  return a < bodies->circles && joint->a != joint->b ? CAROM_OK : CAROM_BAD_ARGUMENT;
}

static void note_change_of_end(World *world, carom_id id, const carom_joint *joint) {
  Bodies *bodies = &world->motion.bodies;
  uint32_t row = bodies_find(bodies, id);
  if (row == NONE) return;
  if (first_joint(&bodies->joints, id)) {
    bodies->flags[row] |= is_rod(joint) ? JOINTED | MAY_HAVE_ROD : JOINTED;
  } else {
    clear_flags(bodies, row, JOINTED | MAY_HAVE_ROD);
  }
  disturb(bodies, row);
}

static void note_change_of_joint(World *world, const carom_joint *joint) {
  note_change_of_end(world, joint->a, joint);
  note_change_of_end(world, joint->b, joint);
  world->motion.contacts.stale = true;
  note_change(world);
}

/* Circles may overlap while a rod joins them, and must be moved apart once it does not. */
static void note_untying(World *world, const carom_joint *joint) {
  Bodies *bodies = &world->motion.bodies;
  JointEnds ends = ends_of(bodies, joint);
  if (is_rod(joint) && ends.other != NONE && !(bodies->flags[ends.ball] & KINEMATIC))
    bodies->flags[ends.ball] |= PLACED;
}

static carom_joint with_its_length(const Bodies *bodies, carom_joint joint) {
  if (joint.length == CAROM_LENGTH_AS_NOW) joint.length = span_of(bodies, &joint);
  return joint;
}

carom_status carom_world_add_joint(World *world, const carom_joint *joint, carom_id *id) {
  if (!world || !id) return CAROM_BAD_ARGUMENT;
  Bodies *bodies = &world->motion.bodies;
  carom_status status = check_joint(bodies, joint);
  if (!status) status = room_in(bodies) ? ids_reserve(&bodies->id_table, 1) : CAROM_OVER_LIMIT;
  if (status) return status;
  if (!joints_reserve(&bodies->joints, &bodies->id_table)) return CAROM_OUT_OF_MEMORY;

  carom_joint fields = with_its_length(bodies, *joint);
  *id = ids_take(&bodies->id_table, NONE);
  const Joint *added = joints_insert(&bodies->joints, &bodies->id_table, *id, &fields);
  if (needs_fitting(bodies, added)) bodies->flags[ends_of(bodies, &fields).ball] |= PLACED;
  note_change_of_joint(world, &fields);
  return CAROM_OK;
}

static Joint *find_joint(const World *world, carom_id id) {
  return joints_find(&world->motion.bodies.joints, &world->motion.bodies.id_table, id);
}

bool carom_world_has_joint(const World *world, carom_id id) { return world && find_joint(world, id); }

carom_status carom_world_get_joint(const World *world, carom_id id, carom_joint *joint) {
  if (!world || !joint) return CAROM_BAD_ARGUMENT;
  const Joint *found = find_joint(world, id);
  if (!found) return CAROM_BAD_ID;
  *joint = found->fields;
  return CAROM_OK;
}

carom_status carom_world_set_joint(World *world, carom_id id, const carom_joint *joint) {
  if (!world) return CAROM_BAD_ARGUMENT;
  Bodies *bodies = &world->motion.bodies;
  carom_status status = check_joint(bodies, joint);
  if (status) return status;
  if (!find_joint(world, id)) return CAROM_BAD_ID;
  if (!joints_reserve(&bodies->joints, &bodies->id_table)) return CAROM_OUT_OF_MEMORY;

  Joint *stored = find_joint(world, id);
  carom_joint old = stored->fields;
  carom_joint fields = with_its_length(bodies, *joint);
  bool keeps_ends = fields.a == old.a && fields.b == old.b;
  if (keeps_ends) {
    stored->fields = fields;
  } else {
    joints_erase(&bodies->joints, stored);
    joints_insert(&bodies->joints, &bodies->id_table, id, &fields);
  }
  if (!keeps_ends || !is_rod(&fields)) note_untying(world, &old);
  note_change_of_joint(world, &old);
  note_change_of_joint(world, &fields);
  return CAROM_OK;
}

carom_status carom_world_remove_joint(World *world, carom_id id) {
  if (!world) return CAROM_BAD_ARGUMENT;
  Joint *joint = find_joint(world, id);
  if (!joint) return CAROM_BAD_ID;
  joints_erase(&world->motion.bodies.joints, joint);
  ids_release(&world->motion.bodies.id_table, id);
  note_untying(world, &joint->fields);
  note_change_of_joint(world, &joint->fields);
  return CAROM_OK;
}

void remove_joints_of(World *world, carom_id body) {
  for (const Joint *joint; (joint = first_joint(&world->motion.bodies.joints, body));)
    carom_world_remove_joint(world, joint->id);
}
