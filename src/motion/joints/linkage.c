/* The links' impulses are the solution of a symmetric linear system, which the method of conjugate gradients
 * finds in about as many iterations as there are links. Each of its iterates is a projection of the plain
 * response, so an impact creates no energy even if the iterations run out. */
#include "motion/joints/linkage.h"

#include "motion/flight.h"

enum { MAX_ROPE_ROUNDS = 4 };

/* The iterations stop once the error's energy is this fraction of that of the plain response. */
#define CONVERGED 1e-26

/* ---- Gathering ---- */

/* Returns the index of a ball, and adds the ball if it is new. */
static uint32_t link_ball(Linkage *linkage, const Bodies *bodies, uint32_t row) {
  for (uint32_t i = 0; i < linkage->ball_count; i++) {
    if (linkage->balls[i].row == row) return i;
  }
  linkage->balls[linkage->ball_count] = (LinkedBall){.row = row, .inverse_mass = 1 / mass_of(bodies, row)};
  return linkage->ball_count++;
}

/* At the middle of a substep, a rod is exactly across the relative velocity of its ends. An impulse along it
 * there does no work. */
static Path span_at_midstep(const Solver *solver, const JointConstraint *joint) {
  double time = solver->next_time - solver->substep / 2;
  Path a = path_of(solver->slice, solver->bodies.items[joint->a].row, time);
  Path b = {add_scaled(joint->anchor, joint->anchor_velocity, time), joint->anchor_velocity, {0, 0}};
  if (joint->b != NONE) b = path_of(solver->slice, solver->bodies.items[joint->b].row, time);
  Path span = path_relative(&a, &b);
  span.at = multiply(span.at, joint->axes);
  return span;
}

static bool is_taut(const JointConstraint *rope, const Path *span) {
  return !is_zero(rope->impulse) ||
         (length(span->at) > rope->length - OVERLAP && dot(span->at, span->velocity) >= 0);
}

static bool is_jammed(const Solver *solver, uint32_t body) {
  return body != NONE && state_of(&solver->slice->bodies, solver->bodies.items[body].row) == JAMMED;
}

static void add_link(Linkage *linkage, JointLink link, Vec normal, Vec velocity) {
  link.normal = normal;
  link.slip = dot(velocity, normal);
  if (!is_zero(normal)) linkage->links[linkage->link_count++] = link;
}

/* Adds a joint of the ball at `index`, unless its other end came earlier and so has added it already. */
static void link_joint(Linkage *linkage, const Solver *solver, const JointConstraint *joint, uint32_t index) {
  const Bodies *bodies = &solver->slice->bodies;
  Path span = span_at_midstep(solver, joint);
  if (joint->is_rope && !is_taut(joint, &span)) return;
  /* A jammed ball may be riding a wall, which it would cross if anything changed its velocity. */
  if (is_jammed(solver, joint->a) || is_jammed(solver, joint->b)) return;
  JointLink link = {
      .a = link_ball(linkage, bodies, solver->bodies.items[joint->a].row), .b = NONE, .joint = joint};
  if (joint->b != NONE) link.b = link_ball(linkage, bodies, solver->bodies.items[joint->b].row);
  if (link.a < index || link.b < index) return;

  if (joint->length > 0) {
    add_link(linkage, link, direction(span.at), span.velocity);
  } else {
    add_link(linkage, link, (Vec){joint->axes.x, 0}, span.velocity);
    add_link(linkage, link, (Vec){0, joint->axes.y}, span.velocity);
  }
}

void gather_linkage(Linkage *linkage, const Solver *solver, uint32_t row, uint32_t other) {
  const Bodies *bodies = &solver->slice->bodies;
  linkage->ball_count = linkage->link_count = 0;
  linkage->has_two_balls = other != NONE;
  link_ball(linkage, bodies, row);
  if (other != NONE) link_ball(linkage, bodies, other);

  /* The list of balls is the queue of a breadth-first search. */
  for (uint32_t i = 0; i < linkage->ball_count; i++) {
    FOR_EACH_JOINT (joint, &bodies->joints, bodies->ids[linkage->balls[i].row]) {
      if (linkage->link_count >= MAX_LINKAGE) return;
      solver->slice->work++;
      if (joint->constraint != NONE && !is_spring(&joint->fields))
        link_joint(linkage, solver, &solver->joints.items[joint->constraint], i);
    }
  }
}

/* ---- The response ---- */

/* Returns how fast the response would lengthen a link. */
static double error_of(const Linkage *linkage, const JointLink *link) {
  return dot(response_across(linkage, link), link->normal);
}

static double error_energy(const Linkage *linkage) {
  double energy = 0;
  for (const JointLink *link = linkage->links; link < linkage->links + linkage->link_count; link++)
    energy += link->mass * square(error_of(linkage, link));
  return energy;
}

/* Turns the search direction towards the present error, keeping the share `kept` of the last one. Finds the
 * balls' response to it, and returns twice the energy of that. */
static double try_direction(Linkage *linkage, double kept) {
  LinkedBall *balls = linkage->balls;
  for (uint32_t i = 0; i < linkage->ball_count; i++) balls[i].trial = (Vec){0, 0};
  for (JointLink *link = linkage->links; link < linkage->links + linkage->link_count; link++) {
    link->search = kept * link->search - link->mass * error_of(linkage, link);
    LinkedBall *a = &balls[link->a];
    a->trial = add_scaled(a->trial, link->normal, link->search * a->inverse_mass);
    if (link->b == NONE) continue;
    LinkedBall *b = &balls[link->b];
    b->trial = add_scaled(b->trial, link->normal, -link->search * b->inverse_mass);
  }
  double energy = 0;
  for (uint32_t i = 0; i < linkage->ball_count; i++)
    energy += dot(balls[i].trial, balls[i].trial) / balls[i].inverse_mass;
  return energy;
}

static void solve_links(Linkage *linkage, Vec heading, double *work) {
  LinkedBall *balls = linkage->balls;
  for (uint32_t i = 0; i < linkage->ball_count; i++) balls[i].response = (Vec){0, 0};
  for (uint32_t i = 0; i < linkage->link_count; i++) linkage->links[i].impulse = linkage->links[i].search = 0;
  balls[0].response = scale(heading, balls[0].inverse_mass);
  if (linkage->has_two_balls) balls[1].response = scale(heading, -balls[1].inverse_mass);
  double negligible =
      CONVERGED * (balls[0].inverse_mass + (linkage->has_two_balls ? balls[1].inverse_mass : 0));

  double last_error = NEVER;
  for (uint32_t iteration = 0; iteration < 2 * linkage->link_count; iteration++) {
    double error = error_energy(linkage);
    if (error <= negligible) return;
    double curvature = try_direction(linkage, error / last_error);
    /* Only rounding is left, in a direction in which redundant links cancel out. */
    if (!(curvature > 1e-12 * error)) return;
    double stride = error / curvature;
    for (uint32_t i = 0; i < linkage->ball_count; i++)
      balls[i].response = add_scaled(balls[i].response, balls[i].trial, stride);
    for (uint32_t i = 0; i < linkage->link_count; i++)
      linkage->links[i].impulse += stride * linkage->links[i].search;
    last_error = error;
    *work += linkage->link_count;
  }
}

/* Returns whether any rope was pushing. */
static bool slacken_pushing_ropes(Linkage *linkage) {
  bool found = false;
  for (JointLink *link = linkage->links; link < linkage->links + linkage->link_count; link++) {
    if (!link->joint->is_rope || !(link->impulse > 0)) continue;
    link->mass = 0;
    found = true;
  }
  return found;
}

double respond(Linkage *linkage, Vec heading, double *work) {
  const LinkedBall *balls = linkage->balls;
  for (JointLink *link = linkage->links; link < linkage->links + linkage->link_count; link++)
    link->mass = 1 / (balls[link->a].inverse_mass + (link->b == NONE ? 0 : balls[link->b].inverse_mass));
  solve_links(linkage, heading, work);
  for (int round = 0; round < MAX_ROPE_ROUNDS && slacken_pushing_ropes(linkage); round++)
    solve_links(linkage, heading, work);
  return dot(linkage->has_two_balls ? subtract(balls[0].response, balls[1].response) : balls[0].response,
             heading);
}

double work_on_slip(const Linkage *linkage) {
  double work = 0;
  for (uint32_t i = 0; i < linkage->link_count; i++)
    work += linkage->links[i].impulse * linkage->links[i].slip;
  return work;
}
