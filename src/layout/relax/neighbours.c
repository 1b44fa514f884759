#include "layout/relax/neighbours.h"

enum {
  /* Circles that hardly overlap make a few pairs each. Only a heap of them can pass this limit. */
  BASE_PAIRS = 20000,
  PAIRS_PER_CIRCLE = 64,
  /* A circle near more walls than this lists only the nearest in each of this many directions. */
  SECTORS = 32,
  WORK_OF_LISTING = 25,
  WORK_OF_PAIR = 2,
  WORK_OF_WALL = 5,
};

/* The margin of a typical circle is this share of its radius. */
#define MARGIN 0.3
/* A point gets the margin of a circle with this share of the typical radius. */
#define POINT_SIZE 0.01

/* In the grid's units, the circles span no more than this. */
#define GRID_EXTENT 0x1p30

Neighbours neighbours_create(Job *job, uint32_t capacity) {
  Neighbours neighbours = {.job = job};
  neighbours.listed = job_array(job, capacity, sizeof(Circle));
  neighbours.wall_free = job_array(job, capacity, sizeof(Circle));
  return neighbours;
}

void neighbours_free(Neighbours *neighbours) {
  free(neighbours->pairs.items);
  free(neighbours->walls.items);
  grid_free(&neighbours->grid);
}

static bool lists_hold(const Neighbours *neighbours, const Vec *centres, const double *radii) {
  double half_gap = neighbours->job->gap / 2;
  for (uint32_t i = 0; i < neighbours->count; i++) {
    double margin = neighbours->listed[i].r - radii[i] - half_gap;
    Vec moved = subtract(centres[i], centre(neighbours->listed[i]));
    if (dot(moved, moved) > margin * fabs(margin)) return false;
  }
  return true;
}

/* Small circles are shoved along by larger ones, so their margins are wider for their size. */
static void add_margins(Neighbours *neighbours, const Vec *centres, const double *radii) {
  double half_gap = neighbours->job->gap / 2;
  double typical = 0;
  for (uint32_t i = 0; i < neighbours->count; i++) typical += fabs(radii[i]) + half_gap;
  typical /= neighbours->count;
  for (uint32_t i = 0; i < neighbours->count; i++) {
    double r = fabs(radii[i]) + half_gap;
    neighbours->listed[i] =
        circle_at(centres[i], r + MARGIN * sqrt((r > 0 ? r : POINT_SIZE * typical) * typical));
  }
}

static bool add_pairs(void *context, const uint32_t *a, const uint32_t *b, uint32_t count) {
  Neighbours *neighbours = context;
  neighbours->job->work += WORK_OF_PAIR * count;
  uint32_t total = neighbours->pairs.count + count;
  neighbours->overflowed = total > BASE_PAIRS + PAIRS_PER_CIRCLE * neighbours->count;
  if (neighbours->overflowed || !job_allocated(neighbours->job, ARRAY_RESERVE(neighbours->pairs, total)))
    return false;
  for (uint32_t i = 0; i < count; i++)
    neighbours->pairs.items[neighbours->pairs.count++] = (NearPair){a[i], b[i]};
  return true;
}

/* The grid is made for pixels, so it is given the circles at a scale at which the smallest is about one. */
static void list_pairs(Neighbours *neighbours) {
  Box box = EMPTY_BOX;
  double smallest = NEVER;
  double largest = 0;
  for (uint32_t i = 0; i < neighbours->count; i++) {
    box = box_including(box, centre(neighbours->listed[i]));
    smallest = lesser(smallest, neighbours->listed[i].r);
    largest = greater(largest, neighbours->listed[i].r);
  }
  double unit = greater(smallest, (box_size(box) + largest) / GRID_EXTENT);

  Grid *grid = &neighbours->grid;
  if (!(unit > 0) || !job_allocated(neighbours->job, grid_resize(grid, neighbours->count))) return;
  for (uint32_t i = 0; i < neighbours->count; i++) {
    Circle listed = neighbours->listed[i];
    grid->bounds[i] = circle_at(scale(subtract(centre(listed), box.low), 1 / unit), listed.r / unit);
  }
  grid_build(grid);
  grid_pairs(grid, add_pairs, neighbours);
}

/* Numbers the directions round a diamond, which needs no trigonometry. */
static uint32_t sector_of(Vec way) {
  double slope = way.y / (fabs(way.x) + fabs(way.y));
  double quarters = way.x < 0 ? 3 - slope : 1 + slope;
  return (uint32_t)(quarters * SECTORS / 4) % SECTORS;
}

static void add_wall(Neighbours *neighbours, const Segment *wall, uint32_t circle) {
  Vec span = subtract(wall->to, wall->from);
  NearWall near = {wall->from, span, 1 / dot(span, span), circle};
  job_allocated(neighbours->job, ARRAY_PUSH(neighbours->walls, near));
}

static void list_walls_of(Neighbours *neighbours, uint32_t circle) {
  Job *job = neighbours->job;
  Vec at = centre(neighbours->listed[circle]);
  double reach = neighbours->listed[circle].r;
  Circle *wall_free = &neighbours->wall_free[circle];
  if (distance(at, centre(*wall_free)) + reach <= wall_free->r) return;
  *wall_free = circle_at(at, region_depth_inside(&job->region, at, &job->work));
  if (reach <= wall_free->r) return;

  const Segment *nearest[SECTORS] = {0};
  double distances[SECTORS];
  uint32_t first = neighbours->walls.count;
  uint32_t found = 0;
  TreeSearch search = tree_search(&job->region.outline->walls, box_of_point(at), reach);
  for (const Segment *wall; (wall = tree_next(&search));) {
    Nearest near = segment_nearest(wall, at);
    if (!(near.distance <= reach)) continue;
    if (found++ < SECTORS) add_wall(neighbours, wall, circle);
    uint32_t sector = sector_of(near.normal);
    if (nearest[sector] && distances[sector] <= near.distance) continue;
    nearest[sector] = wall;
    distances[sector] = near.distance;
  }
  job->work += WORK_OF_WALL * (double)search.tested;
  if (found <= SECTORS) return;

  neighbours->is_thinned = true;
  neighbours->walls.count = first;
  for (int sector = 0; sector < SECTORS; sector++) {
    if (nearest[sector]) add_wall(neighbours, nearest[sector], circle);
  }
}

void neighbours_update(Neighbours *neighbours, const Vec *centres, const double *radii, uint32_t count) {
  if (neighbours->count == count && lists_hold(neighbours, centres, radii)) return;
  Job *job = neighbours->job;
  job->work += WORK_OF_LISTING * count;
  neighbours->count = count;
  neighbours->pairs.count = neighbours->walls.count = 0;
  neighbours->overflowed = neighbours->is_thinned = false;
  add_margins(neighbours, centres, radii);
  list_pairs(neighbours);
  if (!job->region.outline) return;
  for (uint32_t i = 0; i < count; i++) list_walls_of(neighbours, i);
}
