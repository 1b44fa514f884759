#include "index/cells.h"

/* Places are sifted this many at a time. */
enum { SIFTED = 128 };

/* The grid's arrays, held by value so that writing an answer cannot be taken to change them. */
typedef struct Scanner {
  const uint32_t *x, *y, *items;
  const float *r;
  uint32_t *found, *finders;
} Scanner;

INLINE Scanner scanner_of(const Grid *grid) {
  return (Scanner){grid->x, grid->y, grid->items, grid->r, grid->found, grid->finders};
}

INLINE Probe probe_at(const Scanner *scanner, uint32_t place) {
  return (Probe){scanner->x[place], scanner->y[place], scanner->r[place]};
}

/* Adds the items at a run of places that the probe reaches to the `count` found so far, and gives the new
 * count. Most runs are one round of the loop, even empty ones, so there is no branch to mispredict. */
INLINE uint32_t scan(const Scanner *scanner, Probe probe, uint32_t finder, uint32_t place, uint32_t end,
                     uint32_t count) {
  do {
    uint32_t left = end - place;
    uint32_t in_run = (1U << (left < LANES ? left : LANES)) - 1;
    uint32_t near = lanes_near(probe, &scanner->x[place], &scanner->y[place], &scanner->r[place]);
    lanes_fill(&scanner->finders[count], finder);
    count += lanes_pack(&scanner->found[count], &scanner->items[place], near & in_run);
    place += LANES;
  } while (place < end);
  return count;
}

/* From a place in or before a cell, through `cells` cells from that one on, round the table's end. */
INLINE uint32_t scan_cells(const Scanner *scanner, const Level *level, Probe probe, uint32_t finder,
                           uint32_t place, uint32_t cell, uint32_t cells, uint32_t count) {
  uint32_t end_cell = cell + cells;
  if (__builtin_expect(end_cell > level->cell_mask + 1, 0)) {
    count = scan(scanner, probe, finder, place, level->end, count);
    place = level->begin;
    end_cell &= level->cell_mask;
  }
  return scan(scanner, probe, finder, place, level->starts[end_cell], count);
}

static uint32_t search_level(const Grid *grid, const Level *searched, Circle circle, uint32_t finder,
                             uint32_t count) {
  const Scanner scanner = scanner_of(grid);
  const Level level = *searched;
  Probe probe = probe_of(&level, circle);
  double reach = probe.r + level.widest + 1;
  double span = 2 * reach / CELL + 2;
  /* Golden-ratio offsets keep the rows of a window apart only while it takes under a quarter of the table. */
  if (!(4 * span * (span + 1) < level.cell_mask)) {
    return scan(&scanner, probe, finder, level.begin, level.end, count);
  }

  uint32_t width = 2 * low_bits(reach - 0.5 + ROUNDER);
  uint32_t left = probe.x - width / 2;
  uint32_t top = probe.y - width / 2;
  uint32_t columns = (left % CELL + width) / CELL + 1;
  uint32_t rows = (top % CELL + width) / CELL + 1;
  for (uint32_t row = 0; row < rows; row++) {
    uint32_t cell = cell_of(&level, left, top + row * CELL);
    count = scan_cells(&scanner, &level, probe, finder, level.starts[cell], cell, columns, count);
  }
  return count;
}

Found grid_query(Grid *grid, Circle circle) {
  uint32_t count = 0;
  for (uint32_t levels = grid->used_levels; levels;) {
    count = search_level(grid, &grid->levels[take_level(&levels)], circle, NONE, count);
  }
  for (uint32_t i = 0; i < grid->stray_count; i++) {
    Circle stray = grid->bounds[grid->strays[i]];
    Vec offset = subtract(centre(stray), centre(circle));
    grid->found[count] = grid->strays[i];
    count += dot(offset, offset) <= square((stray.r + circle.r) * FILTER_PADDING);
  }
  return (Found){grid->found, count};
}

uint32_t grid_prefetch(const Grid *grid, const uint32_t *items, uint32_t count) {
  uint32_t sum = 0;
  uint32_t places[3 * MOST_PREFETCHED];
  uint32_t place_count = 0;
  for (uint32_t i = 0; i < count; i++) {
    Circle bound = grid->bounds[items[i]];
    if (bound.r < 0) continue;
    const Level *level = &grid->levels[grid->level_of[items[i]]];
    Probe probe = probe_of(level, bound);
    places[place_count++] = level->starts[cell_of(level, probe.x - CELL, probe.y - CELL)];
    places[place_count++] = level->starts[cell_of(level, probe.x - CELL, probe.y)];
    places[place_count++] = level->starts[cell_of(level, probe.x - CELL, probe.y + CELL)];
    sum += grid->places[items[i]];
  }
  for (const uint32_t *place = places; place < places + place_count; place++)
    sum += grid->x[*place] + grid->y[*place] + peek(&grid->r[*place]) + grid->items[*place];
  return sum;
}

/* Each item looks at the rest of its cell, the next cell, and the three below: every pair is seen once. */
INLINE uint32_t scan_ahead(const Scanner *scanner, const Level *level, uint32_t place, uint32_t count) {
  Probe probe = probe_at(scanner, place);
  uint32_t item = scanner->items[place];
  uint32_t own = cell_of(level, probe.x, probe.y);
  uint32_t below = cell_below_left(level, own);
  count = scan_cells(scanner, level, probe, item, place + 1, own, 2, count);
  return scan_cells(scanner, level, probe, item, level->starts[below], below, 3, count);
}

/* Lists the places from `first` up to `end` at which scan_ahead may find something, and returns their number.
 * It costs half as much as scan_ahead, since it writes no pairs and has no inner loop. */
OUT_OF_LINE uint32_t sift(const Grid *grid, const Level *searched, uint32_t first, uint32_t end,
                          uint32_t *places) {
  const Scanner scanner = scanner_of(grid);
  const Level level = *searched;
  uint32_t *next = places;
  for (uint32_t place = first; place < end; place++) {
    Probe probe = probe_at(&scanner, place);
    uint32_t own = cell_of(&level, probe.x, probe.y);
    const uint32_t *below = &level.starts[cell_below_left(&level, own)];
    uint32_t near = lanes_near(probe, &scanner.x[place + 1], &scanner.y[place + 1], &scanner.r[place + 1]) |
                    lanes_near(probe, &scanner.x[*below], &scanner.y[*below], &scanner.r[*below]);
    bool is_long = (level.starts[own + 2] - place > LANES + 1) | (below[3] - below[0] > LANES);
    *next = place;
    next += (near != 0) | is_long;
  }
  return (uint32_t)(next - places);
}

static bool pairs_within(const Grid *grid, const Level *searched, PairVisitor *visit, void *context) {
  const Scanner scanner = scanner_of(grid);
  const Level level = *searched;
  uint32_t places[SIFTED];
  uint32_t count = 0;
  /* Sifting pays only while most items find nothing. */
  bool is_sparse = false;
  for (uint32_t first = level.begin; first < level.end; first += SIFTED) {
    uint32_t end = first + run_length(first, level.end, SIFTED);
    uint32_t place_count = is_sparse ? sift(grid, searched, first, end, places) : end - first;
    uint32_t visited = 0;
    uint32_t count_before = count;
    for (uint32_t i = 0; i < place_count; i++) {
      count = scan_ahead(&scanner, &level, is_sparse ? places[i] : first + i, count);
      if (count < BATCH) continue;
      if (!visit(context, scanner.finders, scanner.found, count)) return false;
      visited += count;
      count = 0;
    }
    is_sparse = visited + count - count_before < SIFTED / 3;
  }
  return visit(context, scanner.finders, scanner.found, count);
}

/* The items of one level each search the other: whichever way round is less work. */
static bool pairs_between(const Grid *grid, const Level *small, const Level *large, PairVisitor *visit,
                          void *context) {
  double smalls = small->end - small->begin;
  double cells_covered = lesser(square(small->scale / large->scale + 2), smalls);
  bool from_large = (large->end - large->begin) * (1 + cells_covered / 16) < smalls;
  const Level *from = from_large ? large : small;
  for (uint32_t place = from->begin; place < from->end; place++) {
    uint32_t item = grid->items[place];
    uint32_t count = search_level(grid, from_large ? small : large, grid->bounds[item], item, 0);
    if (count && !visit(context, grid->finders, grid->found, count)) return false;
  }
  return true;
}

bool grid_pairs(Grid *grid, PairVisitor *visit, void *context) {
  for (uint32_t levels = grid->used_levels; levels;) {
    const Level *level = &grid->levels[take_level(&levels)];
    if (!pairs_within(grid, level, visit, context)) return false;
    for (uint32_t larger = levels; larger;) {
      if (!pairs_between(grid, level, &grid->levels[take_level(&larger)], visit, context)) return false;
    }
  }
  return true;
}
