/* Circles that are all alike pack best on a hexagonal lattice, which a search from disorder does not find. */
#pragma once

#include "layout/pack/packer.h"

/* Returns whether a lattice is worth trying. */
bool suits_lattice(const Crowd *crowd);

/* Puts the circles on the innermost points of a random lattice, and sets the scale at which they touch.
 * Returns false, and changes nothing, if too few of its points are in the region. */
bool place_on_lattice(Crowd *crowd);
