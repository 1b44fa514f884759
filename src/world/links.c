/* The pairs of circles whose centres are near each other. */
#include "base/twin.h"
#include "world/world.h"

typedef struct Linker {
  World *world;
  double distance;
  double candidates;
  carom_status status;
} Linker;

static bool reserve_links(Links *links, uint32_t needed) {
  if (needed <= links->capacity) return true;
  /* Doubling: three columns that grew by little would leave many holes behind them. */
  uint32_t capacity = needed < CAROM_MAX_LINKS / 2 ? 2 * needed : needed + CAROM_MAX_LINKS / 2;
  if (!block_resize(&links->a, capacity, sizeof *links->a) ||
      !block_resize(&links->b, capacity, sizeof *links->b) ||
      !block_resize(&links->distance, capacity, sizeof *links->distance)) {
    return false;
  }
  links->capacity = capacity;
  return true;
}

INLINE Vec offset_between(const Circle *a, const Circle *b) {
  return subtract(load_two(&a->x), load_two(&b->x));
}

INLINE void keep_if_near(Links *links, uint32_t a, uint32_t b, double apart, double limit) {
  if (apart > limit) return; /* seldom: the filter is tight */
  links->a[links->count] = a;
  links->b[links->count] = b;
  links->distance[links->count++] = apart;
}

static bool keep_near_pairs(void *context, const uint32_t *a, const uint32_t *b, uint32_t count) {
  Linker *linker = context;
  if (!reserve_links(&linker->world->links, linker->world->links.count + count)) {
    linker->status = CAROM_OUT_OF_MEMORY;
    return false;
  }
  const Circle *centres = linker->world->grid.bounds;
  Links links = linker->world->links;
  double limit = linker->distance;
  /* Square roots are most of the cost, so they are taken two at a time. */
  uint32_t i = 0;
  for (; i + 1 < count; i += 2) {
    TwinVec offset = twin_of(offset_between(&centres[a[i]], &centres[b[i]]),
                             offset_between(&centres[a[i + 1]], &centres[b[i + 1]]));
    Vec apart = roots(twin_dot(offset, offset));
    if (bits_of(lanes_less(both(limit), apart))) {
      keep_if_near(&links, a[i], b[i], apart.x, limit);
      keep_if_near(&links, a[i + 1], b[i + 1], apart.y, limit);
      continue;
    }
    memcpy(&links.a[links.count], &a[i], 2 * sizeof *a);
    memcpy(&links.b[links.count], &b[i], 2 * sizeof *b);
    store_two(&links.distance[links.count], apart);
    links.count += 2;
  }
  if (i < count)
    keep_if_near(&links, a[i], b[i], length(offset_between(&centres[a[i]], &centres[b[i]])), limit);
  linker->world->links.count = links.count;
  linker->candidates += count;
  /* Candidates that just miss count too, or a heap of circles a hair apart could take for ever. */
  if (links.count > CAROM_MAX_LINKS || linker->candidates > 4.0 * CAROM_MAX_LINKS)
    linker->status = CAROM_OVER_LIMIT;
  return !linker->status;
}

static bool blocks(const Shape *shape, Vec from, Vec to) {
  if (!shape->hollow && shape_holds(shape, from)) return true;
  Sweep ray = {.path = {from, subtract(to, from), {0, 0}}, .duration = 1};
  double work = 0;
  return shape_sweep(shape, ray, &work).time <= 1;
}

/* grid.bounds must hold the centre of each link's ends. */
static void drop_blocked_links(World *world, const Shape *blocker) {
  Links *links = &world->links;
  Box box = shape_box(blocker);
  uint32_t kept = 0;
  for (uint32_t i = 0; i < links->count; i++) {
    Vec from = centre(world->grid.bounds[links->a[i]]);
    Vec to = centre(world->grid.bounds[links->b[i]]);
    Box shared = box_intersection(box_including(box_of_point(from), to), box);
    if (shared.low.x <= shared.high.x && shared.low.y <= shared.high.y && blocks(blocker, from, to)) continue;
    links->a[kept] = links->a[i];
    links->b[kept] = links->b[i];
    links->distance[kept++] = links->distance[i];
  }
  links->count = kept;
}

carom_status carom_world_block_links(World *world, const carom_id *ids, uint32_t count) {
  if (!world || (count && !ids)) return CAROM_BAD_ARGUMENT;
  if (!ARRAY_RESERVE(world->link_blockers, count)) return CAROM_OUT_OF_MEMORY;
  for (uint32_t i = 0; i < count; i++) world->link_blockers.items[i] = ids[i];
  world->link_blockers.count = count;
  return CAROM_OK;
}

/* Checks a search's arguments, and puts the centres in the grid's bounds, where they stay after it. */
static carom_status start_search(World *world, double fraction, double distance, const carom_point *hub) {
  if (!world || !between(fraction, 0, 1) || !between(distance, 0, CAROM_MAX_MAGNITUDE) ||
      !optional_point_is_valid(hub))
    return CAROM_BAD_ARGUMENT;
  const Bodies *bodies = &world->motion.bodies;
  carom_columns columns;
  if (carom_world_tween_columns(world, fraction, &columns) ||
      !claim_grid(world, bodies->circles + (hub != NULL)))
    return CAROM_OUT_OF_MEMORY;
  Circle *bounds = world->grid.bounds;
  double r = fabs(distance) / 2; /* the index takes -0 for absent */
  for (uint32_t row = 0; row < columns.count; row++)
    bounds[row] = (Circle){columns.x[row], columns.y[row], r};
  if (hub) bounds[bodies->circles] = circle_at(vec_of(*hub), r);
  world->links.count = 0;
  return CAROM_OK;
}

static carom_links unblocked_links(World *world) {
  const Bodies *bodies = &world->motion.bodies;
  for (uint32_t i = 0; i < world->link_blockers.count; i++) {
    uint32_t row = bodies_find(bodies, world->link_blockers.items[i]);
    if (row == NONE) continue;
    Shape blocker = shape_of(bodies, row, 0);
    drop_blocked_links(world, &blocker);
  }
  return (carom_links){world->links.count, world->links.a, world->links.b, world->links.distance};
}

carom_status carom_world_tween_links(World *world, double fraction, double distance, const carom_point *hub,
                                     carom_links *links) {
  carom_status status = links ? start_search(world, fraction, distance, hub) : CAROM_BAD_ARGUMENT;
  if (status) return status;
  grid_build(&world->grid);
  Linker linker = {.world = world, .distance = distance};
  grid_pairs(&world->grid, keep_near_pairs, &linker);
  if (!linker.status) *links = unblocked_links(world);
  return linker.status;
}

carom_status carom_world_tween_hub_links(World *world, double fraction, double distance,
                                         const carom_point *hub, carom_links *links) {
  carom_status status = links && hub ? start_search(world, fraction, distance, hub) : CAROM_BAD_ARGUMENT;
  if (status) return status;
  Linker linker = {.world = world, .distance = distance};
  uint32_t hub_row = world->motion.bodies.circles;
  for (uint32_t row = 0; row < hub_row && !linker.status; row++) keep_near_pairs(&linker, &row, &hub_row, 1);
  if (!linker.status) *links = unblocked_links(world);
  return linker.status;
}

carom_status carom_world_links(World *world, double distance, const carom_point *hub, carom_links *links) {
  return carom_world_tween_links(world, 1, distance, hub, links);
}
