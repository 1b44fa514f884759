/* A dragged circle goes no farther than its rods and ropes let it. Each chain of them that ends at something
 * immovable is a "tether". */
#pragma once

#include "base/pair_map.h"
#include "motion/slice.h"

/* The circle's distance from `anchor`, along `axes`, must be from `shortest` to `longest`. */
typedef struct Tether {
  Vec anchor, axes;
  double shortest, longest;
} Tether;

/* All of this is scratch memory. */
typedef struct Tethers {
  ARRAY(Tether) found;
  Heap queue;
  PairMap visited;
} Tethers;

Tethers tethers_create(void);
void tethers_free(Tethers *tethers);

/* Finds a circle's tethers, with their anchors as they will be at the end of the slice. Returns false if
 * memory runs out. */
bool find_tethers(Tethers *tethers, Slice *slice, uint32_t row);

/* Returns a point near the target that the tethers allow. It may still strain them, if they allow little. */
Vec within_tethers(const Tethers *tethers, Vec target);

/* Returns how far a point is from what the most strained tether allows, in px. */
double strain_at(const Tethers *tethers, Vec point);
