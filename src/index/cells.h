/* Each level of the grid maps the plane to its cells with a spatial hash.
 *
 * Coordinates are fixed-point numbers that wrap at 32 bits. Rows of cells are placed in the table at
 * golden-ratio offsets, which spreads any number of rows evenly. A level therefore needs no bounds, and a
 * circle that is 1e9 px from the rest costs nothing and loses no precision. When distant circles hash to the
 * same cell, the distance filter (lanes_near) tells them apart. */
#pragma once

#include "base/rounding.h"
#include "index/grid.h"
#include "index/simd.h"

enum {
  CELL_BITS = 8,
  /* A cell is this many fixed-point units wide. */
  CELL = 1 << CELL_BITS,
  /* A level's largest radius is this many units, so that two padded radii fit within a cell. */
  WIDEST_UNITS = CELL / 2 - 2,
  /* A table has at least this many cells, so that the cells searched in neighbouring rows never overlap. */
  MIN_CELLS = 32,
  /* A visitor gets about this many pairs at a time, which is few enough to stay in the cache. */
  BATCH = 512,
};

/* A filter multiplies each radius by this, so that its rounding never loses a circle. */
#define FILTER_PADDING 1.00001

/* Converts a circle to the level's fixed-point units. The radius is padded to cover the rounding of the
 * centre and of the filter's floats. */
INLINE Probe probe_of(const Level *level, Circle circle) {
  Vec at = add(scale(centre(circle), level->scale), both(ROUNDER));
  return (Probe){low_bits(at.x), low_bits(at.y), (float)(circle.r * level->scale * FILTER_PADDING + 1)};
}

INLINE uint32_t cell_of(const Level *level, uint32_t x, uint32_t y) {
  return ((y >> CELL_BITS) * level->row_step + (x >> CELL_BITS)) & level->cell_mask;
}

INLINE uint32_t cell_below_left(const Level *level, uint32_t cell) {
  return (cell + level->row_step - 1) & level->cell_mask;
}

/* Removes the lowest level from a bit set of levels, and returns its index. */
INLINE uint32_t take_level(uint32_t *levels) {
  uint32_t index = (uint32_t)__builtin_ctz(*levels);
  *levels &= *levels - 1;
  return index;
}
