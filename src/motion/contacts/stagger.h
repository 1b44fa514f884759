/* The solver is a leapfrog integrator, so its velocities are "staggered": the velocity of a substep is the
 * true velocity at the middle of that substep. At the end of a slice it is therefore half a substep old.
 *
 * In a pile that does not matter, but it would make the energy of a 2 Hz spring seem to swing by 0.6%. So in
 * an island that has a joint, each ball ends a slice with a "lead" of half a substep's acceleration added to
 * its velocity, and the next slice takes that back. */
#pragma once

#include "motion/contacts/solver.h"

/* Adds the leads. Call it last in a slice. */
void synchronise_velocities(Solver *solver);

/* Takes the leads back. Call it before the contacts are resumed. */
void restagger_velocities(Solver *solver);

/* Staggers the velocities of the jointed balls that were flying. Call it once the joints are resumed. */
void stagger_newcomers(Solver *solver);
