/* Finds an outline's walls, which are the pieces of its path that separate filled area from empty area. */
#pragma once

#include "geometry/outline.h"

/* Fills in the segments of `outline->walls` from `outline->drawn`, whose tree must already be built. Returns
 * CAROM_BAD_ARGUMENT if there are no walls, and CAROM_OVER_LIMIT if they are too many or take too much
 * work. */
carom_status find_walls(Outline *outline);
