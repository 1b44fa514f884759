/* A linkage is the balls that rods and taut ropes tie to the two balls of an impact. Its "response" to an
 * impulse is the change in each ball's velocity that leaves every rod at its length. */
#pragma once

#include "motion/contacts/solver.h"

typedef struct LinkedBall {
  uint32_t row;
  double inverse_mass;
  Vec response;
  /* This is the response to the solver's present search direction. */
  Vec trial;
} LinkedBall;

/* A JointLink is one direction in which a joint holds its ends. A joint of length 0 has one for each axis. */
typedef struct JointLink {
  const JointConstraint *joint;
  /* These are indices of linked balls. `b` is NONE for an end that cannot move. */
  uint32_t a, b;
  /* The normal points from b towards a. */
  Vec normal;
  /* The link was lengthening at this speed before the impact. It is 0 unless the solver has fallen short. */
  double slip;
  /* This is the reduced mass. It is 0 for a rope that the response leaves slack. */
  double mass;
  /* These are the impulse on a, and the solver's search direction for it. */
  double impulse, search;
} JointLink;

typedef struct Linkage {
  /* The balls of the impact come first. */
  LinkedBall balls[MAX_LINKAGE + 2];
  JointLink links[MAX_LINKAGE + 1];
  uint32_t ball_count, link_count;
  bool has_two_balls;
} Linkage;

/* Returns the response of a link's end `a`, relative to that of its other end. */
INLINE Vec response_across(const Linkage *linkage, const JointLink *link) {
  Vec response = linkage->balls[link->a].response;
  return link->b == NONE ? response : subtract(response, linkage->balls[link->b].response);
}

/* Finds the linkage of the ball in `row`, and of the ball in `other` unless that is NONE. */
void gather_linkage(Linkage *linkage, const Solver *solver, uint32_t row, uint32_t other);

/* Finds the response to a unit impulse along `heading` on the first ball, and the opposite on the second.
 * Returns the change that it makes to their relative velocity along `heading`, which is the inverse of their
 * effective mass. The cost is added to `work`. */
double respond(Linkage *linkage, Vec heading, double *work);

/* A unit impulse of the last response does this much work against links that were slipping. */
double work_on_slip(const Linkage *linkage);
