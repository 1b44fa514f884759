/* Turns path commands into closed runs of straight segments. */
#pragma once

#include "geometry/segment_tree.h"

/* How a part of an outline decides what it fills. */
typedef struct Part {
  bool evenodd;
  int32_t winding; /* scratch for one test of a point; 0 between tests */
} Part;

typedef ARRAY(Part) Parts;

/* The commands and the tolerance are those of carom_outline_create. */
carom_status flatten(const double *commands, uint32_t length, double tolerance, Segments *segments,
                     Parts *parts);
