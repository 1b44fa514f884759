/* The solver handles lasting contacts and joints. It divides a slice into substeps, and sets the velocities
 * of its balls at the start of each. Until the next substep, a ball moves in a straight line at that velocity
 * unless an impact changes it. So a ball never has two trajectories at once: an impact is an ordinary
 * impulse, and the next substep passes it on to the ball's neighbours. */
#pragma once

#include "base/lanes.h"
#include "motion/contacts/pairs.h"

/* This sums how much an island's velocities changed in the last substep, and how much the substep before led
 * to expect. Both are in mass times squared speed. */
typedef struct IslandChange {
  double last, expected;
  bool has_joint;
} IslandChange;

/* These are a ball's latest pairs with balls in later rows. Few balls have more, so a pair can nearly always
 * be found without the cache's hash table. */
typedef struct Partners {
  uint32_t rows[LANES], pairs[LANES];
  uint32_t count;
} Partners;

/* All of this is scratch memory. What persists between slices is in the cache. */
typedef struct Solver {
  Slice *slice;
  ContactCache *cache;

  ARRAY(SolverBody) bodies;
  /* This maps the row of a ball that is IN_SOLVER to its index in `bodies`. */
  ARRAY(uint32_t) body_of;
  /* This is indexed as `bodies` is. */
  ARRAY(Partners) partners;
  Pairs pairs;
  /* The pairs from this index on have not had a substep yet. */
  uint32_t prepared_pairs;
  ARRAY(WallManifold) manifolds;
  ARRAY(JointConstraint) joints;
  /* The joints from this index on have not had a substep yet. */
  uint32_t prepared_joints;
  /* These are the indices of the pairs, or of the joints, that need more than one pass. */
  ARRAY(uint32_t) hardened;
  /* These belong to islands.c, stagger.c and windup.c. */
  ARRAY(uint32_t) island_roots;
  ARRAY(IslandChange) island_changes;
  ARRAY(Vec) drifts;
  ARRAY(double) windups;

  double substep; /* s */
  /* This is the softness of a contact between balls, for a substep of that length. */
  Softness softness;
  /* This is the softness of a rod or a rope. */
  Softness joint_softness;
  uint32_t substep_count, next_substep;
  /* This is the time of the next substep, or of the end of the slice if none is left. The velocities that the
   * solver has set are valid until then. */
  double next_time;
  /* These are the top speed of any ball in the solver and the lowest absorbed speed of any pair, in px/s. If
   * twice the first is below the second, no pair in contact can have an impact. */
  double top_speed, least_absorbed;
  /* At the velocities that the substeps have set, no ball goes further than this by `next_time`, in px. A
   * calm pile thus needs few checks. */
  double travel;
  double least_radius;
  /* Some ball has had an impact or been jammed since the last substep. */
  bool is_strained;
} Solver;

void solver_begin(Solver *solver, Slice *slice, ContactCache *cache);
void solver_free(Solver *solver);

INLINE SolverBody *solver_body(const Solver *solver, uint32_t row) {
  return &solver->bodies.items[solver->body_of.items[row]];
}

/* Adds a ball to the solver and makes it TOUCHING. Its row must have been advanced to `time`. Returns false
 * if memory runs out. */
bool solver_add_body(Solver *solver, uint32_t row, double time, Vec acceleration);

/* Adds the constraint for a contact between two balls that are in the solver. `a` and `b` are their rows. */
void solver_add_pair(Solver *solver, PairContact *contact, uint32_t a, uint32_t b);

/* Returns the index of the pair of the balls in two rows, or NONE if the solver has none. */
uint32_t solver_find_pair(const Solver *solver, uint32_t a, uint32_t b);

/* An elastic pair that closes its gap fast must bounce, but the next substep would absorb that approach.
 * Unless the pair bears a load, this turns its constraint off, so that the two meet in an impact. Only a new
 * contact turns it on again. */
void solver_suspend_pair(Solver *solver, uint32_t index);

/* Adds the constraint for a joint, unless it has one already, or has an end that is a ball outside the
 * solver, or has no end that is a ball. */
void solver_add_joint(Solver *solver, Joint *joint);

/* Returns the manifold of a ball in the solver, and adds one if it has none. Returns null if memory runs
 * out. */
WallManifold *solver_manifold(Solver *solver, uint32_t row);

/* Makes a ball JAMMED until the next substep. Unless `riding` is NO_WALL, the ball "rides" a wall of that
 * rank, which means that it moves with the wall. */
void solver_jam(Solver *solver, uint32_t row, WallRank riding);

/* Makes a ball JAMMED for the rest of the slice. */
void solver_jam_for_slice(Solver *solver, uint32_t row);

/* Tells the solver that an impact has changed a ball's velocity. `strain` is how much the impact counts
 * towards JAM_HITS. A ball that passes that limit in one substep has no room, and is jammed. The call does
 * nothing if the ball is not in the solver. */
void solver_note_impact(Solver *solver, uint32_t row, uint32_t strain);

/* Tells the solver that a ball has jumped across a wrapping edge, so that its glide must begin again. */
void solver_note_jump(Solver *solver, uint32_t row);

INLINE bool solver_has_substep(const Solver *solver) {
  return solver->bodies.count && solver->next_substep < solver->substep_count;
}

/* Moves `next_time` on by one substep. */
void solver_count_substep(Solver *solver);

/* Moves the solver's balls clear of walls, and stores the contacts in the cache. Call it once every body has
 * reached the end of the slice. */
void solver_finish(Solver *solver);
