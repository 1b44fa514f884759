/* Builds an outline, and counts its references. */
#include "geometry/boundary.h"
#include "geometry/outline.h"

Outline *outline_begin(void) {
  Outline *outline = carom_alloc(sizeof *outline);
  if (outline) *outline = (Outline){.holders = 1};
  return outline;
}

carom_status outline_finish(Outline *outline) {
  if (!tree_build(&outline->drawn)) return CAROM_OUT_OF_MEMORY;
  carom_status status = find_walls(outline);
  if (status) return status;
  if (!tree_build(&outline->walls)) return CAROM_OUT_OF_MEMORY;
  Vec middle = midpoint(tree_box(&outline->walls).low, tree_box(&outline->walls).high);
  outline->bound = circle_at(middle, outline_extent(outline, middle, NEVER));
  return CAROM_OK;
}

carom_status carom_outline_create(const double *path, uint32_t length, double tolerance, Outline **created) {
  if (!path || !created || !between(tolerance, 0, CAROM_MAX_MAGNITUDE)) return CAROM_BAD_ARGUMENT;
  Outline *outline = outline_begin();
  if (!outline) return CAROM_OUT_OF_MEMORY;
  carom_status status = flatten(path, length, tolerance, &outline->drawn.segments, &outline->parts);
  if (!status) status = outline_finish(outline);
  if (status) {
    carom_outline_release(outline);
    return status;
  }
  *created = outline;
  return CAROM_OK;
}

void carom_outline_retain(Outline *outline) {
  if (outline) outline->holders++;
}

void carom_outline_release(Outline *outline) {
  if (!outline || --outline->holders) return;
  tree_free(&outline->drawn);
  tree_free(&outline->walls);
  free(outline->parts.items);
  free(outline);
}
