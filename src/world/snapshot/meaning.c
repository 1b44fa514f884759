#include "world/snapshot/meaning.h"

#include "world/snapshot/outlines.h"

enum { ID_BYTES = 4, LEAST_BODY_BYTES = 65, JOINT_BYTES = 55, DRAG_BYTES = 31, REPULSION_BYTES = 32 };

_Static_assert(SLOT_BITS == 21, "The format fixes the number of an id's bits that are its slot.");

/* The call that takes the value checks it. */
static void transfer_field(Archive *archive, double *value) { transfer_signed(archive, value, INFINITY); }

static void transfer_options(Archive *archive, World *world) {
  carom_world_options options;
  carom_world_get_options(world, &options);
  double *numbers[] = {
      &options.width,       &options.height,   &options.gravity_x,          &options.gravity_y,
      &options.restitution, &options.friction, &options.rolling_resistance, &options.damping};
  for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) transfer_field(archive, numbers[i]);
  carom_side *sides[] = {&options.left, &options.top, &options.right, &options.bottom};
  for (int i = 0; i < EDGE_COUNT; i++)
    *sides[i] =
        CAROM_SIDE_BOUNCE + transfer_choice(archive, world->motion.rules.edges[i].kind, CAROM_EDGES_OPEN);
  options.collisions = transfer_choice(archive, options.collisions, CAROM_COLLISIONS_NONE);
  transfer_bool(archive, &options.sleep);
  transfer_u32(archive, &options.seed);
  if (is_reading(archive)) require_success(archive, carom_world_configure(world, &options));

  uint32_t low = (uint32_t)world->motion.random.state;
  uint32_t high = (uint32_t)(world->motion.random.state >> 32);
  transfer_u32(archive, &low);
  transfer_u32(archive, &high);
  world->motion.random.state = (uint64_t)high << 32 | low;
}

/* ---- Ids ---- */

static void transfer_slot_count(Archive *archive, IdTable *table) {
  uint32_t used = table->slots.count ? table->slots.count - 1 : 0;
  used = transfer_count(archive, used, SLOT_COUNT - 2, ID_BYTES);
  if (is_reading(archive)) require_memory(archive, ids_prepare(table, used));
}

/* The next body or joint that is added gets the id that is read. */
static void transfer_own_id(Archive *archive, IdTable *table, carom_id id) {
  transfer_u32(archive, &id);
  if (is_reading(archive) && !archive->status) require_valid(archive, id <= LAST_ID && ids_offer(table, id));
}

/* The ids that later calls will get are part of a world too, or a replay would name other bodies. */
static void write_spare_ids(Archive *archive, IdTable *table) {
  for (uint32_t slot = table->free_slot; slot; slot = table->slots.items[slot].index)
    transfer_u32(archive, &table->slots.items[slot].id);
  for (uint32_t slot = 1; slot < table->slots.count; slot++) {
    if (table->slots.items[slot].id > LAST_ID) transfer_u32(archive, &table->slots.items[slot].id);
  }
}

static void read_spare_ids(Archive *archive, Bodies *bodies) {
  IdTable *table = &bodies->id_table;
  uint32_t taken = 1 + bodies->count + bodies->joints.all.count;
  for (; taken < table->slots.count && !archive->status; taken++) {
    carom_id id = 0;
    transfer_u32(archive, &id);
    require_valid(archive, ids_offer(table, id));
  }
  ids_reverse_spares(table);
}

/* ---- Bodies ---- */

static void transfer_traits(Archive *archive, carom_body *body) {
  double *numbers[] = {&body->mass, &body->restitution, &body->friction, &body->damping,
                       &body->gravity_scale};
  for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) transfer_field(archive, numbers[i]);
  transfer_u32(archive, &body->group);
  transfer_u32(archive, &body->mask);
  body->role = transfer_choice(archive, body->role, CAROM_SENSOR_INSIDE);
}

/* A step can leave a body's motion past what a call accepts, so that is put in afterwards. */
static void add_body(Archive *archive, World *world, const carom_body *body) {
  Bodies *bodies = &world->motion.bodies;
  if (!require_valid(archive, body->outline || bodies->count == bodies->circles)) return;
  carom_body still = *body;
  still.x = still.y = still.vx = still.vy = 0;
  if (!body->outline) still.angle = still.spin = 0;
  carom_id id;
  if (!require_success(archive, carom_world_add(world, &still, &id))) return;
  set_position(bodies, bodies->count - 1, vec(body->x, body->y));
  write_motion(bodies, bodies->count - 1, body);
}

static void transfer_bodies(Archive *archive, World *world, const OutlineList *outlines) {
  Bodies *bodies = &world->motion.bodies;
  uint32_t count = transfer_count(archive, bodies->count, CAROM_MAX_BODIES, LEAST_BODY_BYTES);
  for (uint32_t row = 0; row < count && !archive->status; row++) {
    carom_id id = is_reading(archive) ? 0 : bodies->ids[row];
    carom_body body;
    carom_body_defaults(&body);
    if (id) carom_world_get(world, id, &body);
    bool has_traits = id && bodies->traits[row] != &DEFAULT_TRAITS;

    transfer_own_id(archive, &bodies->id_table, id);
    transfer_outline_reference(archive, outlines, &body.outline);
    transfer_signed(archive, &body.x, FARTHEST);
    transfer_signed(archive, &body.y, FARTHEST);
    transfer_field(archive, &body.r);
    double *motion[] = {&body.vx, &body.vy, &body.angle, &body.spin};
    for (size_t i = 0; i < sizeof motion / sizeof *motion; i++) transfer_signed(archive, motion[i], FASTEST);
    transfer_bool(archive, &has_traits);
    if (has_traits) transfer_traits(archive, &body);
    if (is_reading(archive)) add_body(archive, world, &body);
  }
}

/* ---- Joints, drags, repulsions and sensors ---- */

static void transfer_joints(Archive *archive, World *world) {
  Bodies *bodies = &world->motion.bodies;
  joints_compact(&bodies->joints, &bodies->id_table);
  uint32_t count = transfer_count(archive, bodies->joints.all.count, room_in(bodies), JOINT_BYTES);
  for (uint32_t i = 0; i < count && !archive->status; i++) {
    Joint joint = is_reading(archive) ? (Joint){0} : bodies->joints.all.items[i];
    carom_joint *fields = &joint.fields;
    transfer_own_id(archive, &bodies->id_table, joint.id);
    transfer_u32(archive, &fields->a);
    transfer_u32(archive, &fields->b);
    transfer_field(archive, &fields->x);
    transfer_field(archive, &fields->y);
    transfer_double(archive, &fields->length, 0, INFINITY);
    transfer_field(archive, &fields->frequency);
    transfer_field(archive, &fields->damping_ratio);
    transfer_bool(archive, &fields->free_x);
    transfer_bool(archive, &fields->free_y);
    transfer_bool(archive, &fields->rope);
    if (is_reading(archive) && !archive->status)
      require_success(archive, carom_world_add_joint(world, fields, &joint.id));
  }
}

static void add_drag(Archive *archive, World *world, carom_id id, const carom_drag_target *target) {
  Motion *motion = &world->motion;
  uint32_t row = bodies_find(&motion->bodies, id);
  if (require_valid(archive, row != NONE && !(motion->bodies.flags[row] & DRAGGED)))
    require_success(archive, carom_world_drag_to(world, id, target));
}

static void transfer_drags(Archive *archive, World *world) {
  const Drags *drags = &world->motion.drags;
  uint32_t count = transfer_count(archive, drags->count, CAROM_MAX_BODIES, DRAG_BYTES);
  for (uint32_t i = 0; i < count && !archive->status; i++) {
    carom_id id = is_reading(archive) ? 0 : drags->items[i].id;
    carom_drag_target target = is_reading(archive) ? (carom_drag_target){0} : drags->items[i].target;
    transfer_u32(archive, &id);
    transfer_field(archive, &target.x);
    transfer_field(archive, &target.y);
    transfer_field(archive, &target.angle);
    transfer_bool(archive, &target.has_x);
    transfer_bool(archive, &target.has_y);
    transfer_bool(archive, &target.has_angle);
    if (is_reading(archive)) add_drag(archive, world, id, &target);
  }
}

static void transfer_repulsions(Archive *archive, World *world) {
  const Repulsions *repulsions = &world->motion.repulsions;
  uint32_t count = transfer_count(archive, repulsions->count, UINT32_MAX, REPULSION_BYTES);
  for (uint32_t i = 0; i < count && !archive->status; i++) {
    Repulsion repulsion = is_reading(archive) ? (Repulsion){0} : repulsions->items[i];
    transfer_field(archive, &repulsion.area.x);
    transfer_field(archive, &repulsion.area.y);
    transfer_field(archive, &repulsion.area.r);
    transfer_field(archive, &repulsion.strength);
    if (is_reading(archive))
      require_success(archive, carom_world_repel(world, &repulsion.area, repulsion.strength));
  }
}

/* A pair may name a body that has just been removed, since the next step reports that it has left. */
static void transfer_sensed(Archive *archive, PairMap *sensed) {
  uint32_t count = transfer_count(archive, sensed->count, UINT32_MAX, 2 * ID_BYTES);
  for (uint32_t i = 0; i < count && !archive->status; i++) {
    PairKey key = is_reading(archive) ? (PairKey){0} : *(PairKey *)pair_map_at(sensed, i);
    key.a = transfer_choice(archive, key.a, LAST_ID);
    key.b = transfer_choice(archive, key.b, LAST_ID);
    if (is_reading(archive) && require_valid(archive, key.a && key.b && !pair_map_find(sensed, key)))
      require_memory(archive, note_sensed(sensed, key));
  }
}

void transfer_meaning(Archive *archive, World *world) {
  Bodies *bodies = &world->motion.bodies;
  OutlineList outlines = {0};
  begin_part(archive, CAROM_PART_OPTIONS);
  transfer_options(archive, world);
  begin_part(archive, CAROM_PART_IDS);
  transfer_slot_count(archive, &bodies->id_table);
  begin_part(archive, CAROM_PART_OUTLINES);
  transfer_outlines(archive, &outlines, bodies);
  begin_part(archive, CAROM_PART_BODIES);
  transfer_bodies(archive, world, &outlines);
  outline_list_free(&outlines, archive);
  begin_part(archive, CAROM_PART_JOINTS);
  transfer_joints(archive, world);
  begin_part(archive, CAROM_PART_IDS);
  if (is_reading(archive)) {
    read_spare_ids(archive, bodies);
  } else {
    write_spare_ids(archive, &bodies->id_table);
  }
  begin_part(archive, CAROM_PART_DRAGS);
  transfer_drags(archive, world);
  begin_part(archive, CAROM_PART_REPULSIONS);
  transfer_repulsions(archive, world);
  begin_part(archive, CAROM_PART_SENSORS);
  transfer_sensed(archive, &world->motion.sensed);
}
