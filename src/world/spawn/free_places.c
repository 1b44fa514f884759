/* It works in rounds: propose a batch, index it with all that is there, and strike out each proposal that is
 * in the way of something older. */
#include "world/spawn/free_places.h"

enum {
  MAX_ROUNDS = 64,
  MAX_BARREN_ROUNDS = 4,
  MIN_PROPOSALS = 64,
  WORK_PER_ITEM = 256, /* looks in a round, for each item of the grid; a heap on one point needs more */
};

/* The grid's items are the rows, then the chosen circles, then the proposals. A proposal that is in the
 * way of an earlier item becomes absent, so that it is in the way of no later one. */
static bool is_free(World *world, uint32_t item, double *work_left) {
  const Bodies *bodies = &world->motion.bodies;
  Grid *grid = &world->grid;
  Circle proposal = grid->bounds[item];
  if (proposal.r < 0 || *work_left < 0) return false;
  Found near = grid_query(grid, proposal);
  *work_left -= near.count;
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
  Circles *chosen = &spawner->chosen;

  /* More than would cover the box would only get in each other's way. */
  Vec size = subtract(spawner->box.high, spawner->box.low);
  double room = size.x * size.y / (PI * square((options->min_radius + options->max_radius) / 2));
  double wanted = 1.25 * still_wanted(spawner) + chosen->count / 4.0;
  uint32_t proposals = (uint32_t)greater(lesser(wanted, room), 0) + MIN_PROPOSALS;
  uint32_t first = bodies->count + chosen->count;
  if (!claim_grid(spawner->world, first + proposals)) return false;

  for (uint32_t row = 0; row < bodies->count; row++) {
    grid->bounds[row] = bodies->flags[row] & SENSOR ? ABSENT : bound_of(bodies, row);
  }
  for (uint32_t i = 0; i < chosen->count; i++) grid->bounds[bodies->count + i] = chosen->items[i];
  for (uint32_t item = first; item < grid->count; item++) grid->bounds[item] = propose(spawner);
  grid_build(grid);

  double work_left = WORK_PER_ITEM * (double)grid->count;
  for (uint32_t item = first; item < grid->count && still_wanted(spawner); item++) {
    if (is_free(spawner->world, item, &work_left) && !ARRAY_PUSH(*chosen, grid->bounds[item])) return false;
  }
  return true;
}

bool take_free_places(Spawner *spawner) {
  int barren = 0;
  for (int round = 0; round < MAX_ROUNDS && barren < MAX_BARREN_ROUNDS && still_wanted(spawner); round++) {
    uint32_t before = spawner->chosen.count;
    if (!run_round(spawner)) return false;
    /* A round that adds under a thousandth is as good as barren: hardly a free place is left. */
    barren = spawner->chosen.count > before + before / 1000 ? 0 : barren + 1;
  }
  return true;
}
