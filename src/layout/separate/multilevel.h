#pragma once

#include "layout/relax/untangle.h"

/* Spreads the members out roughly, if they lie many deep. A relaxation could not: the pairs there grow as the
 * square of the circles. The members may end outside an outline. */
void spread_dense_crowd(Untangler *untangler);
