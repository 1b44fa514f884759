/* The start of a slice: bounds every ball's flight, and predicts the first impacts. */
#pragma once

#include "motion/impacts/impacts.h"

void predict_first_impacts(Impacts *impacts);
