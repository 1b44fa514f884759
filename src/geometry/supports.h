/* The places where a ball could lean on shapes: each is nearer to its centre than the wall on either side. */
#pragma once

#include "geometry/shape.h"

typedef enum Surface { FLAT, CORNER, ROUND, HOLLOW } Surface;

typedef struct Support {
  Vec normal;      /* from the wall towards the centre */
  double distance; /* from the wall to the centre */
  Vec velocity;    /* of the wall */
  Surface surface;
  uint32_t owner; /* the caller's name for the wall */
} Support;

enum { MAX_SUPPORTS = 4 };

/* If there are more, it keeps the nearest. */
typedef struct Supports {
  Support items[MAX_SUPPORTS];
  uint32_t count;
} Supports;

/* Adds a support, unless another makes it needless, and drops those that it makes needless. */
void supports_add(Supports *supports, Support added);

/* Adds those of a shape that are within reach of a point. Gives the number of segments looked at. */
uint32_t supports_add_shape(Supports *supports, const Shape *shape, Vec velocity, uint32_t owner, Vec point,
                            double reach);
