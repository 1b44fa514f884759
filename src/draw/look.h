/* A Look is how large and how opaque a circle is drawn at one moment. It follows from the circle's id, so
 * nothing is stored between pictures. */
#pragma once

#include "base/vec.h"

typedef struct Look {
  double r, opacity;
} Look;

bool look_options_are_valid(const carom_look_options *options);

Look look_of(const carom_look_options *options, carom_id id, Circle circle);
