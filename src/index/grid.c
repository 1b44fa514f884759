#include "index/cells.h"

/* px. Smaller circles are indexed as this size, which keeps fixed-point coordinates within a double. */
#define SMALLEST 0x1p-11
/* px. Only a runaway's bound is larger. */
#define LARGEST 0x1p40

enum {
  LEVEL_BITS = 24, /* a float's bits grow by 2^24 as it grows fourfold */
  SAMPLES = 64,
  MAX_STRAYS = 1024,
};

/* The most cells, with the end marks, that `count` items take however they fall into levels. */
static uint32_t cells_for(uint32_t count) { return 3 * count + MAX_LEVELS * (MIN_CELLS + 2); }

bool grid_resize(Grid *grid, uint32_t count) {
  if (count >= grid->capacity) {
    uint32_t capacity = next_capacity(grid->capacity, count + 1);
    uint32_t padded = capacity + LANES;
    void *columns[] = {&grid->x, &grid->y, &grid->r, &grid->items, &grid->places};
    for (size_t i = 0; i < sizeof columns / sizeof *columns; i++) {
      if (!block_resize(columns[i], padded, sizeof(uint32_t))) return false;
    }
    if (!block_resize(&grid->bounds, capacity, sizeof(Circle)) ||
        !block_resize(&grid->level_of, capacity, 1) ||
        !block_resize(&grid->cells, cells_for(capacity), sizeof(uint32_t)) ||
        !block_resize(&grid->strays, capacity < MAX_STRAYS ? capacity : MAX_STRAYS, sizeof(uint32_t)) ||
        !block_resize(&grid->found, padded + BATCH, sizeof(uint32_t)) ||
        !block_resize(&grid->finders, padded + BATCH, sizeof(uint32_t))) {
      return false;
    }
    grid->capacity = capacity;
  }
  grid->count = count;
  return true;
}

void grid_free(Grid *grid) {
  void *blocks[] = {grid->bounds,   grid->x,     grid->y,      grid->r,     grid->items,  grid->places,
                    grid->level_of, grid->cells, grid->strays, grid->found, grid->finders};
  for (size_t i = 0; i < sizeof blocks / sizeof *blocks; i++) free(blocks[i]);
}

/* Grows as the logarithm of the radius does. */
INLINE uint32_t size_bits(double r) {
  float size = (float)confine(both(r), both(SMALLEST), both(LARGEST)).x;
  uint32_t bits;
  memcpy(&bits, &size, sizeof bits);
  return bits;
}

/* The size at which level 0 starts, chosen so that the typical size lies well inside one level. */
static uint32_t first_size(const Grid *grid) {
  uint64_t sum = size_bits(SMALLEST);
  uint32_t samples = 0;
  for (uint32_t item = 0; item < grid->count; item += grid->count / SAMPLES + 1) {
    if (grid->bounds[item].r < 0) continue;
    sum = (samples++ ? sum : 0) + size_bits(grid->bounds[item].r);
  }
  const uint32_t span = 1U << LEVEL_BITS;
  uint32_t border = (uint32_t)(sum / (samples ? samples : 1)) + span * 3 / 8;
  return size_bits(SMALLEST) - span + (border - size_bits(SMALLEST)) % span;
}

/* MAX_LEVELS for an absent item. */
INLINE uint32_t level_for(double r, uint32_t first) {
  return r >= 0 ? (size_bits(r) - first) >> LEVEL_BITS : MAX_LEVELS;
}

/* Gives each item a level, and each level its share of the places and the cells. */
static void plan_levels(Grid *grid) {
  uint32_t counts[MAX_LEVELS + 1] = {0};
  uint32_t widest[MAX_LEVELS + 1] = {0};
  uint32_t first = first_size(grid);
  const Circle *bounds = grid->bounds;
  uint8_t *level_of = grid->level_of;
  /* Items come in long runs of one level, each of which is tallied in registers. */
  for (uint32_t item = 0, count = grid->count; item < count;) {
    uint32_t level = level_for(bounds[item].r, first);
    uint32_t start = item;
    uint32_t largest = widest[level];
    do {
      if (size_bits(bounds[item].r) > largest) largest = size_bits(bounds[item].r);
      level_of[item++] = (uint8_t)level;
    } while (item < count && level_for(bounds[item].r, first) == level);
    counts[level] += item - start;
    widest[level] = largest;
  }

  uint32_t place = 0;
  uint32_t *cells = grid->cells;
  grid->used_levels = 0;
  for (uint32_t i = 0; i < MAX_LEVELS; i++) {
    if (!counts[i]) continue;
    float radius;
    widest[i]++; /* the float was rounded to nearest: take the next one up */
    memcpy(&radius, &widest[i], sizeof radius);
    uint32_t cell_count = MIN_CELLS;
    while (2 * cell_count < 3 * counts[i]) cell_count *= 2;
    grid->levels[i] = (Level){.scale = WIDEST_UNITS / (double)radius,
                              .widest = CELL / 2.0,
                              .begin = place,
                              .end = place + counts[i],
                              .starts = cells,
                              .cell_mask = cell_count - 1,
                              .row_shift = 32 - (uint32_t)__builtin_ctz(cell_count)};
    grid->used_levels |= 1U << i;
    place += counts[i];
    cells += cell_count + 1;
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

void grid_move(Grid *grid, uint32_t item, Circle bound) {
  grid->bounds[item] = bound;
  uint32_t place = grid->places[item];
  if (place == NONE) return;

  /* After a short move it keeps its place, with a radius that takes in the new bound. */
  Level *level = &grid->levels[grid->level_of[item]];
  Probe probe = probe_of(level, bound);
  double needed =
      probe.r + length((Vec){(int32_t)(probe.x - grid->x[place]), (int32_t)(probe.y - grid->y[place])});
  if (needed <= CELL) {
    grid->r[place] = (float)needed;
    if (needed > level->widest) level->widest = needed;
    return;
  }

  /* Searching s strays costs s, and sorting costs n for each s of them: the two balance near sqrt(n). */
  if (grid->stray_count == MAX_STRAYS || grid->stray_count * grid->stray_count > 4 * grid->count) {
    grid_build(grid);
    return;
  }
  grid->r[place] = NAN;
  grid->places[item] = NONE;
  grid->strays[grid->stray_count++] = item;
}
