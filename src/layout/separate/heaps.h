#pragma once

#include "layout/relax/untangle.h"

/* Spreads the members out roughly, if they lie in heaps. A relaxation could not: the pairs in a heap grow as
 * the square of its circles. The members may end outside an outline. */
void spread_heaps(Untangler *untangler);
