/* How a level maps the plane to its cells.
 *
 * Coordinates are fixed-point numbers that wrap at 32 bits, and rows of cells are laid in the table at
 * golden-ratio offsets, which spreads any number of rows evenly. So a level needs no extent: a circle 1e9
 * px from the rest costs nothing and loses no precision. Places that share a cell by chance are told apart
 * by the filter. */
#pragma once

#include <string.h>

#include "index/grid.h"
#include "index/simd.h"

enum {
  CELL_BITS = 8,
  CELL = 1 << CELL_BITS,       /* units across a cell */
  WIDEST_UNITS = CELL / 2 - 2, /* so two padded radii stay within a cell */
  MIN_CELLS = 32,              /* so that the windows of neighbouring rows never overlap */
  BATCH = 512,                 /* pairs to a visit: small enough to stay in the cache */
};

/* Adding this to a double leaves it in the low bits, rounded to a whole number modulo 2^32. */
#define ROUNDER 0x1.8p52

INLINE uint32_t low_bits(double value) {
  uint64_t bits;
  memcpy(&bits, &value, sizeof bits);
  return (uint32_t)bits;
}

/* The padding covers the rounding of the centre, and of the filter's floats. */
INLINE Probe probe_of(const Level *level, Circle circle) {
  Vec at = add(scale(centre(circle), level->scale), both(ROUNDER));
  return (Probe){low_bits(at.x), low_bits(at.y), (float)(circle.r * level->scale * 1.00001 + 1)};
}

INLINE uint32_t cell_of(const Level *level, uint32_t x, uint32_t y) {
  return ((y >> CELL_BITS) * level->row_step + (x >> CELL_BITS)) & level->cell_mask;
}

/* The lowest level in a set of bits, which it takes out of the set. */
INLINE uint32_t take_level(uint32_t *levels) {
  uint32_t index = (uint32_t)__builtin_ctz(*levels);
  *levels &= *levels - 1;
  return index;
}
