/* The broad phase runs at the start of a slice. It bounds every ball's path, finds the pairs whose bounds
 * overlap, and predicts the first impacts. */
#pragma once

#include "motion/impacts/impacts.h"

void predict_first_impacts(Impacts *impacts);
