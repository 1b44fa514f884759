/* Circles that are alike pack best on a hexagonal lattice, which a search from disorder does not find. */
#pragma once

#include "layout/pack/packer.h"

/* Returns whether the largest circles are so alike, and so much of the area, that a lattice is worth
 * trying. */
bool suits_lattice(const Crowd *crowd);

/* Puts those circles on the innermost points of a random lattice, sets the scale at which they touch, and
 * drops in the rest. Returns false, and changes nothing, if too few of its points are in the region, or they
 * are nearer than the gap. */
bool place_on_lattice(Packer *packer);
