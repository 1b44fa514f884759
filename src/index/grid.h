/* The grid is the spatial index that finds which circles are near each other. It is a hierarchical hash grid,
 * with a level of cells for each size of circle, and it is stored as flat arrays sorted by cell. An "item" is
 * the caller's index for a circle, and its "place" is its index in the sorted arrays.
 *
 * Results are conservative. They list every circle that reaches the query circle, and a few that just miss
 * it, with no duplicates. The caller then makes the exact test in doubles. */
#pragma once

#include "base/array.h"
#include "base/vec.h"

/* An item with this bound is left out of the grid. */
#define ABSENT ((Circle){0, 0, -1})

enum { MAX_LEVELS = 32 };

/* A level holds circles whose radii are within a factor of 4 of each other. */
typedef struct Level {
  double scale; /* fixed-point units per px */
  /* No radius in the level is larger than this, in fixed-point units. */
  double widest;
  /* The level takes up this range of the sorted arrays. */
  uint32_t begin, end;
  /* These are the places at which each cell begins, followed by the place at which the last one ends. Two
   * huge numbers come after that, so that a run of cells which wraps round the table seems long. */
  uint32_t *starts;
  /* The number of cells is a power of two, and this is that number minus 1. */
  uint32_t cell_mask;
  /* This is the offset from a cell to the one below it. It wraps round the end of the table. */
  uint32_t row_step;
} Level;

typedef struct Grid {
  /* The caller writes each item's bounding circle here before it calls grid_build. */
  Circle *bounds;
  uint32_t count, capacity;

  /* These are the sorted arrays, indexed by place. When an item leaves its place, the radius there is NaN. */
  uint32_t *x, *y, *items;
  float *r;

  /* This gives each item's place, or NONE. */
  uint32_t *places;
  /* This gives each item's level. */
  uint8_t *level_of;
  /* This stores the `starts` of all the levels. */
  uint32_t *cells;
  /* A "stray" is an item that has moved too far from its place. Strays are searched one by one. */
  uint32_t *strays;
  uint32_t stray_count;

  /* Searches write their results here. In a search for pairs, finders[i] is paired with found[i]. */
  uint32_t *found, *finders;

  Level levels[MAX_LEVELS];
  /* Bit i is set if level i has items. */
  uint32_t used_levels;
} Grid;

/* Sets the number of items. Returns false if memory runs out. No other function of the grid allocates. */
bool grid_resize(Grid *grid, uint32_t count);
void grid_free(Grid *grid);

void grid_build(Grid *grid);

/* Gives an item a new bound. The item must not be ABSENT. */
void grid_move(Grid *grid, uint32_t item, Circle bound);

/* These give an item a new bound, or add an item at the end, without building the grid again. If they return
 * false, the grid must be resized and built before its next use. */
bool grid_try_move(Grid *grid, uint32_t item, Circle bound);
bool grid_try_append(Grid *grid, Circle bound);

/* Removes the last item, which must not be ABSENT. */
void grid_drop_last(Grid *grid);

/* Returns the number of items in an item's cell. The item must not be ABSENT, and must not have moved since
 * the grid was built. */
uint32_t grid_cell_population(const Grid *grid, uint32_t item);

/* The result of a query is valid until the next search of the same grid. */
typedef struct Found {
  uint32_t *items;
  uint32_t count;
} Found;

Found grid_query(Grid *grid, Circle circle);

enum { MOST_PREFETCHED = 64 };

/* Brings into the cache what moving these items, and a query round each, will read. It takes at most
 * MOST_PREFETCHED, and returns a sum as `peek` asks. */
uint32_t grid_prefetch(const Grid *grid, const uint32_t *items, uint32_t count);

/* A visitor receives the pairs (a[i], b[i]), and returns false to stop the search. It must not search the
 * same grid. */
typedef bool PairVisitor(void *context, const uint32_t *a, const uint32_t *b, uint32_t count);

/* Visits each pair of nearby items once, in batches. No item may have moved since the grid was built. Returns
 * false if the visitor stopped the search. */
bool grid_pairs(Grid *grid, PairVisitor *visit, void *context);
