/* Fits more circles in once the free places have run out. */
#pragma once

#include "world/spawn/spawner.h"

/* It may move the chosen circles, but never the world's bodies. Returns false if memory runs out. */
bool make_room(Spawner *spawner);
