/* Constraints between a ball and walls, in the solver's stages: prepare, solve and store. Walls are rigid,
 * and all those of one ball are solved at once, so that its velocity always respects every one of them. */
#pragma once

#include "motion/contacts/constraints.h"

/* Takes over the contacts that go on from the last slice. Gives whether any of those bore a load. */
bool resume_manifold(WallManifold *manifold, Slice *slice, const WallContacts *contacts, double time,
                     double substep);

/* Adds the contact that an impact has begun. The next update finds the wall that it belongs to. */
void add_wall_constraint(WallManifold *manifold, Slice *slice, Support support);

/* At the start of a substep: updates the manifold if need be, and warm starts the body. */
void prepare_manifold(WallManifold *manifold, SolverBody *body, Slice *slice, double time, double substep);

/* If the walls leave the ball no way to go, it moves with the one of the highest rank. This gives that rank,
 * and otherwise NO_WALL. */
WallRank solve_manifold(WallManifold *manifold, SolverBody *body, const Slice *slice, double time,
                        double substep);

/* Whether a ball that keeps its velocity until `end` needs its path swept against the walls. */
bool may_strike_wall(const WallManifold *manifold, const SolverBody *body, const Slice *slice, double time,
                     double end);

/* Slows a ball that has been moved clear of the walls by `lift`, at the end of the slice. */
void pay_for_lift(const WallManifold *manifold, Slice *slice, Vec lift, double substep);

void store_manifold(const WallManifold *manifold, WallContacts *contacts, double substep);
