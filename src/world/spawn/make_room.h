/* Fits more circles in once the free places have run out. */
#pragma once

#include "world/spawn/spawner.h"

/* The chosen circles may move, but the world's bodies do not. False if there is no memory. */
bool make_room(Spawner *spawner);
