#pragma once

#include "layout/pack/packer.h"

/* Rearranges the circles so that they fit their region at a larger scale, with about this much work. They are
 * left under pressure, so they overlap a little. */
void search_arrangements(Packer *packer, double work);
