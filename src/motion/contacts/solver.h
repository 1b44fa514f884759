/* The solver of lasting contacts. It cuts a slice into substeps. At the start of each it sets the velocities
 * of its balls, and until the next they move straight on at those velocities, as impacts allow. So a ball
 * never has two courses at once: an impact is an ordinary impulse, which the next substep passes on. */
#pragma once

#include "motion/contacts/pairs.h"

/* All of it is scratch: what lasts is in the cache. */
typedef struct Solver {
  Slice *slice;
  ContactCache *cache;

  ARRAY(SolverBody) bodies;
  ARRAY(uint32_t) body_of; /* by row, for the balls that are IN_SOLVER */
  ARRAY(PairConstraint) pairs;
  uint32_t prepared_pairs; /* Those after these have yet to see a substep. */
  ARRAY(WallManifold) manifolds;
  ARRAY(uint32_t) hardened;

  double substep;    /* s */
  Softness softness; /* of a contact, in one substep */
  uint32_t substep_count, next_substep;
  double next_time; /* of the next substep, or else the end of the slice. Velocities hold until then */
  /* px/s. If twice the top speed is below the least that a contact absorbs, none can have an impact. */
  double top_speed, least_absorbed;
} Solver;

void solver_begin(Solver *solver, Slice *slice, ContactCache *cache);
void solver_free(Solver *solver);

INLINE SolverBody *solver_body(const Solver *solver, uint32_t row) {
  return &solver->bodies.items[solver->body_of.items[row]];
}

/* Takes in a ball whose row holds at `time`, and makes it TOUCHING. False if there is no memory. */
bool solver_add_body(Solver *solver, uint32_t row, double time, Vec acceleration);

/* Adds the constraint for a contact between two of its balls. */
void solver_add_pair(Solver *solver, PairContact *contact, uint32_t a, uint32_t b);

/* The manifold of one of its balls, which is added if need be. Null if there is no memory. */
WallManifold *solver_manifold(Solver *solver, uint32_t row);

/* Makes a ball JAMMED until the next substep. Unless `riding` is NO_WALL, it moves with a wall of that rank.
 */
void solver_jam(Solver *solver, uint32_t row, WallRank riding);

/* Makes it JAMMED for the rest of the slice. */
void solver_jam_for_slice(Solver *solver, uint32_t row);

/* Notes that an impact has changed a ball's course. If the `strain` of its impacts adds up to more than
 * JAM_HITS in one substep, it has no room. It does nothing for a ball that is not in the solver. */
void solver_note_impact(Solver *solver, uint32_t row, uint32_t strain);

/* Notes that a ball has jumped across a wrapping edge, after which its glide must begin afresh. */
void solver_note_jump(Solver *solver, uint32_t row);

INLINE bool solver_has_substep(const Solver *solver) {
  return solver->bodies.count && solver->next_substep < solver->substep_count;
}

/* Brings its balls to `next_time`, and sets their velocities for the substep that starts then. */
void solver_substep(Solver *solver);

/* Once every body is at the end of the slice: clears balls of walls, and stores the contacts. */
void solver_finish(Solver *solver);
