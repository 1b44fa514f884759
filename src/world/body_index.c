/* Keeps the grid of all bodies current as single bodies change, so that a script can query and change the
 * world by turns. Many changes in a row only mark it as out of date, and the next query builds it again. */
#include "world/world.h"

bool index_bodies(World *world) {
  if (world->grid_current) return true;
  const Bodies *bodies = &world->motion.bodies;
  if (!grid_resize(&world->grid, bodies->count)) return false;
  for (uint32_t row = 0; row < bodies->count; row++) world->grid.bounds[row] = bound_of(bodies, row);
  grid_build(&world->grid);
  world->grid_current = true;
  return true;
}

void reindex_row(World *world, uint32_t row) {
  const Bodies *bodies = &world->motion.bodies;
  if (world->grid_current && row < bodies->count)
    world->grid_current = grid_try_move(&world->grid, row, bound_of(bodies, row));
}

void index_last_row(World *world) {
  const Bodies *bodies = &world->motion.bodies;
  if (world->grid_current)
    world->grid_current = grid_try_append(&world->grid, bound_of(bodies, bodies->count - 1));
}

void unindex_removed_row(World *world, uint32_t row) {
  if (world->grid_current) grid_drop_last(&world->grid);
  /* The last circle has filled the row, and the last outline has filled the circle's. */
  reindex_row(world, row);
  reindex_row(world, world->motion.bodies.circles);
}
