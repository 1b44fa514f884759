/* Which circles are near which: flat arrays sorted by cell, with a level of cells for each size.
 *
 * Answers are conservative. They hold every circle that reaches the one asked about, once, and a few
 * that just miss; the caller decides in doubles. */
#pragma once

#include "base/array.h"
#include "base/vec.h"

/* An item with this bound is left out. */
#define ABSENT ((Circle){0, 0, -1})

enum { MAX_LEVELS = 32 };

/* Circles whose radii are within a factor of 4. */
typedef struct Level {
  double scale;        /* fixed-point units to a px */
  double widest;       /* units: no radius here is larger */
  uint32_t begin, end; /* its places in the sorted arrays */
  uint32_t *starts;    /* where each cell begins in the sorted arrays, and where the last one ends */
  uint32_t cell_mask;  /* the number of cells is a power of two */
  uint32_t row_step;   /* from a cell to the one below it, round the table's end */
} Level;

typedef struct Grid {
  Circle *bounds; /* by item: the caller's to fill in before grid_build */
  uint32_t count, capacity;

  /* By place. An item that has left its place has a radius of NaN there. */
  uint32_t *x, *y, *items;
  float *r;

  uint32_t *places;  /* by item: its place, or NONE */
  uint8_t *level_of; /* by item */
  uint32_t *cells;   /* the starts of all levels */
  uint32_t *strays;  /* items that have moved too far from their places; searched one by one */
  uint32_t stray_count;
  uint32_t *found, *finders; /* answers */

  Level levels[MAX_LEVELS];
  uint32_t used_levels; /* a bit for each that has items */
} Grid;

/* Sets the number of items. False if there is no memory; nothing else here allocates. */
bool grid_resize(Grid *grid, uint32_t count);
void grid_free(Grid *grid);

void grid_build(Grid *grid);

/* Gives an item that is not absent a new bound. */
void grid_move(Grid *grid, uint32_t item, Circle bound);

/* The number of items in the cell of one that is not absent, and has not moved since the grid was built. */
uint32_t grid_cell_population(const Grid *grid, uint32_t item);

/* Good until the next search of the same grid. */
typedef struct Found {
  uint32_t *items;
  uint32_t count;
} Found;

Found grid_query(Grid *grid, Circle circle);

/* Takes the pairs (a[i], b[i]), and gives false to stop the search. It must not search the same grid. */
typedef bool PairVisitor(void *context, const uint32_t *a, const uint32_t *b, uint32_t count);

/* Visits each near pair once, in batches, in a grid where nothing has moved. False if it was stopped. */
bool grid_pairs(Grid *grid, PairVisitor *visit, void *context);
