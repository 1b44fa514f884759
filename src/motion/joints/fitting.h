/* A call may add a rod or a rope that is off its length, or put a ball where its rods do not reach. The
 * solver would close that gap with real velocity, which adds up along a chain and launches it. So such a
 * joint is first "fitted": the balls of its linkage are moved until every joint has its length, as overlaps
 * are undone. */
#pragma once

#include "motion/slice.h"

/* Returns whether a joint is a rod or a rope that is off its length, and has not yet acted. */
bool needs_fitting(const Bodies *bodies, const Joint *joint);

/* Fits each such joint that has a PLACED ball. It changes no velocity, and moves no ball through a wall. What
 * walls or the work limit prevent is left to the solver. */
void fit_joints(Slice *slice);
