#include "geometry/half_planes.h"

/* Of the sizes that are compared: a limit that is missed by less than this is met. */
#define ROUNDING 1e-12

static bool is_within(const HalfPlane *planes, uint32_t count, Vec vector) {
  double rounding = ROUNDING * (1 + fabs(vector.x) + fabs(vector.y));
  for (uint32_t i = 0; i < count; i++) {
    if (!(dot(vector, planes[i].normal) >= planes[i].least - rounding)) return false;
  }
  return true;
}

/* In the plane, the answer lies on no boundary, on one, or where two cross. It is the only such point that
 * meets every limit with no negative weight. */
bool shortest_within(HalfPlane *planes, uint32_t count, Vec *shortest) {
  bool holds_zero = true;
  for (uint32_t i = 0; i < count; i++) {
    planes[i].weight = 0;
    holds_zero &= planes[i].least <= 0;
  }
  *shortest = (Vec){0, 0};
  if (holds_zero) return true;

  for (HalfPlane *a = planes; a < planes + count; a++) {
    *shortest = scale(a->normal, a->least);
    if (a->least <= 0 || !is_within(planes, count, *shortest)) continue;
    a->weight = a->least;
    return true;
  }
  for (HalfPlane *a = planes; a < planes + count; a++) {
    for (HalfPlane *b = a + 1; b < planes + count; b++) {
      double sine = cross(a->normal, b->normal);
      if (fabs(sine) < ROUNDING) continue;
      double along_a = (b->least - a->least * dot(a->normal, b->normal)) / sine;
      double weight_b = along_a / sine;
      double weight_a = a->least - weight_b * dot(a->normal, b->normal);
      *shortest = add_scaled(scale(a->normal, a->least), perpendicular(a->normal), along_a);
      if (weight_a < 0 || weight_b < 0 || !is_within(planes, count, *shortest)) continue;
      a->weight = weight_a;
      b->weight = weight_b;
      return true;
    }
  }
  return false;
}
