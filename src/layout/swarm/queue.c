#include "layout/swarm/queue.h"

#include <string.h>

#include "base/twin.h"

enum {
  LEAF_SIZE = 64,
  /* A run of fewer circles than this is raised one by one. That is exact, so it saves offers that fail. */
  LONG_RUN = 256,
  PATIENCE = 8,
};

/* This is a share of the largest radius. */
#define NEAR_ENOUGH 0.05

/* Circles that touch at a slant are kept this share further apart, so that any way of measuring finds them
 * apart. Those in one column touch exactly. */
#define ROUNDING 0x1p-44

struct QueueNode {
  /* These bound the circles that still wait below the node. If there are none, `least_r` is NEVER. */
  double least_x, most_x, least_r, most_priority;
  /* None of them fits at a lower level. A floor holds for all below the node, even if theirs are lower. */
  double floors[SIDES];
  /* This is a lower bound of their floors less their priorities. The lowest is offered first. */
  double keys[SIDES];
  uint32_t count;
};

/* The circles fill the first slots, and are raised two at a time. The floors in the other slots are NEVER. */
struct QueueLeaf {
  double x[LEAF_SIZE], r[LEAF_SIZE], priorities[LEAF_SIZE], floors[SIDES][LEAF_SIZE];
  uint32_t indices[LEAF_SIZE];
};

INLINE QueueLeaf *leaf_at(const SwarmQueue *queue, uint32_t index) {
  return &queue->leaves[index - queue->first_leaf];
}

static uint32_t leaves_for(uint32_t count) {
  uint32_t leaves = 1;
  while (leaves * LEAF_SIZE < count) leaves *= 2;
  return leaves;
}

SwarmQueue queue_create(Job *job, uint32_t capacity, double quantum) {
  SwarmQueue queue = {.job = job, .quantum = quantum};
  queue.nodes = job_array(job, 2 * leaves_for(capacity), sizeof(QueueNode));
  queue.leaves = job_array(job, leaves_for(capacity), sizeof(QueueLeaf));
  return queue;
}

/* ---- Keeping the nodes up to date ---- */

INLINE void raise_floor(QueueNode *node, int side, double level) {
  node->floors[side] = greater(node->floors[side], level);
  node->keys[side] = greater(node->keys[side], node->floors[side] - node->most_priority);
}

/* Gives a node the lowest of two floors, and of two keys, that were found below it. */
INLINE void take_lowest(QueueNode *node, int side, Vec floors, Vec keys) {
  node->keys[side] = lowest(keys, swapped(keys)).x;
  raise_floor(node, side, lowest(floors, swapped(floors)).x);
}

static void gather_side(SwarmQueue *queue, uint32_t index, int side) {
  QueueNode *node = &queue->nodes[index];
  Vec floors = both(NEVER);
  Vec keys = both(NEVER);
  if (index < queue->first_leaf) {
    const QueueNode *children = &queue->nodes[2 * index];
    floors = vec(children[0].floors[side], children[1].floors[side]);
    keys = vec(children[0].keys[side], children[1].keys[side]);
  } else {
    const QueueLeaf *leaf = leaf_at(queue, index);
    for (uint32_t slot = 0; slot < node->count; slot += 2) {
      Vec pair = load_two(&leaf->floors[side][slot]);
      floors = lowest(floors, pair);
      keys = lowest(keys, subtract(pair, load_two(&leaf->priorities[slot])));
    }
  }
  take_lowest(node, side, floors, keys);
}

INLINE void include(QueueNode *node, double least_x, double most_x, double r, double priority) {
  node->least_x = lesser(node->least_x, least_x);
  node->most_x = greater(node->most_x, most_x);
  node->least_r = lesser(node->least_r, r);
  node->most_priority = greater(node->most_priority, priority);
}

static void gather_bounds(SwarmQueue *queue, uint32_t index) {
  QueueNode *node = &queue->nodes[index];
  node->least_x = node->least_r = NEVER;
  node->most_x = node->most_priority = -NEVER;
  if (index < queue->first_leaf) {
    const QueueNode *children = &queue->nodes[2 * index];
    for (const QueueNode *child = children; child < children + 2; child++) {
      include(node, child->least_x, child->most_x, child->least_r, child->most_priority);
    }
  } else {
    const QueueLeaf *leaf = leaf_at(queue, index);
    for (uint32_t slot = 0; slot < node->count; slot++) {
      include(node, leaf->x[slot], leaf->x[slot], leaf->r[slot], leaf->priorities[slot]);
    }
  }
}

static Waiting circle_in(const QueueLeaf *leaf, uint32_t slot) {
  return (Waiting){leaf->x[slot],
                   leaf->r[slot],
                   leaf->priorities[slot],
                   {leaf->floors[ABOVE][slot], leaf->floors[BELOW][slot]},
                   leaf->indices[slot]};
}

static void put(QueueLeaf *leaf, uint32_t slot, Waiting circle) {
  leaf->x[slot] = circle.x;
  leaf->r[slot] = circle.r;
  leaf->priorities[slot] = circle.priority;
  leaf->floors[ABOVE][slot] = circle.floors[ABOVE];
  leaf->floors[BELOW][slot] = circle.floors[BELOW];
  leaf->indices[slot] = circle.index;
}

static const Waiting NOBODY = {.floors = {NEVER, NEVER}};

void queue_fill(SwarmQueue *queue, const Waiting *circles, uint32_t count) {
  queue->first_leaf = leaves_for(count);
  queue->largest_r = 0;
  memset(queue->nodes, 0, 2 * queue->first_leaf * sizeof(QueueNode));
  for (uint32_t i = 0; i < count; i++) {
    put(&queue->leaves[i / LEAF_SIZE], i % LEAF_SIZE, circles[i]);
    queue->nodes[queue->first_leaf + i / LEAF_SIZE].count++;
    queue->largest_r = greater(queue->largest_r, circles[i].r);
  }
  if (count % 2) put(&queue->leaves[count / LEAF_SIZE], count % LEAF_SIZE, NOBODY);
  for (uint32_t index = 2 * queue->first_leaf; --index;) {
    queue->nodes[index / 2].count += queue->nodes[index].count;
    gather_bounds(queue, index);
    gather_side(queue, index, ABOVE);
    gather_side(queue, index, BELOW);
  }
}

/* ---- Offers ---- */

/* Returns the leaf with the lowest key, and passes the floors down to it. */
static uint32_t find_lowest_leaf(SwarmQueue *queue, int side) {
  QueueNode *nodes = queue->nodes;
  uint32_t index = 1;
  while (index < queue->first_leaf) {
    QueueNode *children = &nodes[2 * index];
    raise_floor(&children[0], side, nodes[index].floors[side]);
    raise_floor(&children[1], side, nodes[index].floors[side]);
    index = 2 * index + (children[1].keys[side] < children[0].keys[side]);
  }
  return index;
}

/* In a very dense heap of many sizes, thousands of circles are all but tied, and proving which is lowest
 * would take an offer from each leaf. So after a few failures, a leaf that is nearly the lowest will do. */
static bool is_near_enough(const SwarmQueue *queue, int side) {
  double excess = queue->nodes[queue->declined_node].keys[side] - queue->nodes[1].keys[side];
  return queue->declines >= PATIENCE && side == queue->declined_side &&
         excess < NEAR_ENOUGH * queue->largest_r;
}

Offer queue_offer(SwarmQueue *queue) {
  QueueNode *nodes = queue->nodes;
  int side = nodes[1].keys[BELOW] < nodes[1].keys[ABOVE] ? BELOW : ABOVE;
  uint32_t index = is_near_enough(queue, side) ? queue->declined_node : find_lowest_leaf(queue, side);
  QueueLeaf *leaf = leaf_at(queue, index);
  double *floors = leaf->floors[side];
  uint32_t first = 0;
  double least_key = NEVER;
  for (uint32_t slot = 0; slot < nodes[index].count; slot++) {
    floors[slot] = greater(floors[slot], nodes[index].floors[side]);
    double key = floors[slot] - leaf->priorities[slot];
    if (key > least_key || (key == least_key && leaf->indices[slot] > leaf->indices[first])) continue;
    least_key = key;
    first = slot;
  }
  return (Offer){leaf->indices[first], side, floors[first], index, first};
}

/* ---- Raising ---- */

/* The functions that take a Raise work on two circles at once, so each of its numbers is held twice. */
typedef struct Raise {
  SwarmQueue *queue;
  int side;
  /* These describe the placed circle that is in the way. */
  Vec x, level, r;
  Vec gap, quantum, quanta_per_px;
} Raise;

static Raise raise_by(SwarmQueue *queue, int side, Circle blocker) {
  return (Raise){queue,
                 side,
                 both(blocker.x),
                 both(on_side(side, blocker.y)),
                 both(blocker.r),
                 both(queue->job->gap),
                 both(queue->quantum),
                 both(1 / queue->quantum)};
}

INLINE Vec reach_of(const Raise *raise, Vec r) { return add(add(r, raise->r), raise->gap); }

/* Returns a number below 0 for a circle that the blocker is in the way of. It is `across` away from it in
 * x. */
INLINE Vec room_at(const Raise *raise, Vec r, Vec across, Vec level) {
  Vec up = subtract(level, raise->level);
  Vec reach = reach_of(raise, r);
  return subtract(add(multiply(up, up), multiply(across, across)), multiply(reach, reach));
}

/* Returns the level at which such a circle rests on the blocker. */
INLINE Vec level_over(const Raise *raise, Vec r, Vec across) {
  Vec reach = reach_of(raise, r);
  Vec wide = scale(reach, 1 + ROUNDING);
  Vec slanted = roots(magnitudes(multiply(subtract(wide, across), add(wide, across))));
  Vec rise = choose(lanes_less(both(0), magnitudes(across)), slanted, reach);
  return add(raise->level, multiply(ceilings(multiply(rise, raise->quanta_per_px)), raise->quantum));
}

static void raise_leaf(Raise raise, uint32_t index, double level) {
  QueueNode *node = &raise.queue->nodes[index];
  QueueLeaf *leaf = leaf_at(raise.queue, index);
  double *floors = leaf->floors[raise.side];
  Vec least_floors = both(NEVER);
  Vec least_keys = both(NEVER);
  for (uint32_t slot = 0, count = node->count; slot < count; slot += 2) {
    Vec r = load_two(&leaf->r[slot]);
    Vec across = subtract(load_two(&leaf->x[slot]), raise.x);
    Vec levels = highest(load_two(&floors[slot]), both(level));
    levels = choose(lanes_less(room_at(&raise, r, across, levels), both(0)), level_over(&raise, r, across),
                    levels);
    store_two(&floors[slot], levels);
    least_floors = lowest(least_floors, levels);
    least_keys = lowest(least_keys, subtract(levels, load_two(&leaf->priorities[slot])));
  }
  take_lowest(node, raise.side, least_floors, least_keys);
}

/* The blocker bars a range of levels to each circle. That range is shortest for the smallest circle at the
 * farthest x, so a node whose floor is not below that range can be raised as a whole. */
static void raise_below(const Raise *raise, uint32_t index, double level) {
  SwarmQueue *queue = raise->queue;
  QueueNode *node = &queue->nodes[index];
  level = greater(level, node->floors[raise->side]);
  Vec beyond = vec(node->least_x - raise->x.x, raise->x.x - node->most_x);
  Vec nearest = highest(highest(beyond, swapped(beyond)), both(0));
  Vec farthest = magnitudes(lowest(beyond, swapped(beyond)));

  /* In a long run, the larger circles can wait until the smallest have gone. */
  bool is_long = node->count >= LONG_RUN;
  Vec r = both(is_long ? node->least_r : queue->largest_r);
  if (!(room_at(raise, r, nearest, highest(both(level), raise->level)).x < 0)) return;

  if (is_long && room_at(raise, r, farthest, lowest(both(level), raise->level)).x < 0) {
    raise_floor(node, raise->side, greater(level, level_over(raise, r, farthest).x));
  } else if (index < queue->first_leaf) {
    raise_below(raise, 2 * index, level);
    raise_below(raise, 2 * index + 1, level);
    gather_side(queue, index, raise->side);
  } else {
    raise_leaf(*raise, index, level);
  }
}

/* Raises all that the blocker is in the way of, starting from the leaf of an offer. The offer has passed the
 * floors down to that leaf, and to the nodes beside the way to it. */
static void raise_from(const Raise *raise, uint32_t leaf) {
  raise_leaf(*raise, leaf, raise->queue->nodes[leaf].floors[raise->side]);
  for (uint32_t index = leaf; index > 1; index /= 2) {
    raise_below(raise, index ^ 1, 0);
    gather_side(raise->queue, index / 2, raise->side);
  }
}

/* Puts the leaf's last circle in the slot. Bounds that the circle did not set need no new work. */
static void remove_circle(SwarmQueue *queue, uint32_t index, uint32_t slot) {
  QueueLeaf *leaf = leaf_at(queue, index);
  Waiting removed = circle_in(leaf, slot);
  uint32_t last = queue->nodes[index].count - 1;
  put(leaf, slot, circle_in(leaf, last));
  put(leaf, last, NOBODY);
  for (; index; index /= 2) {
    QueueNode *node = &queue->nodes[index];
    node->count--;
    bool was_smallest = removed.r == node->least_r && removed.r < queue->largest_r;
    if (was_smallest || removed.x == node->least_x || removed.x == node->most_x) gather_bounds(queue, index);
  }
}

void queue_accept(SwarmQueue *queue, Offer offer, Circle placed) {
  remove_circle(queue, offer.node, offer.slot);
  int other_side = offer.side == ABOVE ? BELOW : ABOVE;
  for (uint32_t index = offer.node; index; index /= 2) gather_side(queue, index, other_side);
  Raise raise = raise_by(queue, offer.side, placed);
  raise_from(&raise, offer.node);
  queue->declines = 0;
}

void queue_decline(SwarmQueue *queue, Offer offer, Circle blocker) {
  Raise raise = raise_by(queue, offer.side, blocker);
  QueueLeaf *leaf = leaf_at(queue, offer.node);
  double over = level_over(&raise, both(leaf->r[offer.slot]), both(leaf->x[offer.slot] - blocker.x)).x;
  /* This circle must rise, however the tests of the others round. */
  leaf->floors[offer.side][offer.slot] = greater(over, offer.level + queue->quantum);
  raise_from(&raise, offer.node);
  queue->declines++;
  queue->declined_node = offer.node;
  queue->declined_side = offer.side;
}
