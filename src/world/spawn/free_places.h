/* Chooses circles at random places that are clear of every body, and of each other. */
#pragma once

#include "world/spawn/spawner.h"

/* It runs out of places once circles of one size cover about half of the room. Returns false if memory runs
 * out. */
bool take_free_places(Spawner *spawner);
