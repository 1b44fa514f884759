/* Adds circles at random places: first at those that are free, and then by making room. */
#include "world/spawn/free_places.h"
#include "world/spawn/make_room.h"

void carom_spawn_defaults(carom_spawn_options *options) {
  if (options) *options = (carom_spawn_options){.min_radius = 10, .max_radius = 10, .count = 1};
}

static Box given_box(const carom_spawn_options *options) {
  Vec corner = vec(options->box_x, options->box_y);
  return (Box){corner, add(corner, vec(options->box_width, options->box_height))};
}

static bool given_box_is_valid(const carom_spawn_options *options) {
  return between(options->box_width, 0, CAROM_MAX_MAGNITUDE) &&
         between(options->box_height, 0, CAROM_MAX_MAGNITUDE) && box_in_range(given_box(options));
}

static Box box_to_fill(const Spawner *spawner) {
  const Rules *rules = &spawner->world->motion.rules;
  const carom_spawn_options *options = spawner->options;
  if (!options->within && !options->has_box) return (Box){{0, 0}, rules->size};
  Box box = rules->enclosure;
  if (options->within) box = box_intersection(box, shape_box(&spawner->container));
  if (options->has_box) box = box_intersection(box, given_box(options));
  return box;
}

static carom_status add_chosen(Spawner *spawner) {
  World *world = spawner->world;
  const Circles *chosen = &spawner->chosen;
  carom_status status = bodies_reserve(&world->motion.bodies, chosen->count);
  if (status) return status;
  if (!ARRAY_RESERVE(world->ids, chosen->count)) return CAROM_OUT_OF_MEMORY;

  carom_body body;
  carom_body_defaults(&body);
  for (uint32_t i = 0; i < chosen->count; i++) {
    double speed = random_between(&spawner->random, spawner->options->min_speed, spawner->options->max_speed);
    Vec velocity = speed > 0 ? scale(random_direction(&spawner->random), speed) : (Vec){0, 0};
    body.x = chosen->items[i].x;
    body.y = chosen->items[i].y;
    body.r = chosen->items[i].r;
    body.vx = velocity.x;
    body.vy = velocity.y;
    world->ids.items[i] = insert_body(world, &body, &DEFAULT_TRAITS);
  }
  world->motion.random = spawner->random;
  return CAROM_OK;
}

carom_status carom_world_spawn(World *world, const carom_spawn_options *options, carom_ids *spawned) {
  if (!world || !options || !spawned ||
      !between(options->min_radius, CAROM_MIN_RADIUS, options->max_radius) ||
      !in_range(options->max_radius) || !between(options->min_speed, 0, options->max_speed) ||
      !in_range(options->max_speed) || (options->has_box && !given_box_is_valid(options))) {
    return CAROM_BAD_ARGUMENT;
  }
  const Bodies *bodies = &world->motion.bodies;
  if (options->count > room_in(bodies)) return CAROM_OVER_LIMIT;
  Spawner spawner = {.world = world, .options = options, .random = world->motion.random};
  if (options->within) {
    uint32_t row = bodies_find(bodies, options->within);
    if (row == NONE) return CAROM_BAD_ID;
    if (!(bodies->flags[row] & CONTAINER)) return CAROM_BAD_ARGUMENT;
    spawner.container = shape_of(bodies, row, 0);
  }
  spawner.box = box_to_fill(&spawner);

  bool had_memory = take_free_places(&spawner) && (!still_wanted(&spawner) || make_room(&spawner));
  carom_status status = had_memory ? add_chosen(&spawner) : CAROM_OUT_OF_MEMORY;
  if (!status) *spawned = (carom_ids){spawner.chosen.count, world->ids.items};
  free(spawner.chosen.items);
  return status;
}
