#include "world/near_pairs.h"

typedef struct Search {
  World *world;
  TakePair *take;
  void *context;
  double pairs_left;
  carom_status status;
} Search;

bool order_colliding_pair(const Motion *motion, uint32_t *ball, uint32_t *other) {
  const Bodies *bodies = &motion->bodies;
  if (bodies->flags[*ball] & KINEMATIC) {
    uint32_t kinematic = *ball;
    *ball = *other;
    *other = kinematic;
  }
  return !(bodies->flags[*ball] & KINEMATIC) && collides_with(&motion->rules, bodies, *ball, *other);
}

static bool visit_batch(void *context, const uint32_t *a, const uint32_t *b, uint32_t count) {
  Search *search = context;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t ball = a[i];
    uint32_t other = b[i];
    if (!order_colliding_pair(&search->world->motion, &ball, &other)) continue;
    if (!search->take(search->world, ball, other, search->context)) search->status = CAROM_OUT_OF_MEMORY;
  }
  search->pairs_left -= count;
  if (search->pairs_left < 0) search->status = CAROM_OVER_LIMIT;
  return !search->status;
}

carom_status visit_near_pairs(World *world, TakePair *take, void *context) {
  Search search = {world, take, context, CAROM_MAX_LINKS, CAROM_OK};
  grid_pairs(&world->grid, visit_batch, &search);
  return search.status;
}

double gap_between(const Bodies *bodies, uint32_t ball, uint32_t other, double reach) {
  Shape shape = shape_of(bodies, other, 0);
  Vec at = position_of(bodies, ball);
  double r = bodies->r[ball];
  if (shape.outline && !shape.hollow && shape_holds(&shape, at))
    return -r - shape_nearest(&shape, at, NEVER).distance;
  return shape_nearest(&shape, at, r + reach).distance - r;
}
