/* Carom's layouts place circles so that none overlaps another. This header is their whole public C API. They
 * are part of the native library, and in wasm they are a module of their own, carom-layout.wasm. The rules at
 * the top of carom.h hold here too.
 *
 * Each layout works on an array of circles in place, and changes it only if it returns CAROM_OK. It has then
 * checked, in doubles, that the centres of any two circles are at least their radii plus `gap` apart, and
 * that no circle crosses the boundary of `within`. Circles may touch that boundary, whatever the gap. If that
 * check were ever to fail, the layout would return CAROM_NO_ROOM.
 *
 * The same arguments give the same bits on every platform. A layout keeps no state between calls. */
#ifndef CAROM_LAYOUT_H
#define CAROM_LAYOUT_H

#include "carom.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A layout takes at most this many circles, and returns CAROM_OVER_LIMIT for more. */
#define CAROM_MAX_LAYOUT_CIRCLES 200000
/* A radius or a gap that is not 0 must be at least this, so that its square is not rounded to 0. */
#define CAROM_MIN_LAYOUT_LENGTH 1e-100
/* The effort of a packing can be at most this. */
#define CAROM_MAX_EFFORT 1000

/* This says which fields of a region describe it. */
typedef enum carom_region_kind {
  CAROM_REGION_CIRCLE = 0,  /* `x` and `y` are its centre, and `r` is its radius. */
  CAROM_REGION_BOX = 1,     /* `x` and `y` are its top left corner, and `width` and `height` are its size. */
  CAROM_REGION_OUTLINE = 2, /* It is the fill of `outline`. */
} carom_region_kind;

/* A region is a part of the plane for circles to stay in. It must have some area. */
typedef struct carom_region {
  double x, y, r, width, height;
  const carom_outline *outline;
  carom_region_kind kind;
} carom_region;

/* Writes a circle of radius 0, with every other field 0 too. */
CAROM_API void carom_region_defaults(carom_region *region);

/* ---- Packing ---- */

typedef struct carom_pack_options {
  /* This is the least distance between two circles, in px. It is not scaled. */
  double gap;
  /* This multiplies the work that the search may do. At 0 it takes the first packing that it finds. */
  double effort;
  /* This is the region to fill, or null. */
  const carom_region *within;
  uint32_t seed;
} carom_pack_options;

typedef struct carom_pack_result {
  /* Every radius has been multiplied by this. */
  double scale;
} carom_pack_result;

/* Writes the default options: no gap, an effort of 1, no region, and a seed of 1. */
CAROM_API void carom_pack_defaults(carom_pack_options *options);

/* Packs circles as tightly as it can. It reads only their radii.
 *
 * With a region, it multiplies every radius by the largest factor at which it can fit them all in. With none,
 * the scale is 1, and the circles fill the smallest circle about (0, 0) that it can find.
 *
 * Returns CAROM_NO_ROOM if it finds no scale at which the circles fit with their gaps. */
CAROM_API carom_status carom_pack(carom_circle *circles, uint32_t count, const carom_pack_options *options,
                                  carom_pack_result *result);

/* ---- Beeswarms ---- */

/* This says where a swarm lies. Its axis is the line y = 0. */
typedef enum carom_swarm_side {
  CAROM_SWARM_BOTH = 0,  /* It reaches from y = -height / 2 to height / 2. */
  CAROM_SWARM_ABOVE = 1, /* It stands on the axis, and reaches up to y = -height. */
  CAROM_SWARM_BELOW = 2, /* It hangs from the axis, and reaches down to y = height. */
} carom_swarm_side;

typedef struct carom_swarm_options {
  /* This is the least distance between two circles, in px. */
  double gap;
  /* The swarm may be this many px high. It is INFINITY for no limit, and at least the largest diameter. */
  double height;
  carom_swarm_side side;
} carom_swarm_options;

typedef struct carom_swarm_result {
  /* The swarm is this many px high. */
  double height;
  /* This is the most that any x has changed, in px. */
  double shift;
} carom_swarm_result;

/* Writes the default options: no gap, no limit on the height, and both sides. */
CAROM_API void carom_swarm_defaults(carom_swarm_options *options);

/* Gives each circle a y, as near to the axis as there is room. It reads only their x and radii. Every x is
 * kept exactly, unless the swarm would then be higher than the options allow. */
CAROM_API carom_status carom_swarm(carom_circle *circles, uint32_t count, const carom_swarm_options *options,
                                   carom_swarm_result *result);

/* ---- Separation ---- */

typedef struct carom_separate_options {
  /* This is the least distance between two circles, in px. */
  double gap;
  /* This is the region to stay in, or null. */
  const carom_region *within;
} carom_separate_options;

/* Writes the default options: no gap and no region. */
CAROM_API void carom_separate_defaults(carom_separate_options *options);

/* Moves circles until none overlaps, keeping the sum of the squares of their moves as low as it can.
 *
 * Writes `count` flags to `placed`. A flag is false if the region has no room for that circle. Such a circle
 * is left where it was, and may overlap anything. */
CAROM_API carom_status carom_separate(carom_circle *circles, uint32_t count,
                                      const carom_separate_options *options, bool *placed);

#ifdef __cplusplus
}
#endif

#endif
