/* A Region is the part of the plane that a layout's circles must stay in. */
#pragma once

#include "base/random.h"
#include "carom_layout.h"
#include "geometry/outline.h"

typedef struct Region {
  carom_region_kind kind;
  /* This encloses the region. If the region is a box, any of its sides may be infinitely far away. */
  Box box;
  /* Only the one that `kind` names is set. */
  Circle circle;
  const Outline *outline;
  /* This is in px^2. */
  double area;
} Region;

INLINE Region region_of_box(Box box) {
  Vec size = subtract(box.high, box.low);
  return (Region){.kind = CAROM_REGION_BOX, .box = box, .area = size.x * size.y};
}

#define WHOLE_PLANE region_of_box((Box){both(-NEVER), both(NEVER)})

Region region_of_circle(Circle circle);

INLINE bool region_is_bounded(const Region *region) { return region->area < NEVER; }

/* Returns CAROM_BAD_ARGUMENT if the region is not valid, or has no area. */
carom_status region_read(const carom_region *given, Region *region);

/* Returns about the area that the region would have with a margin of this width round it. */
double region_area_with_margin(const Region *region, double margin);

/* Returns the distance from the point to the boundary, which is negative outside the region. This function
 * and those below add what they cost to `work`. */
double region_depth(const Region *region, Vec point, double *work);

/* Does the same as region_depth, for a point whose side of the boundary is known. It never returns a negative
 * number for an outline. */
double region_depth_inside(const Region *region, Vec point, double *work);

/* Returns whether the circle is in the region. It may touch the boundary. */
bool region_holds(const Region *region, Circle circle, double *work);

/* Returns the nearest centre at which the circle is in the region, if it fits at all. In an outline it looks
 * only nearby, so the circle may still cross a wall. */
Vec region_confine(const Region *region, Circle circle, double *work);

/* Returns a random point of a bounded region that is well away from its boundary, however thin it is. */
Vec region_sample(const Region *region, Random *random, double *work);
