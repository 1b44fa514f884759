/* Finds an outline's walls: the pieces of its path that part filled from empty. */
#pragma once

#include "geometry/outline.h"

/* Fills in the segments of `walls` from `drawn`, whose tree must be built. */
carom_status find_walls(Outline *outline);
