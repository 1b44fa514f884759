/* Predicts the impacts that the solver's new velocities bring about. */
#pragma once

#include "motion/impacts/impacts.h"

/* For the substep that has just begun, at `time`. */
void predict_substep(Impacts *impacts, double time);
