/* A world's life, its rules, and its steps. */
#include "world/world.h"

void carom_world_defaults(carom_world_options *options) {
  if (!options) return;
  *options = (carom_world_options){
      .width = 800, .height = 600, .restitution = 1, .seed = 1, .sleep = true, .rolling_resistance = 0.05};
}

static bool side_is_valid(carom_side side) { return (uint32_t)side <= CAROM_SIDE_OPEN; }

static bool options_are_valid(const carom_world_options *options) {
  return options && options->width > 0 && in_range(options->width) && options->height > 0 &&
         in_range(options->height) && between(options->restitution, 0, 1) && in_range(options->gravity_x) &&
         in_range(options->gravity_y) && between(options->damping, 0, CAROM_MAX_MAGNITUDE) &&
         (uint32_t)options->edges <= CAROM_EDGES_OPEN &&
         (uint32_t)options->collisions <= CAROM_COLLISIONS_NONE &&
         between(options->friction, 0, CAROM_MAX_MAGNITUDE) &&
         between(options->rolling_resistance, 0, CAROM_MAX_MAGNITUDE) && side_is_valid(options->left) &&
         side_is_valid(options->top) && side_is_valid(options->right) && side_is_valid(options->bottom);
}

carom_status carom_world_create(const carom_world_options *options, World **created) {
  if (!created || !options_are_valid(options)) return CAROM_BAD_ARGUMENT;
  World *world = carom_alloc(sizeof *world);
  if (!world) return CAROM_OUT_OF_MEMORY;
  *world = (World){.motion = motion_create(options)};
  *created = world;
  return CAROM_OK;
}

void carom_world_destroy(World *world) {
  if (!world) return;
  motion_free(&world->motion);
  grid_free(&world->grid);
  free(world->ids.items);
  free(world->contact_a.items);
  free(world->contact_b.items);
  free(world->links.a);
  free(world->links.b);
  free(world->links.distance);
  link_paths_free(&world->link_paths);
  free(world->looks.items);
  free(world->snapshot.items);
  free(world->link_blockers.items);
  free(world->tween.strides.items);
  free(world->tween.columns.items);
  free(world->sorted_events.items);
  free(world->order.items);
  free(world);
}

carom_status carom_world_configure(World *world, const carom_world_options *options) {
  if (!world || !options_are_valid(options)) return CAROM_BAD_ARGUMENT;
  Motion *motion = &world->motion;
  if (options->seed != motion->rules.seed) motion->random = (Random){options->seed};
  motion->rules = rules_of(options);
  motion->rearranged = true;
  note_change(world);
  return CAROM_OK;
}

static carom_side side_of(const Rules *rules, int edge) {
  carom_edges kind = rules->edges[edge].kind;
  return kind == rules->edges[0].kind ? CAROM_SIDE_AS_EDGES : (carom_side)(CAROM_SIDE_BOUNCE + kind);
}

carom_status carom_world_get_options(const World *world, carom_world_options *options) {
  if (!world || !options) return CAROM_BAD_ARGUMENT;
  const Rules *rules = &world->motion.rules;
  *options = (carom_world_options){.width = rules->size.x,
                                   .height = rules->size.y,
                                   .restitution = rules->restitution,
                                   .gravity_x = rules->gravity.x,
                                   .gravity_y = rules->gravity.y,
                                   .damping = rules->damping,
                                   .edges = rules->edges[0].kind,
                                   .collisions = rules->collisions,
                                   .seed = rules->seed,
                                   .sleep = rules->sleep,
                                   .friction = rules->friction,
                                   .rolling_resistance = rules->rolling_resistance,
                                   .left = side_of(rules, 0),
                                   .top = side_of(rules, 1),
                                   .right = side_of(rules, 2),
                                   .bottom = side_of(rules, 3)};
  return CAROM_OK;
}

carom_status carom_world_step(World *world, double dt) {
  if (!world || !between(dt, 0, CAROM_MAX_MAGNITUDE)) return CAROM_BAD_ARGUMENT;
  if (!world->motion.resting) world->grid_current = false;
  return motion_step(&world->motion, dt);
}

carom_status carom_world_stats(const World *world, carom_stats *stats) {
  if (!world || !stats) return CAROM_BAD_ARGUMENT;
  *stats = (carom_stats){world->motion.report.hits, world->motion.report.exact, world->motion.resting};
  return CAROM_OK;
}

carom_status carom_world_events(World *world, carom_events *events) {
  if (!world || !events) return CAROM_BAD_ARGUMENT;
  const Events *logged = &world->motion.report.events;
  *events = (carom_events){logged->count, logged->items};
  if (logged->count == world->motion.report.hits) return CAROM_OK;

  /* Hits are logged in time order, but a sensor's events only when a ball's leg ends. */
  Heap *order = &world->order;
  if (!ARRAY_RESERVE(*order, logged->count) || !ARRAY_RESERVE(world->sorted_events, logged->count)) {
    return CAROM_OUT_OF_MEMORY;
  }
  for (uint32_t i = 0; i < logged->count; i++) heap_push(order, logged->items[i].time, i);
  for (uint32_t i = 0; order->count; i++)
    world->sorted_events.items[i] = logged->items[heap_pop(order).value];
  events->events = world->sorted_events.items;
  return CAROM_OK;
}

carom_status carom_world_columns(const World *world, carom_columns *columns) {
  if (!world || !columns) return CAROM_BAD_ARGUMENT;
  const Bodies *bodies = &world->motion.bodies;
  *columns = (carom_columns){bodies->circles, bodies->ids, bodies->x,     bodies->y,   bodies->r,
                             bodies->vx,      bodies->vy,  bodies->angle, bodies->spin};
  return CAROM_OK;
}
