#include "motion/impacts/predict_substep.h"

#include "motion/contacts/manifold.h"
#include "motion/contacts/pairs.h"
#include "motion/impacts/predict.h"

static void renew_outgrown_bounds(Impacts *impacts, double time) {
  const Solver *solver = impacts->solver;
  /* Every bound was made in this slice, and with a margin. */
  if (solver->travel < CONTACT_MARGIN * solver->least_radius) return;
  double leg = solver->next_time - time;
  for (uint32_t i = 0; i < solver->bodies.count; i++) {
    const SolverBody *body = &solver->bodies.items[i];
    Circle bound = impacts->solver_bounds.items[i];
    Vec offset = subtract(add_scaled(body->position, body->velocity, leg), centre(bound));
    if (dot(offset, offset) > square(bound.r - body->r)) search_ahead(impacts, body->row, time, NONE);
  }
}

static void predict_manifolds(Impacts *impacts, double time) {
  const Solver *solver = impacts->solver;
  for (uint32_t i = 0; i < solver->manifolds.count; i++) {
    const WallManifold *manifold = &solver->manifolds.items[i];
    const SolverBody *body = solver_body(solver, manifold->row);
    if (may_strike_wall(manifold, body, impacts->slice, time, solver->next_time))
      predict_walls_in_substep(impacts, body, time);
  }
}

static void predict_contacts(Impacts *impacts, double time) {
  const Solver *solver = impacts->solver;
  if (2 * solver->top_speed <= solver->least_absorbed) return;
  for (const PairConstraint *pair = solver->pairs.items, *end = pair + solver->pairs.count; pair < end;
       pair++) {
    const SolverBody *a = &solver->bodies.items[pair->a];
    const SolverBody *b = &solver->bodies.items[pair->b];
    Vec velocity = subtract(b->velocity, a->velocity);
    if (dot(velocity, velocity) <= square(pair->absorbed_speed)) continue;
    if (!solver_absorbs(pair, subtract(b->position, a->position), velocity))
      predict_pair_from(impacts, a->row, b->row, time);
  }
}

/* The rows of the two balls must hold at the same time. */
INLINE bool balls_stay_apart(const Bodies *bodies, uint32_t a, uint32_t b, double duration) {
  return stay_apart(subtract(position_of(bodies, b), position_of(bodies, a)),
                    subtract(velocity_of(bodies, b), velocity_of(bodies, a)), bodies->r[a] + bodies->r[b],
                    duration);
}

static void predict_near_pairs(Impacts *impacts, double time) {
  const Bodies bodies = impacts->slice->bodies;
  const Tracker *trackers = impacts->trackers.items;
  const Solver *solver = impacts->solver;
  NearPair *pairs = impacts->near_pairs.items;
  double leg = solver->next_time - time;
  float travel = (float)solver->travel;
  double travel_so_far = solver->travel - solver->top_speed * solver->substep;
  for (uint32_t i = 0; i < impacts->near_pairs.count; i++) {
    if (travel < pairs[i].safe_travel) continue;
    NearPair pair = pairs[i];
    if (pair.bound_of_a != trackers[pair.a].bound_number ||
        pair.bound_of_b != trackers[pair.b].bound_number) {
      pairs[i--] = pairs[--impacts->near_pairs.count];
    } else if (bodies.flags[pair.a] & bodies.flags[pair.b] & TOUCHING &&
               balls_stay_apart(&bodies, pair.a, pair.b, leg)) {
      double apart = distance(position_of(&bodies, pair.a), position_of(&bodies, pair.b));
      pairs[i].safe_travel = (float)(travel_so_far + (apart - bodies.r[pair.a] - bodies.r[pair.b]) / 2);
    } else {
      predict_pair_from(impacts, pair.a, pair.b, time);
    }
  }
}

NOT_INLINED void predict_substep(Impacts *impacts, double time) {
  renew_outgrown_bounds(impacts, time);
  predict_manifolds(impacts, time);
  predict_contacts(impacts, time);
  predict_near_pairs(impacts, time);
}
