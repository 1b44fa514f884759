/* Damping, repulsions, and the pushes of scripts. */
#pragma once

#include "motion/slice.h"

/* Whether a repulsion reaches the ball. */
bool is_repelled(const Slice *slice, uint32_t row);

/* Between steps: notes a change that a script is making to a ball's velocity. */
void note_push(Bodies *bodies, uint32_t row, Vec change);

/* At the start of a slice. A script that gently pushes a TOUCHING ball before every step is applying a force.
 * Such a push is taken back out of the velocity, and becomes part of the ball's pull. */
void turn_pushes_into_forces(Slice *slice);

/* At the end of a slice. */
void forget_pushes(Slice *slice);

/* The acceleration that gravity, repulsions and steady pushes give a ball where its row has it. */
Vec pull_on(const Slice *slice, uint32_t row);

/* At the start of a slice. Damping slows every ball. A flying ball gets the whole slice's repulsions and
 * pushes at once; the solver spreads that of its own balls over the substeps, as it does gravity. */
void apply_forces(Slice *slice);
