/* Predicts the impacts that follow from the velocities that the solver has just set. */
#pragma once

#include "motion/impacts/impacts.h"

/* `time` is the start of the substep that has just begun. */
void predict_substep(Impacts *impacts, double time);
