/* How a circle lies to another circle, or to an outline. */
#pragma once

#include "base/vec.h"

/* Whether the circle is there, and within the limits of the API. */
bool circle_is_valid(const Circle *circle);
