/* These are the solver's stages for the constraints between a ball and walls: prepare, solve and store. Walls
 * are rigid. All the walls of one ball are solved at once, so that its velocity always satisfies every one of
 * them. */
#pragma once

#include "motion/contacts/constraints.h"

/* Fills the manifold with the cached contacts that persist from the last slice. Returns whether any of those
 * bore a load. */
bool resume_manifold(WallManifold *manifold, Slice *slice, const WallContacts *contacts, double time,
                     double substep);

/* Adds a contact that an impact has begun. The manifold's next update matches it to its wall. */
void add_wall_constraint(WallManifold *manifold, Slice *slice, Support support);

/* Updates the manifold if it is out of date, and warm starts the body. Call it at the start of a substep. */
void prepare_manifold(WallManifold *manifold, SolverBody *body, Slice *slice, double time, double substep);

/* Solves the ball's velocity against its walls, and normally returns NO_WALL. If the walls leave the ball no
 * way to go, the ball moves with the wall of the highest rank, and that rank is returned. */
WallRank solve_manifold(WallManifold *manifold, SolverBody *body, const Slice *slice, double time,
                        double substep);

/* Returns whether the ball's path must be swept against the walls, if it keeps its velocity until `end`. */
bool may_strike_wall(const WallManifold *manifold, const SolverBody *body, const Slice *slice, double time,
                     double end);

/* Slows a ball that was moved clear of the walls by `lift` at the end of the slice, so that the move adds no
 * energy. */
void pay_for_lift(const WallManifold *manifold, Slice *slice, Vec lift, double substep);

void store_manifold(const WallManifold *manifold, WallContacts *contacts, double substep);
