/* How a circle lies to an outline. */
#include "geometry/outline.h"
#include "geometry/relate.h"

carom_status carom_outline_relate(const Outline *a, const Circle *b, double tolerance,
                                  carom_related *related) {
  if (!a || !circle_is_valid(b) || !between(tolerance, 0, CAROM_MAX_MAGNITUDE) || !related) {
    return CAROM_BAD_ARGUMENT;
  }
  Nearest nearest = outline_nearest(a, centre(*b), NEVER);
  double side = nearest.distance > 0 && outline_holds(a, centre(*b)) ? -1 : 1;
  double gap = side * nearest.distance - b->r;
  double a_out = outline_extent(a, centre(*b), b->r + tolerance) - b->r;
  /* Adding 0 turns -0 into 0. */
  *related = (carom_related){gap, side * nearest.normal.x + 0, side * nearest.normal.y + 0,
                             relation_of(gap, side * nearest.distance + b->r, a_out, tolerance)};
  return CAROM_OK;
}
