/* A FillProbe tests many points of an outline in turn, each near the one before.
 *
 * A ray from each point would cross all of the outline that lies to its right. A probe keeps the winding
 * numbers at its last point, and counts only the segments that it crosses on its way to the next. */
#pragma once

#include "geometry/outline.h"
#include "geometry/segment_slabs.h"

typedef struct FillProbe {
  const Outline *outline;
  /* These are the slabs of the drawn segments. */
  const Slab *slabs;
  /* This distance, in px, covers the rounding of a search. */
  double margin;
  Vec at;
  /* While this is true, every winding number is 0 and the probe may enter from anywhere outside. */
  bool is_outside;
  /* These are copies of the outline's parts, with their winding numbers at the probe. */
  Part *parts;
  /* This is the number of parts that are filled at the probe. */
  int32_t filled;
} FillProbe;

/* Starts a probe outside the outline. Returns false if memory runs out. Free it with probe_free either way.
 */
bool probe_start(FillProbe *probe, const Outline *outline, const Slab *slabs, double margin);
void probe_free(FillProbe *probe);

/* Takes the probe out of the outline, so that its next point costs about as much as a ray. Call it when that
 * point may be far away. */
void probe_withdraw(FillProbe *probe, uint64_t *work);

/* Returns 0 if the point is outside the fill. Otherwise it returns a depth of at least 1: a way out of the
 * fill crosses at least that many segments. The depth comes from the winding number of the given part. Adds
 * the number of segments that it tested to `work`. */
uint32_t probe_depth(FillProbe *probe, Vec point, uint32_t part, uint64_t *work);
