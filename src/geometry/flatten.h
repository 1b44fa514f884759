/* Converts path commands into straight segments. Those that are not thin form closed loops. */
#pragma once

#include "geometry/segment_tree.h"

/* An outline is the union of its parts, and each part has its own fill rule. */
typedef struct Part {
  bool evenodd;
  /* This accumulates the winding number during a point-in-fill test. It is 0 between tests. */
  int32_t winding;
} Part;

INLINE bool part_is_filled(const Part *part) { return part->evenodd ? part->winding & 1 : part->winding; }

typedef ARRAY(Part) Parts;

/* Writes the path's segments and parts. `commands` and `tolerance` are as for carom_outline_create. */
carom_status flatten(const double *commands, uint32_t length, double tolerance, Segments *segments,
                     Parts *parts);
