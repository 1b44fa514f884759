#include "motion/impacts/jointed_impact.h"

#include "motion/flight.h"
#include "motion/joints/linkage.h"

/* A linkage acts as a lever. It is taken to be locked if some ball would move this many times as fast as the
 * point of impact. */
#define MAX_LEVERAGE 20
/* A ball is left alone if it would move at less than this fraction of that point's speed. */
#define NEGLIGIBLE 1e-13

static bool is_locked(const Linkage *linkage, double inverse_effective_mass) {
  for (uint32_t i = 0; i < linkage->ball_count; i++) {
    if (!(length(linkage->balls[i].response) < MAX_LEVERAGE * inverse_effective_mass)) return true;
  }
  return false;
}

/* Returns the change that gravity and springs make to a jointed ball's velocity in one substep. */
static Vec smooth_change(const Solver *solver, uint32_t row) {
  const Bodies *bodies = &solver->slice->bodies;
  const SolverBody *body = solver_body(solver, row);
  Vec change = scale(body->acceleration, solver->substep);
  FOR_EACH_JOINT (joint, &bodies->joints, bodies->ids[row]) {
    if (joint->constraint == NONE || !is_spring(&joint->fields)) continue;
    const JointConstraint *spring = &solver->joints.items[joint->constraint];
    double side = &solver->bodies.items[spring->a] == body ? 1 : -1;
    change = add_scaled(change, spring->impulse, side * body->inverse_mass);
  }
  return change;
}

/* A jointed ball has its velocity for the middle of the substep: see stagger.h. A bounce at any other time
 * would gain or lose energy, unless it uses the closing speed of that time. */
static double true_closing(const Linkage *linkage, const Solver *solver, const Impact *impact) {
  const Bodies *bodies = &solver->slice->bodies;
  double opening_change = 0;
  for (const LinkedBall *ball = linkage->balls; ball < linkage->balls + linkage->ball_count; ball++) {
    if (bodies->flags[ball->row] & JOINTED && bodies->flags[ball->row] & IN_SOLVER)
      opening_change += dot(smooth_change(solver, ball->row), ball->response) / ball->inverse_mass;
  }
  double substeps_past_middle = 0.5 - (solver->next_time - impact->time) / solver->substep;
  /* The pair must still part. */
  double most = impact->closing * impact->material.restitution / 2;
  return impact->closing - clamp(opening_change * substeps_past_middle, -most, most);
}

/* What true_closing leaves is of second order in the substep h, and on average it is a gain: about h^2 k d^2
 * / 30 for a joint of stiffness k whose ends get a relative velocity d. Across a joint, k is its tension
 * divided by its length. Adding this result to the inverse effective mass takes away a little more than that
 * gain. */
static double allowance_for_error(const Linkage *linkage, const Solver *solver, double impulse) {
  const Bodies *bodies = &solver->slice->bodies;
  double h = solver->substep;
  double allowance = 0;
  for (const JointLink *link = linkage->links; link < linkage->links + linkage->link_count; link++) {
    if (link->joint->length == 0) continue;
    double swing = length(response_across(linkage, link));
    double turn = lesser(h * impulse * swing / link->joint->length, 1);
    double stiffness = h * length(link->joint->impulse) / link->joint->length + link->mass * square(turn);
    allowance += stiffness * square(swing);
  }
  for (const LinkedBall *ball = linkage->balls; ball < linkage->balls + linkage->ball_count; ball++) {
    if (!(bodies->flags[ball->row] & IN_SOLVER)) continue;
    double stiffness =
        lesser(solver_body(solver, ball->row)->spring_stiffness, EXPLICIT_STIFFNESS) / ball->inverse_mass;
    allowance += stiffness * dot(ball->response, ball->response);
  }
  return allowance / 10;
}

/* The caller sees to the balls of the impact, apart from their velocities. */
static void apply_response(Impacts *impacts, const Linkage *linkage, double impulse,
                           double inverse_effective_mass, double time) {
  Bodies *bodies = &impacts->slice->bodies;
  for (uint32_t i = 0; i < linkage->ball_count; i++) {
    const LinkedBall *ball = &linkage->balls[i];
    bool is_struck = i <= linkage->has_two_balls;
    if (!is_struck) {
      if (length(ball->response) < NEGLIGIBLE * inverse_effective_mass) continue;
      if (!allocated(impacts->slice, ARRAY_PUSH(impacts->jolted, ball->row))) return;
      interrupt_flight(impacts, ball->row, time);
    }
    set_velocity(bodies, ball->row, add_scaled(velocity_of(bodies, ball->row), ball->response, impulse));
    if (!is_struck) solver_note_impact(impacts->solver, ball->row, 0);
  }
}

/* `most` is the greatest impulse that friction can give. */
static void apply_friction_through_joints(Impacts *impacts, Linkage *linkage, const Impact *impact,
                                          double most) {
  Slice *slice = impacts->slice;
  const Bodies *bodies = &slice->bodies;
  uint32_t struck = 1 + linkage->has_two_balls;
  double slip = slip_of(slice, impact);
  double sign = slip > 0 ? -1 : 1;
  double inverse_effective_mass = respond(linkage, scale(perpendicular(impact->normal), sign), &slice->work);
  for (uint32_t i = 0; i < struck; i++)
    inverse_effective_mass += (RIM_YIELD - 1) * linkage->balls[i].inverse_mass;

  double impulse =
      clamp((fabs(slip) - positive_part(work_on_slip(linkage))) / inverse_effective_mass, 0, most);
  apply_response(impacts, linkage, impulse, inverse_effective_mass, impact->time);
  for (const LinkedBall *ball = linkage->balls; ball < linkage->balls + struck; ball++) {
    double turn = (1 - RIM_YIELD) * sign * impulse * ball->inverse_mass / bodies->r[ball->row];
    change_spin(slice, ball->row, turn, impact->time);
  }
}

/* Returns 0 if no impulse would part the pair without creating energy. */
static double normal_impulse(const Linkage *linkage, const Solver *solver, const Impact *impact,
                             double inverse_effective_mass) {
  double restitution = impact->material.restitution;
  double lost_to_slip = positive_part(work_on_slip(linkage));
  if (is_locked(linkage, inverse_effective_mass) || lost_to_slip > impact->closing / 2) return 0;
  double rebound = (1 + restitution) * (true_closing(linkage, solver, impact) - lost_to_slip);
  double impulse = rebound / (inverse_effective_mass +
                              allowance_for_error(linkage, solver, rebound / inverse_effective_mass));
  return greater(impulse, impact->closing / inverse_effective_mass);
}

NOT_INLINED bool bounce_through_joints(Impacts *impacts, const Impact *impact) {
  Slice *slice = impacts->slice;
  double work_before = slice->work;
  Linkage linkage;
  gather_linkage(&linkage, impacts->solver, impact->row,
                 is_wall(&slice->bodies, impact->other) ? NONE : impact->other);
  double inverse_effective_mass = respond(&linkage, impact->normal, &slice->work);
  double impulse = normal_impulse(&linkage, impacts->solver, impact, inverse_effective_mass);
  if (impulse > 0) {
    report_hit(slice, impact->row, impact->other, scale(impact->normal, -1), impulse, impact->time);
    apply_response(impacts, &linkage, impulse, inverse_effective_mass, impact->time);
    if (impact->material.friction > 0)
      apply_friction_through_joints(impacts, &linkage, impact, impact->material.friction * impulse);
  }
  /* The ball answers for the searches of those that it has jolted, too. */
  impacts->trackers.items[impact->row].work +=
      (float)(slice->work - work_before + WORK_OF_SEARCH * impacts->jolted.count);
  return impulse > 0;
}
