/* This file is also built alone, as circles.wasm, so it calls no other. */
#include "geometry/relate.h"

bool circle_is_valid(const Circle *circle) {
  return circle && in_range(circle->x) && in_range(circle->y) && between(circle->r, 0, CAROM_MAX_MAGNITUDE);
}

carom_relation relation_of(double gap, double b_out, double a_out, double tolerance) {
  if (b_out <= tolerance && a_out <= tolerance) return CAROM_EQUAL;
  if (gap > tolerance) return CAROM_APART;
  if (gap >= -tolerance) return CAROM_TOUCHING;
  if (b_out <= tolerance) return b_out < -tolerance ? CAROM_CONTAINS : CAROM_CONTAINS_TOUCHING;
  if (a_out <= tolerance) return a_out < -tolerance ? CAROM_INSIDE : CAROM_INSIDE_TOUCHING;
  return CAROM_OVERLAPPING;
}

carom_status carom_relate(const Circle *a, const Circle *b, double tolerance, carom_related *related) {
  if (!circle_is_valid(a) || !circle_is_valid(b) || !between(tolerance, 0, CAROM_MAX_MAGNITUDE) || !related) {
    return CAROM_BAD_ARGUMENT;
  }
  Vec offset = subtract(centre(*b), centre(*a));
  Vec normal = direction(offset);
  double apart = length(offset);
  double gap = apart - (a->r + b->r);
  *related = (carom_related){gap, normal.x, normal.y,
                             relation_of(gap, apart + b->r - a->r, apart + a->r - b->r, tolerance)};
  return CAROM_OK;
}

carom_status carom_intersections(const Circle *a, const Circle *b, carom_crossings *crossings) {
  carom_related related;
  if (!crossings || carom_relate(a, b, 0, &related)) return CAROM_BAD_ARGUMENT;

  Vec normal = {related.nx, related.ny};
  double along = a->r; /* from a's centre to the chord that joins the points */
  double half_chord = 0;
  crossings->count = 1;
  if (related.relation == CAROM_OVERLAPPING) {
    double apart = distance(centre(*a), centre(*b));
    along = (apart + (a->r - b->r) * (a->r + b->r) / apart) / 2;
    half_chord = sqrt(greater((a->r - along) * (a->r + along), 0));
    crossings->count = 2;
  } else if (related.relation == CAROM_INSIDE_TOUCHING) {
    along = -a->r;
  } else if (related.relation != CAROM_TOUCHING && related.relation != CAROM_CONTAINS_TOUCHING) {
    crossings->count = 0;
  }
  Vec foot = add_scaled(centre(*a), normal, along);
  crossings->points[0] = point_of(add_scaled(foot, perpendicular(normal), -half_chord));
  crossings->points[1] = point_of(add_scaled(foot, perpendicular(normal), half_chord));
  return CAROM_OK;
}
