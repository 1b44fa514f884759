/* Places new circles at random, in rounds: propose a batch, index it with all that is there, and strike
 * out each proposal that is in the way of something older. */
#include "world/world.h"

enum {
  MAX_ROUNDS = 64,
  MAX_BARREN_ROUNDS = 4,
  MIN_PROPOSALS = 64,
  WORK_PER_ITEM = 256,    /* looks in a round, for each item of the grid; a heap on one point needs more */
  TRIES_FOR_A_PLACE = 64, /* a container may fill little of its box */
};

typedef struct Spawner {
  World *world;
  const carom_spawn_options *options;
  Box box;         /* that the circles must be in */
  Shape container; /* if `within` is set */
  ARRAY(Circle) accepted;
  double work_left; /* in this round */
} Spawner;

void carom_spawn_defaults(carom_spawn_options *options) {
  if (options) *options = (carom_spawn_options){.min_radius = 10, .max_radius = 10, .count = 1};
}

static Box box_to_fill(const Spawner *spawner) {
  const carom_world_options *rules = &spawner->world->motion.rules;
  Box box = {{0, 0}, {rules->width, rules->height}};
  if (!spawner->options->within) return box;
  if (rules->edges != CAROM_EDGES_BOUNCE) {
    box = (Box){both(-CAROM_MAX_MAGNITUDE), both(CAROM_MAX_MAGNITUDE)};
  }
  Box own = shape_box(&spawner->container);
  return (Box){highest(box.low, own.low), lowest(box.high, own.high)};
}

/* ABSENT if it finds no place. */
static Circle propose(Spawner *spawner) {
  Random *random = &spawner->world->motion.random;
  double r = random_between(random, spawner->options->min_radius, spawner->options->max_radius);
  Vec low = add(spawner->box.low, both(r));
  Vec high = subtract(spawner->box.high, both(r));
  for (int i = 0; i < TRIES_FOR_A_PLACE && low.x <= high.x && low.y <= high.y; i++) {
    double x = random_between(random, low.x, high.x);
    Vec at = {x, random_between(random, low.y, high.y)};
    if (!spawner->options->within || shape_holds(&spawner->container, at)) return circle_at(at, r);
  }
  return ABSENT;
}

/* The grid's items are the rows, then the accepted circles, then the proposals. A proposal that is in the
 * way of an earlier item becomes absent, so that it is in the way of no later one. */
static bool is_free(Spawner *spawner, uint32_t item) {
  const Bodies *bodies = &spawner->world->motion.bodies;
  Grid *grid = &spawner->world->grid;
  Circle proposal = grid->bounds[item];
  if (proposal.r < 0 || spawner->work_left < 0) return false;
  Found near = grid_query(grid, proposal);
  spawner->work_left -= near.count;
  for (uint32_t i = 0; i < near.count; i++) {
    uint32_t other = near.items[i];
    if (other >= item || grid->bounds[other].r < 0) continue;
    Shape shape = {.at = centre(grid->bounds[other]), .r = grid->bounds[other].r};
    if (other < bodies->count) shape = shape_of(bodies, other, 0);
    if (!shape_overlaps(&shape, proposal)) continue;
    grid->bounds[item] = ABSENT;
    return false;
  }
  return true;
}

static bool run_round(Spawner *spawner) {
  const carom_spawn_options *options = spawner->options;
  const Bodies *bodies = &spawner->world->motion.bodies;
  Grid *grid = &spawner->world->grid;

  /* More than would cover the box would only get in each other's way. */
  Vec size = subtract(spawner->box.high, spawner->box.low);
  double room = size.x * size.y / (PI * square((options->min_radius + options->max_radius) / 2));
  double wanted = 1.25 * (options->count - spawner->accepted.count) + spawner->accepted.count / 4.0;
  uint32_t proposals = (uint32_t)greater(lesser(wanted, room), 0) + MIN_PROPOSALS;
  uint32_t first = bodies->count + spawner->accepted.count;
  if (!claim_grid(spawner->world, first + proposals)) return false;

  for (uint32_t row = 0; row < bodies->count; row++) {
    Shape shape = shape_of(bodies, row, 0);
    grid->bounds[row] = bodies->flags[row] & SENSOR ? ABSENT : shape_bound(&shape);
  }
  for (uint32_t i = 0; i < spawner->accepted.count; i++)
    grid->bounds[bodies->count + i] = spawner->accepted.items[i];
  for (uint32_t item = first; item < grid->count; item++) grid->bounds[item] = propose(spawner);
  grid_build(grid);
  spawner->work_left = WORK_PER_ITEM * (double)grid->count;

  for (uint32_t item = first; item < grid->count && spawner->accepted.count < options->count; item++) {
    if (is_free(spawner, item) && !ARRAY_PUSH(spawner->accepted, grid->bounds[item])) return false;
  }
  return true;
}

static carom_status add_accepted(Spawner *spawner) {
  World *world = spawner->world;
  carom_status status = bodies_reserve(&world->motion.bodies, spawner->accepted.count);
  if (status) return status;
  if (!ARRAY_RESERVE(world->ids, spawner->accepted.count)) return CAROM_OUT_OF_MEMORY;

  carom_body body;
  carom_body_defaults(&body);
  for (uint32_t i = 0; i < spawner->accepted.count; i++) {
    double speed =
        random_between(&world->motion.random, spawner->options->min_speed, spawner->options->max_speed);
    Vec velocity = speed > 0 ? scale(random_direction(&world->motion.random), speed) : (Vec){0, 0};
    body.x = spawner->accepted.items[i].x;
    body.y = spawner->accepted.items[i].y;
    body.r = spawner->accepted.items[i].r;
    body.vx = velocity.x;
    body.vy = velocity.y;
    world->ids.items[i] = add_circle(world, &body);
  }
  return CAROM_OK;
}

carom_status carom_world_spawn(World *world, const carom_spawn_options *options, carom_ids *spawned) {
  if (!world || !options || !spawned ||
      !between(options->min_radius, CAROM_MIN_RADIUS, options->max_radius) ||
      !in_range(options->max_radius) || !between(options->min_speed, 0, options->max_speed) ||
      !in_range(options->max_speed)) {
    return CAROM_BAD_ARGUMENT;
  }
  const Bodies *bodies = &world->motion.bodies;
  if (options->count > CAROM_MAX_BODIES - bodies->count) return CAROM_OVER_LIMIT;
  Spawner spawner = {.world = world, .options = options};
  if (options->within) {
    uint32_t row = bodies_find(bodies, options->within);
    if (row == NONE) return CAROM_BAD_ID;
    if (!(bodies->flags[row] & CONTAINER)) return CAROM_BAD_ARGUMENT;
    spawner.container = shape_of(bodies, row, 0);
  }
  spawner.box = box_to_fill(&spawner);

  carom_status status = CAROM_OK;
  int barren = 0;
  for (int round = 0; round < MAX_ROUNDS && barren < MAX_BARREN_ROUNDS && !status; round++) {
    uint32_t before = spawner.accepted.count;
    if (before == options->count) break;
    if (!run_round(&spawner)) status = CAROM_OUT_OF_MEMORY;
    /* A round that adds under a thousandth is as good as barren: the box is all but full. */
    barren = spawner.accepted.count > before + before / 1000 ? 0 : barren + 1;
  }
  if (!status) status = add_accepted(&spawner);
  if (!status) *spawned = (carom_ids){spawner.accepted.count, world->ids.items};
  free(spawner.accepted.items);
  return status;
}
