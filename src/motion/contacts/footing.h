/* Constraints between a ball and walls, in the solver's stages: prepare, solve and store. Walls are rigid,
 * and all those of one ball are solved at once, so that its velocity always respects every one of them. */
#pragma once

#include "motion/contacts/constraints.h"

/* Takes over the contacts that go on from the last slice. Gives whether any of those bore a load. */
bool resume_footing(Footing *footing, Slice *slice, const WallContacts *contacts, double time,
                    double substep);

/* Adds the contact that an impact has begun. The next survey finds the wall that it belongs to. */
void add_wall_constraint(Footing *footing, Slice *slice, Support support);

/* At the start of a substep: surveys the walls again if need be, and warm starts the body. */
void prepare_footing(Footing *footing, SolverBody *body, Slice *slice, double time, double substep);

/* False if the walls leave the ball no way to go. It then moves with the one of the highest rank. */
bool solve_footing(Footing *footing, SolverBody *body, const Slice *slice, double time, double substep);

/* Whether a ball that keeps its velocity until `end` needs its path swept against the walls. */
bool may_strike_wall(const Footing *footing, const SolverBody *body, const Slice *slice, double time,
                     double end);

/* At the end of the slice, once the ball is clear of the walls. */
void restore_glide_speed(const Footing *footing, const SolverBody *body, Slice *slice);
void store_footing(const Footing *footing, WallContacts *contacts, double substep);
