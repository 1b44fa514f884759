/* The circle that can lie nearest to the axis is always placed next, which leaves few holes. Two things
 * temper that rule:
 *
 * - Circles go in classes of like size, from the largest down, so that small ones fill in around large ones.
 * - The most crowded x sets the height, so it can pay to let a circle there go ahead of its turn. That lowers
 *   a large, smooth swarm of one class by a twentieth, but raises some others. So one class is stacked both
 *   ways. */
#include "layout/swarm/stack.h"

#include <string.h>

/* The radii of a class are at least this share of its largest. */
#define CLASS_SHARE 0.7

/* A circle's priority, in radii, is this times the square root of the number of circles whose x is within
 * PRIORITY_REACH radii of its own. */
#define PRIORITY 0.45
#define PRIORITY_REACH 1.4

/* No level is above the sum of all the diameters and gaps. So multiples of the result need under 53 bits. */
static double quantum_for(const Circle *circles, uint32_t count, double gap) {
  double total = CAROM_MIN_LAYOUT_LENGTH;
  for (uint32_t i = 0; i < count; i++) total += 2 * circles[i].r + gap;
  int exponent;
  frexp(total, &exponent);
  return ldexp(1, exponent - 51);
}

Stacker stacker_create(Job *job, const Circle *circles, uint32_t count, carom_swarm_side side) {
  Stacker stacker = {.job = job, .count = count, .side = side, .occupancy = {.job = job}};
  stacker.queue = queue_create(job, count, quantum_for(circles, count, job->gap));
  stacker.waiting = job_array(job, count, sizeof(Waiting));
  stacker.rival = job_array(job, count, sizeof(Circle));
  stacker.clusters = clusters_create(job, count);
  return stacker;
}

void stacker_free(Stacker *stacker) { occupancy_free(&stacker->occupancy); }

static Waiting waiting_for(const Stacker *stacker, Circle circle, uint32_t index) {
  Waiting waiting = {.x = circle.x, .r = circle.r, .index = index};
  if (stacker->side == CAROM_SWARM_BOTH) return waiting;
  waiting.floors[ABOVE] = stacker->side == CAROM_SWARM_ABOVE ? circle.r : NEVER;
  waiting.floors[BELOW] = stacker->side == CAROM_SWARM_BELOW ? circle.r : NEVER;
  return waiting;
}

/* A count of random points is uncertain by its square root. So with that root, chance changes the priority of
 * neighbours by the same share of a radius, however dense they are. */
static void set_priorities(Waiting *waiting, uint32_t count, double r) {
  uint32_t first = 0;
  uint32_t end = 0;
  for (uint32_t i = 0; i < count; i++) {
    while (waiting[first].x < waiting[i].x - PRIORITY_REACH * r) first++;
    while (end < count && waiting[end].x <= waiting[i].x + PRIORITY_REACH * r) end++;
    waiting[i].priority = PRIORITY * r * sqrt(end - first);
  }
}

static void stack_class(Stacker *stacker, Circle *circles, uint32_t count) {
  SwarmQueue *queue = &stacker->queue;
  queue_fill(queue, stacker->waiting, count);
  while (count && !stacker->job->status) {
    Offer offer = queue_offer(queue);
    Circle *circle = &circles[offer.index];
    circle->y = on_side(offer.side, offer.level);
    const Circle *blocker = occupancy_blocker(&stacker->occupancy, *circle);
    if (blocker) {
      queue_decline(queue, offer, *blocker);
    } else {
      queue_accept(queue, offer, *circle);
      occupancy_add(&stacker->occupancy, *circle);
      count--;
    }
  }
}

static void centre_cluster(Circle *circles, uint32_t count, double quantum) {
  double top = NEVER;
  double bottom = -NEVER;
  for (uint32_t i = 0; i < count; i++) {
    top = lesser(top, circles[i].y - circles[i].r);
    bottom = greater(bottom, circles[i].y + circles[i].r);
  }
  double middle = floor((top + bottom) / 2 / quantum + 0.5) * quantum;
  for (uint32_t i = 0; i < count; i++) circles[i].y -= middle;
}

/* A column of ten would otherwise have one on the axis, five above and four below, and so need the band of a
 * column of eleven. */
static void centre_clusters(Stacker *stacker, Circle *circles) {
  const uint32_t *starts = stacker->clusters.starts;
  for (uint32_t i = 0; i < stacker->clusters.count; i++) {
    centre_cluster(&circles[starts[i]], starts[i + 1] - starts[i], stacker->queue.quantum);
  }
}

/* Returns the number of classes. */
static uint32_t stack_classes(Stacker *stacker, Circle *circles, bool uses_priority) {
  double half_gap = stacker->job->gap / 2;
  occupancy_clear(&stacker->occupancy);
  /* The circles that reach at least this far, with half of the gap, have been stacked. */
  double done = NEVER;
  uint32_t classes = 0;
  for (uint32_t left = stacker->count; left && !stacker->job->status; classes++) {
    double largest = 0;
    for (uint32_t i = 0; i < stacker->count; i++) {
      if (circles[i].r + half_gap < done) largest = greater(largest, circles[i].r + half_gap);
    }
    uint32_t count = 0;
    for (uint32_t i = 0; i < stacker->count; i++) {
      if (!between(circles[i].r + half_gap, CLASS_SHARE * largest, largest)) continue;
      stacker->waiting[count++] = waiting_for(stacker, circles[i], i);
    }
    if (uses_priority) set_priorities(stacker->waiting, count, largest);
    stack_class(stacker, circles, count);
    done = CLASS_SHARE * largest;
    left -= count;
  }
  if (stacker->side == CAROM_SWARM_BOTH && !stacker->job->status) centre_clusters(stacker, circles);
  return classes;
}

void stack_circles(Stacker *stacker, Circle *circles) {
  uint32_t count = stacker->count;
  Circle *rival = memcpy(stacker->rival, circles, count * sizeof *circles);
  clusters_find(&stacker->clusters, circles, count, stacker->job->gap);
  if (stack_classes(stacker, circles, false) > 1) return;
  stack_classes(stacker, rival, true);
  if (swarm_height(rival, count, stacker->side) < swarm_height(circles, count, stacker->side)) {
    memcpy(circles, rival, count * sizeof *circles);
  }
}

double swarm_height(const Circle *circles, uint32_t count, carom_swarm_side side) {
  double reach = 0;
  for (uint32_t i = 0; i < count; i++) reach = greater(reach, fabs(circles[i].y) + circles[i].r);
  return side == CAROM_SWARM_BOTH ? 2 * reach : reach;
}
