/* These functions apply damping, repulsions and pushes. A "push" is a change that a script makes to a ball's
 * velocity between steps. */
#pragma once

#include "motion/slice.h"

/* Returns whether any repulsion reaches the ball. */
bool is_repelled(const Slice *slice, uint32_t row);

/* Records a push. Call it between steps. */
void note_push(Bodies *bodies, uint32_t row, Vec change);

/* A script that gently pushes a TOUCHING ball before every step is applying a force. This takes such a push
 * back out of the velocity, and makes it part of the ball's pull. Call it at the start of a slice. */
void turn_pushes_into_forces(Slice *slice);

/* Clears the pushes at the end of a slice. A ball that was PUSHED is then marked WAS_PUSHED. */
void forget_pushes(Slice *slice);

/* Returns a ball's acceleration from gravity, repulsions and steady pushes, at the position in its row. */
Vec applied_acceleration(const Slice *slice, uint32_t row);

/* Returns a ball's "pull", which is what would accelerate it if it touched nothing. That is its applied
 * acceleration, plus what its joints gave it at the end of the last slice. */
Vec pull_on(const Slice *slice, uint32_t row);

/* Returns whether damping, or a damped spring, takes energy from the ball as it moves. */
bool is_damped(const Slice *slice, uint32_t row);

/* Applies the forces at the start of a slice. Damping slows every ball. A flying ball gets the whole slice's
 * repulsions and pushes at once. For a ball in the solver, they are spread over the substeps, as gravity
 * is. */
void apply_forces(Slice *slice);
