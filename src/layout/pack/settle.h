#pragma once

#include "layout/pack/packer.h"

/* Eases the pressure off a crowd, and lowers its scale until the circles keep the layouts' promise with a
 * little to spare. `count` also takes in the points that follow the crowd, which it finds places for. It
 * fails the job with CAROM_NO_ROOM if no scale will do. */
void settle(Packer *packer, uint32_t count);

/* Slides the settled circles that have room towards the origin, until they touch. With no region to fill, a
 * circle that floats beside the others would look like a mistake. */
void gather_at_origin(Packer *packer, uint32_t count);
