/* These functions measure joints as the rows stand, without the solver. */
#pragma once

#include "bodies/bodies.h"

/* These are the rows of a joint's ends, ordered so that the first is a ball if either is. */
typedef struct JointEnds {
  uint32_t ball;
  /* This is NONE for a point. */
  uint32_t other;
  bool is_between_balls;
} JointEnds;

JointEnds ends_of(const Bodies *bodies, const carom_joint *joint);

/* Returns the position of the end in row `other`, which is NONE for the joint's point. */
INLINE Vec end_position(const Bodies *bodies, const carom_joint *joint, uint32_t other) {
  return other == NONE ? vec(joint->x, joint->y) : position_of(bodies, other);
}

/* Returns the distance between a joint's ends. */
double span_of(const Bodies *bodies, const carom_joint *joint);

/* Returns the span minus the length. It is 0 for a rope that is slack. */
double stretch_of(const Bodies *bodies, const carom_joint *joint);

/* Returns the length that a rod's or a rope's stretch is measured against: its own, or the radius of its
 * smaller ball if that is more. */
double size_of(const Bodies *bodies, const carom_joint *joint, JointEnds ends);

/* Returns whether it is a rod or a rope that is further off its length than an exact step allows. */
bool is_overstretched(const Bodies *bodies, const carom_joint *joint);

bool has_overstretched_joint(const Bodies *bodies, uint32_t row);

/* Returns the reduced mass that a spring's frequency refers to. Dragging an end does not change it, so that
 * the spring keeps its stiffness. It is 0 if neither end can ever move. */
double sprung_mass(const Bodies *bodies, const carom_joint *joint);

/* Returns the energy that all the springs hold. */
double energy_in_joints(const Bodies *bodies);

/* Returns the acceleration that a ball's joints gave it at the end of the last slice. */
Vec pull_of_joints(const Bodies *bodies, uint32_t row);

bool has_damped_spring(const Bodies *bodies, uint32_t row);
