/* Classifies how a circle lies relative to another circle. */
#pragma once

#include "base/vec.h"

/* Returns whether the pointer is not null and the circle is within the limits of the API. */
bool circle_is_valid(const Circle *circle);

/* Classifies two shapes from three signed distances. `gap` is how far apart they are, `b_out` is how far b
 * sticks out of a, and `a_out` is how far a sticks out of b. */
carom_relation relation_of(double gap, double b_out, double a_out, double tolerance);
