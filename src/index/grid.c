#include "index/cells.h"

#include <string.h>

/* As sizes: 2^-11 px, below which circles are indexed alike, so that fixed-point coordinates fit in a
 * double; and 2^40 px, which only a runaway's bound passes. */
enum { SMALLEST = (1023 - 11) << 20, LARGEST = (1023 + 40) << 20 };

enum {
  LEVEL_BITS = 21, /* a size grows by 2^21 as its radius grows fourfold */
  LEVEL_SPAN = 1 << LEVEL_BITS,
  SAMPLES = 64,
  MAX_STRAYS = 1024,
  END_MARKS = 3,
};

#define GOLDEN_RATIO 0.618033988749895

/* The most cells, with the end marks, that `count` items take however they fall into levels. */
static uint32_t cells_for(uint32_t count) { return 3 * count + MAX_LEVELS * (MIN_CELLS + 1 + END_MARKS); }

static bool reserve_items(Grid *grid, uint32_t capacity) {
  uint32_t padded = capacity + LANES;
  uint32_t strays = capacity < MAX_STRAYS ? capacity : MAX_STRAYS;
  return block_resize(&grid->x, padded, sizeof *grid->x) && block_resize(&grid->y, padded, sizeof *grid->y) &&
         block_resize(&grid->r, padded, sizeof *grid->r) &&
         block_resize(&grid->items, padded, sizeof *grid->items) &&
         block_resize(&grid->places, padded, sizeof *grid->places) &&
         block_resize(&grid->bounds, capacity, sizeof *grid->bounds) &&
         block_resize(&grid->level_of, capacity, sizeof *grid->level_of) &&
         block_resize(&grid->cells, cells_for(capacity), sizeof *grid->cells) &&
         block_resize(&grid->strays, strays, sizeof *grid->strays) &&
         block_resize(&grid->found, padded + BATCH, sizeof *grid->found) &&
         block_resize(&grid->finders, padded + BATCH, sizeof *grid->finders);
}

bool grid_resize(Grid *grid, uint32_t count) {
  if (count >= grid->capacity) {
    uint32_t capacity = next_capacity(grid->capacity, count + 1);
    if (!reserve_items(grid, capacity)) return false;
    grid->capacity = capacity;
  }
  grid->count = count;
  return true;
}

void grid_free(Grid *grid) {
  free(grid->bounds);
  free(grid->x);
  free(grid->y);
  free(grid->r);
  free(grid->items);
  free(grid->places);
  free(grid->level_of);
  free(grid->cells);
  free(grid->strays);
  free(grid->found);
  free(grid->finders);
}

/* A radius's size is its high 32 bits, which grow as its logarithm does. An absent item's is negative. */
INLINE int32_t size_bits(const Circle *bound) {
  int64_t bits;
  memcpy(&bits, &bound->r, sizeof bits);
  return (int32_t)(bits >> 32);
}

INLINE int32_t confine_size(int32_t size) {
  return size < SMALLEST ? SMALLEST : size < LARGEST ? size : LARGEST;
}

/* The size at which level 0 starts, chosen so that the typical size lies well inside one level. */
static int32_t first_size(const Grid *grid) {
  int64_t sum = 0; /* of how far they are above the smallest */
  int32_t samples = 0;
  for (uint32_t item = 0; item < grid->count; item += grid->count / SAMPLES + 1) {
    sum += confine_size(size_bits(&grid->bounds[item])) - SMALLEST;
    samples += size_bits(&grid->bounds[item]) >= 0;
  }
  int32_t border = (int32_t)(sum / (samples ? samples : 1)) + LEVEL_SPAN * 3 / 8;
  return SMALLEST - LEVEL_SPAN + border % LEVEL_SPAN;
}

/* Gives each item a level, and each level its share of the places and the cells. */
static void plan_levels(Grid *grid) {
  uint32_t counts[MAX_LEVELS + 1] = {0};
  int32_t widest[MAX_LEVELS + 1] = {0};
  int32_t first = first_size(grid);
  const Circle *bounds = grid->bounds;
  /* Items come in long runs of one level, each of which is tallied in registers. */
  for (uint32_t item = 0, count = grid->count; item < count;) {
    uint32_t start = item;
    int32_t size = size_bits(&bounds[item]);
    int32_t level = size < 0 ? MAX_LEVELS : (confine_size(size) - first) >> LEVEL_BITS;
    int32_t largest = widest[level];
    uint32_t lowest_size = (uint32_t)(size < 0 ? size : first + level * LEVEL_SPAN);
    do {
      if (size > largest) largest = size;
    } while (++item < count && (uint32_t)(size = size_bits(&bounds[item])) - lowest_size < LEVEL_SPAN);
    memset(&grid->level_of[start], level, item - start);
    counts[level] += item - start;
    widest[level] = largest;
  }

  uint32_t place = 0;
  uint32_t *cells = grid->cells;
  grid->used_levels = 0;
  for (uint32_t i = 0; i < MAX_LEVELS; i++) {
    if (!counts[i]) continue;
    int64_t bits = (int64_t)(confine_size(widest[i]) + 1) << 32; /* rounded up */
    double radius;
    memcpy(&radius, &bits, sizeof radius);
    uint32_t cell_count = MIN_CELLS;
    while (2 * cell_count < 3 * counts[i]) cell_count *= 2;
    grid->levels[i] = (Level){.scale = WIDEST_UNITS / radius,
                              .widest = CELL / 2.0,
                              .begin = place,
                              .end = place + counts[i],
                              .starts = cells,
                              .cell_mask = cell_count - 1,
                              .row_step = (uint32_t)(cell_count * GOLDEN_RATIO + 0.5)};
    grid->used_levels |= 1U << i;
    place += counts[i];
    cells += cell_count + END_MARKS;
  }
  memset(grid->cells, 0, (size_t)(cells - grid->cells) * sizeof *cells);
  for (uint32_t i = place; i < place + LANES; i++) {
    grid->x[i] = grid->y[i] = grid->items[i] = 0;
    grid->r[i] = NAN;
  }
}

/* A counting sort. `places` holds each item's cell until its place is known. */
static void sort_level(Grid *grid, uint32_t index) {
  const Level level = grid->levels[index];
  const Grid arrays = *grid;
  for (uint32_t item = 0; item < arrays.count; item++) {
    if (arrays.level_of[item] != index) continue;
    Probe probe = probe_of(&level, arrays.bounds[item]);
    uint32_t cell = cell_of(&level, probe.x, probe.y);
    arrays.places[item] = cell;
    level.starts[cell]++;
  }
  uint32_t end = level.begin;
  for (uint32_t cell = 0; cell <= level.cell_mask; cell += LANES)
    end = lanes_accumulate(&level.starts[cell], end);
  level.starts[level.cell_mask + 1] = end;
  level.starts[level.cell_mask + 2] = level.starts[level.cell_mask + 3] = INT32_MAX;

  for (uint32_t item = arrays.count; item-- > 0;) {
    if (arrays.level_of[item] != index) continue;
    Probe probe = probe_of(&level, arrays.bounds[item]);
    uint32_t place = --level.starts[arrays.places[item]];
    arrays.places[item] = place;
    arrays.x[place] = probe.x;
    arrays.y[place] = probe.y;
    arrays.r[place] = probe.r;
    arrays.items[place] = item;
  }
}

void grid_build(Grid *grid) {
  grid->stray_count = 0;
  plan_levels(grid);
  for (uint32_t levels = grid->used_levels; levels;) sort_level(grid, take_level(&levels));
}

/* Searching s strays costs s, and sorting costs n for each s of them: the two balance near sqrt(n). */
static bool add_stray(Grid *grid, uint32_t item) {
  if (grid->stray_count == MAX_STRAYS || grid->stray_count * grid->stray_count > 4 * grid->count)
    return false;
  grid->places[item] = NONE;
  grid->strays[grid->stray_count++] = item;
  return true;
}

bool grid_try_move(Grid *grid, uint32_t item, Circle bound) {
  grid->bounds[item] = bound;
  uint32_t place = grid->places[item];
  if (place == NONE) return true;

  /* After a short move it keeps its place, with a radius that takes in the new bound. */
  Level *level = &grid->levels[grid->level_of[item]];
  Probe probe = probe_of(level, bound);
  double needed =
      probe.r + length((Vec){(int32_t)(probe.x - grid->x[place]), (int32_t)(probe.y - grid->y[place])});
  if (needed <= CELL) {
    grid->r[place] = (float)needed;
    if (needed > level->widest) level->widest = needed;
    return true;
  }
  grid->r[place] = NAN;
  return add_stray(grid, item);
}

void grid_move(Grid *grid, uint32_t item, Circle bound) {
  if (!grid_try_move(grid, item, bound)) grid_build(grid);
}

bool grid_try_append(Grid *grid, Circle bound) {
  if (grid->count + 1 >= grid->capacity) return false;
  grid->bounds[grid->count] = bound;
  return add_stray(grid, grid->count++);
}

void grid_drop_last(Grid *grid) {
  uint32_t item = --grid->count;
  if (grid->places[item] != NONE) {
    grid->r[grid->places[item]] = NAN;
    return;
  }
  uint32_t *stray = grid->strays;
  while (*stray != item) stray++;
  *stray = grid->strays[--grid->stray_count];
}

uint32_t grid_cell_population(const Grid *grid, uint32_t item) {
  const Level *level = &grid->levels[grid->level_of[item]];
  uint32_t place = grid->places[item];
  uint32_t cell = cell_of(level, grid->x[place], grid->y[place]);
  return level->starts[cell + 1] - level->starts[cell];
}
