/* What is at a place, or along a line. */
#include "base/pair_map.h"
#include "geometry/relate.h"
#include "motion/tolerances.h"
#include "world/world.h"

/* A cast is searched in pieces, so that a long one neither gathers every body nor goes on past a hit. */
enum { MAX_PIECES = 256 };

carom_status carom_world_query(World *world, const Circle *circle, carom_ids *found) {
  if (!world || !found || !circle_is_valid(circle)) return CAROM_BAD_ARGUMENT;
  if (!index_bodies(world)) return CAROM_OUT_OF_MEMORY;
  Found near = grid_query(&world->grid, *circle);
  Heap *order = &world->order;
  if (!ARRAY_RESERVE(world->ids, near.count) || !ARRAY_RESERVE(*order, near.count))
    return CAROM_OUT_OF_MEMORY;

  /* The grid's order depends on when it was last built, so the ids are sorted. */
  const Bodies *bodies = &world->motion.bodies;
  for (uint32_t i = 0; i < near.count; i++) {
    Shape shape = shape_of(bodies, near.items[i], 0);
    if (shape_overlaps(&shape, *circle)) heap_push(order, 0, bodies->ids[near.items[i]]);
  }
  *found = (carom_ids){order->count, world->ids.items};
  for (uint32_t i = 0; i < found->count; i++) world->ids.items[i] = heap_pop(order).value;
  return CAROM_OK;
}

static carom_cast_hit cast_at(const Shape *shape, Circle circle, Vec way) {
  Touch touch = {0, {0, 0}};
  double depth = circle.r; /* from the circle's centre to the point of contact */
  Sweep sweep = {.path = {centre(circle), way, {0, 0}}, .duration = 1, .reach = circle.r};
  if (shape_overlaps(shape, circle)) {
    Nearest nearest = shape_nearest(shape, centre(circle), NEVER);
    double side = shape->outline && !shape->hollow && shape_holds(shape, centre(circle)) ? -1 : 1;
    touch.normal = scale(nearest.normal, side);
    depth = side * nearest.distance;
  } else {
    double work = 0;
    touch = shape_sweep(shape, sweep, &work);
  }
  Vec point = add_scaled(path_position(&sweep.path, touch.time), touch.normal, -depth);
  /* Adding 0 turns -0 into 0. */
  return (carom_cast_hit){touch.time + 0, point.x, point.y, touch.normal.x + 0, touch.normal.y + 0, 0};
}

/* A ball overlaps what it rests on a little. This gives it a radius that just clears such a body, which then
 * blocks only a cast that leads into it. */
static Circle clear_of(const Shape *shape, Circle ball) {
  if (!shape_overlaps(shape, ball)) return ball;
  double clear = shape_nearest(shape, centre(ball), NEVER).distance - OVERLAP;
  return clear >= (1 - MAX_OVERLAP) * ball.r ? circle_at(centre(ball), lesser(clear, ball.r)) : ball;
}

static bool is_circle_of(const Bodies *bodies, carom_id id, const Circle *circle) {
  uint32_t row = bodies_find(bodies, id);
  return row < bodies->circles && bodies->x[row] == circle->x && bodies->y[row] == circle->y &&
         bodies->r[row] == circle->r;
}

/* `ignored` is a set of ids, each with the key {id, 0}. The bodies must be indexed. */
static carom_cast_hit first_hit(World *world, const Circle *circle, Vec way, const PairMap *ignored,
                                bool is_from_ball) {
  const Bodies *bodies = &world->motion.bodies;
  double way_length = length(way);
  /* A piece narrower than the circle would only find the same bodies again. */
  int pieces =
      (int)clamp(lesser(way_length / (2 * circle->r + SLACK), sqrt(bodies->count) / 2), 1, MAX_PIECES);

  carom_cast_hit first = {.fraction = NEVER};
  for (int piece = 0; piece < pieces && first.fraction * pieces >= piece; piece++) {
    Vec middle = add_scaled(centre(*circle), way, (piece + 0.5) / pieces);
    Found near = grid_query(&world->grid, circle_at(middle, circle->r + way_length / pieces / 2));
    for (uint32_t i = 0; i < near.count; i++) {
      uint32_t row = near.items[i];
      if (bodies->flags[row] & SENSOR || pair_map_find(ignored, (PairKey){bodies->ids[row], 0})) continue;
      Shape shape = shape_of(bodies, row, 0);
      carom_cast_hit met = cast_at(&shape, is_from_ball ? clear_of(&shape, *circle) : *circle, way);
      met.id = bodies->ids[row];
      if (met.fraction < first.fraction || (met.fraction == first.fraction && met.id < first.id)) first = met;
    }
  }
  return first.id ? first : (carom_cast_hit){.fraction = 1};
}

carom_status carom_world_cast_ignoring(World *world, const Circle *circle, double dx, double dy,
                                       const carom_id *ignore, uint32_t count, carom_cast_hit *hit) {
  if (!world || !hit || !circle_is_valid(circle) || !in_range(dx) || !in_range(dy) || (count && !ignore)) {
    return CAROM_BAD_ARGUMENT;
  }
  PairMap ignored = PAIR_MAP_OF(PairKey);
  bool had_memory = index_bodies(world);
  bool is_from_ball = false;
  for (uint32_t i = 0; i < count && had_memory; i++) {
    had_memory = pair_map_ensure(&ignored, (PairKey){ignore[i], 0});
    is_from_ball |= is_circle_of(&world->motion.bodies, ignore[i], circle);
  }
  if (had_memory) *hit = first_hit(world, circle, (Vec){dx, dy}, &ignored, is_from_ball);
  pair_map_free(&ignored);
  return had_memory ? CAROM_OK : CAROM_OUT_OF_MEMORY;
}

carom_status carom_world_cast(World *world, const Circle *circle, double dx, double dy, carom_cast_hit *hit) {
  return carom_world_cast_ignoring(world, circle, dx, dy, NULL, 0, hit);
}
