/* How a circle lies to another circle. */
#pragma once

#include "base/vec.h"

/* Whether the circle is there, and within the limits of the API. */
bool circle_is_valid(const Circle *circle);

/* Each measure is how far one rim is from passing the other: `gap` for leaving it, `b_out` for b
 * reaching out of a, and `a_out` for a reaching out of b. */
carom_relation relation_of(double gap, double b_out, double a_out, double tolerance);
