/* A "support" is a point on a wall that a ball could rest against. It is a local minimum of the distance from
 * the wall to the ball's centre. */
#pragma once

#include "geometry/shape.h"

/* ROUND is the outside of a circle, and HOLLOW is the inside of a round container. */
typedef enum Surface { FLAT, CORNER, ROUND, HOLLOW } Surface;

typedef struct Support {
  /* The normal points from the wall towards the ball's centre. */
  Vec normal;
  /* The distance is measured from the wall to the ball's centre. */
  double distance;
  /* This is the wall's velocity. */
  Vec velocity;
  Surface surface;
  /* The caller uses this to identify the wall. */
  uint32_t owner;
} Support;

enum { MAX_SUPPORTS = 4 };

/* If more than MAX_SUPPORTS are added, the nearest ones are kept. */
typedef struct Supports {
  Support items[MAX_SUPPORTS];
  uint32_t count;
} Supports;

/* Adds a support unless an existing one makes it redundant, and removes any that it makes redundant. */
void supports_add(Supports *supports, Support added);

/* Adds the shape's supports that are within `reach` of a point. Returns the number of segments tested. */
uint32_t supports_add_shape(Supports *supports, const Shape *shape, Vec velocity, uint32_t owner, Vec point,
                            double reach);
