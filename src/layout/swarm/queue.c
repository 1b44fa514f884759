#include "layout/swarm/queue.h"

#include <string.h>

enum {
  LEAF_SIZE = 32,
  /* A run of fewer circles than this is raised one by one. That is exact, so it saves offers that fail. */
  LONG_RUN = 512,
};

/* Circles that touch at a slant are kept this share further apart, so that any way of measuring finds them
 * apart. Those in one column touch exactly. */
#define ROUNDING 0x1p-44

static uint32_t leaves_for(uint32_t count) {
  uint32_t leaves = 1;
  while (leaves * LEAF_SIZE < count) leaves *= 2;
  return leaves;
}

SwarmQueue queue_create(Job *job, uint32_t capacity, double quantum) {
  SwarmQueue queue = {.job = job, .quantum = quantum};
  queue.circles = job_array(job, leaves_for(capacity) * LEAF_SIZE, sizeof(Waiting));
  queue.nodes = job_array(job, 2 * leaves_for(capacity), sizeof(QueueNode));
  return queue;
}

INLINE Waiting *circles_of(const SwarmQueue *queue, uint32_t leaf) {
  return &queue->circles[(leaf - queue->first_leaf) * LEAF_SIZE];
}

INLINE uint32_t leaf_of(const SwarmQueue *queue, const Waiting *circle) {
  return queue->first_leaf + (uint32_t)(circle - queue->circles) / LEAF_SIZE;
}

INLINE void raise_floor(QueueNode *node, int side, double floor) {
  node->floors[side] = greater(node->floors[side], floor);
  node->keys[side] = greater(node->keys[side], node->floors[side] - node->most_urgency);
}

/* Works out a node's floor and key on one side, from what is below it. */
static void gather_side(SwarmQueue *queue, uint32_t index, int side) {
  QueueNode *node = &queue->nodes[index];
  Vec least = both(NEVER);
  if (index < queue->first_leaf) {
    const QueueNode *children = &queue->nodes[2 * index];
    least = lowest(vec(children[0].floors[side], children[0].keys[side]),
                   vec(children[1].floors[side], children[1].keys[side]));
  } else {
    const Waiting *circles = circles_of(queue, index);
    for (uint32_t i = 0; i < node->count; i++) {
      least = lowest(least, vec(circles[i].floors[side], circles[i].floors[side] - circles[i].urgency));
    }
  }
  node->keys[side] = least.y;
  raise_floor(node, side, least.x);
}

static void include(QueueNode *node, double least_x, double most_x, double r, double urgency) {
  node->least_x = lesser(node->least_x, least_x);
  node->most_x = greater(node->most_x, most_x);
  node->least_r = lesser(node->least_r, r);
  node->most_urgency = greater(node->most_urgency, urgency);
}

/* Works out all of a node from what is below it. A leaf's count must be set. */
static void gather(SwarmQueue *queue, uint32_t index) {
  QueueNode *node = &queue->nodes[index];
  node->least_x = node->least_r = NEVER;
  node->most_x = node->most_urgency = -NEVER;
  if (index < queue->first_leaf) {
    const QueueNode *children = &queue->nodes[2 * index];
    node->count = children[0].count + children[1].count;
    for (const QueueNode *child = children; child < children + 2; child++) {
      include(node, child->least_x, child->most_x, child->least_r, child->most_urgency);
    }
  } else {
    const Waiting *circles = circles_of(queue, index);
    for (uint32_t i = 0; i < node->count; i++)
      include(node, circles[i].x, circles[i].x, circles[i].r, circles[i].urgency);
  }
  gather_side(queue, index, ABOVE);
  gather_side(queue, index, BELOW);
}

void queue_start(SwarmQueue *queue, uint32_t count) {
  queue->first_leaf = leaves_for(count);
  memset(queue->nodes, 0, 2 * queue->first_leaf * sizeof(QueueNode));
  queue->largest_r = 0;
  for (uint32_t i = 0; i < count; i++) {
    queue->nodes[queue->first_leaf + i / LEAF_SIZE].count++;
    queue->largest_r = greater(queue->largest_r, queue->circles[i].r);
  }
  for (uint32_t index = 2 * queue->first_leaf; --index;) gather(queue, index);
}

Offer queue_offer(SwarmQueue *queue) {
  QueueNode *nodes = queue->nodes;
  int side = nodes[1].keys[BELOW] < nodes[1].keys[ABOVE] ? BELOW : ABOVE;
  uint32_t index = 1;
  while (index < queue->first_leaf) {
    QueueNode *children = &nodes[2 * index];
    raise_floor(&children[0], side, nodes[index].floors[side]);
    raise_floor(&children[1], side, nodes[index].floors[side]);
    index = 2 * index + (children[1].keys[side] < children[0].keys[side]);
  }
  Waiting *circles = circles_of(queue, index);
  Waiting *first = circles;
  for (Waiting *circle = circles; circle < circles + nodes[index].count; circle++) {
    circle->floors[side] = greater(circle->floors[side], nodes[index].floors[side]);
    if (circle->floors[side] - circle->urgency < first->floors[side] - first->urgency) first = circle;
  }
  return (Offer){first, side};
}

void queue_accept(SwarmQueue *queue, Offer offer) {
  uint32_t index = leaf_of(queue, offer.circle);
  const Waiting *last = &circles_of(queue, index)[--queue->nodes[index].count];
  memmove(offer.circle, offer.circle + 1, (size_t)(last - offer.circle) * sizeof(Waiting));
  for (; index; index /= 2) gather(queue, index);
}

typedef struct Raise {
  SwarmQueue *queue;
  int side;
  /* This is the placed circle, with a level for its y. */
  Circle blocker;
  double gap, quantum, quanta_per_px;
} Raise;

static Raise raise_by(SwarmQueue *queue, int side, Circle blocker) {
  blocker.y = on_side(side, blocker.y);
  return (Raise){queue, side, blocker, queue->job->gap, queue->quantum, 1 / queue->quantum};
}

/* Returns whether the blocker is in the way of a circle at this level, that is `across` away from it in x. */
INLINE bool blocks(const Raise *raise, double r, double across, double level) {
  return square(level - raise->blocker.y) + square(across) < square(r + raise->blocker.r + raise->gap);
}

/* Returns the level at which such a circle rests on the blocker. */
INLINE double level_over(const Raise *raise, double r, double across) {
  double reach = r + raise->blocker.r + raise->gap;
  double wide = reach * (1 + ROUNDING);
  double rise = across == 0 ? reach : sqrt((wide - across) * (wide + across));
  return raise->blocker.y + ceil(rise * raise->quanta_per_px) * raise->quantum;
}

static void raise_leaf(Raise raise, uint32_t leaf, double floor) {
  Waiting *circles = circles_of(raise.queue, leaf);
  for (uint32_t i = 0, count = raise.queue->nodes[leaf].count; i < count; i++) {
    Waiting *circle = &circles[i];
    double across = circle->x - raise.blocker.x;
    if (!blocks(&raise, circle->r, across, greater(circle->floors[raise.side], floor))) continue;
    circle->floors[raise.side] = level_over(&raise, circle->r, across);
  }
}

/* The blocker bars a range of levels to each circle. That range is shortest for the smallest circle at the
 * farthest x, so a node whose floor is in that range can be raised as a whole. */
static void raise_below(const Raise *raise, uint32_t index, double floor) {
  SwarmQueue *queue = raise->queue;
  QueueNode *node = &queue->nodes[index];
  Circle blocker = raise->blocker;
  floor = greater(floor, node->floors[raise->side]);
  double nearest = greater(greater(node->least_x - blocker.x, blocker.x - node->most_x), 0);
  double farthest = greater(blocker.x - node->least_x, node->most_x - blocker.x);
  bool is_long = node->count >= LONG_RUN;
  /* In a long run, the larger circles can wait until the smallest have gone. */
  if (!blocks(raise, is_long ? node->least_r : queue->largest_r, nearest, greater(floor, blocker.y))) return;
  if (is_long && blocks(raise, node->least_r, farthest, floor)) {
    raise_floor(node, raise->side, level_over(raise, node->least_r, farthest));
    return;
  }
  if (index < queue->first_leaf) {
    raise_below(raise, 2 * index, floor);
    raise_below(raise, 2 * index + 1, floor);
  } else {
    raise_leaf(*raise, index, floor);
  }
  gather_side(queue, index, raise->side);
}

void queue_raise(SwarmQueue *queue, int side, Circle blocker) {
  Raise raise = raise_by(queue, side, blocker);
  raise_below(&raise, 1, 0);
}

void queue_decline(SwarmQueue *queue, Offer offer, Circle blocker) {
  Raise raise = raise_by(queue, offer.side, blocker);
  /* This circle must rise, however the tests of the others round. */
  double *floor = &offer.circle->floors[offer.side];
  *floor = greater(level_over(&raise, offer.circle->r, offer.circle->x - blocker.x), *floor + queue->quantum);
  for (uint32_t index = leaf_of(queue, offer.circle); index; index /= 2)
    gather_side(queue, index, offer.side);
  raise_below(&raise, 1, 0);
}
