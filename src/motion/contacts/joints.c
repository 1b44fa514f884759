/* Every joint gives its ball `a` the impulse -(damper v + spring x), where x is its stretch, and v is the
 * speed at which that would grow without this impulse. Only the two coefficients differ from one kind to the
 * next.
 *
 * A spring of stiffness k and damping c has p = -h (k x + c v'), where v' = v + p / m is the speed with the
 * impulse. With g = h c / m, that gives damper = m g / (1 + g) and spring = h k / (1 + g). The stiffness is
 * explicit, so an undamped spring keeps its energy. */
#include "motion/contacts/joints.h"

#include "motion/joints/geometry.h"

/* px. Added to a distance, it keeps two ends on one point from dividing by 0. */
#define TINY 1e-150

/* ---- Prepare ---- */

void start_joint(JointConstraint *constraint, SolverBody *solver_bodies, const Joint *joint,
                 const Bodies *bodies, double substep) {
  const carom_joint *fields = &joint->fields;
  SolverBody *a = &solver_bodies[constraint->a];
  SolverBody *b = constraint->b == NONE ? NULL : &solver_bodies[constraint->b];
  uint32_t other = ends_of(bodies, fields).other;
  *constraint =
      (JointConstraint){.a = constraint->a,
                        .b = constraint->b,
                        .impulse = scale(joint->force, bodies->ids[a->row] == fields->a ? substep : -substep),
                        .anchor = end_position(bodies, fields, other),
                        .anchor_velocity = other == NONE ? (Vec){0, 0} : velocity_of(bodies, other),
                        .axes = axes_of(fields),
                        .length = fields->length,
                        .mass = 1 / (a->inverse_mass + (b ? b->inverse_mass : 0)),
                        .size = greater(fields->length, b ? lesser(a->r, b->r) : a->r),
                        .is_spring = is_spring(fields),
                        .is_rope = fields->rope,
                        .joint = (uint32_t)(joint - bodies->joints.all.items)};
  if (!constraint->is_spring) return;

  /* Until the constraint is prepared, `spring` holds h k and `damper` holds h c. */
  double mass = sprung_mass(bodies, fields);
  double angular_frequency = lesser(2 * PI * fields->frequency, sqrt(greatest_stiffness(substep)));
  constraint->spring = substep * mass * square(angular_frequency);
  constraint->damper = substep * 2 * mass * fields->damping_ratio * angular_frequency;
  a->spring_stiffness += (float)(substep * constraint->spring * a->inverse_mass);
  if (b) b->spring_stiffness += (float)(substep * constraint->spring * b->inverse_mass);
}

void prepare_joint(JointConstraint *constraint, SolverBody *bodies, double substep) {
  SolverBody *a = &bodies[constraint->a];
  SolverBody *b = constraint->b == NONE ? NULL : &bodies[constraint->b];
  a->warm_velocity = add_scaled(a->warm_velocity, constraint->impulse, a->inverse_mass);
  if (b) b->warm_velocity = add_scaled(b->warm_velocity, constraint->impulse, -b->inverse_mass);
  if (!constraint->is_spring) return;

  /* Stiffer springs would be unstable. Adding h k to c makes their stiffness implicit. */
  if (greater(a->spring_stiffness, b ? b->spring_stiffness : 0) > EXPLICIT_STIFFNESS)
    constraint->damper += substep * constraint->spring;
  double share = 1 / (1 + constraint->damper / constraint->mass);
  constraint->damper *= share;
  constraint->spring *= share;
}

/* ---- Solve ---- */

/* This is how a joint's end `a` lies and moves relative to the other, along the joint's axes. */
typedef struct Span {
  Vec offset;
  double distance;
  /* This is the velocity without the joint's own impulse. */
  Vec velocity;
} Span;

INLINE Span span_at(const JointConstraint *constraint, const SolverBody *bodies, double time) {
  const SolverBody *a = &bodies[constraint->a];
  bool is_anchored = constraint->b == NONE;
  Vec at = is_anchored ? add_scaled(constraint->anchor, constraint->anchor_velocity, time)
                       : bodies[constraint->b].position;
  Vec carried = is_anchored ? constraint->anchor_velocity : bodies[constraint->b].velocity;
  Vec offset = multiply(subtract(a->position, at), constraint->axes);
  Vec velocity =
      subtract(subtract(a->velocity, carried), divide(constraint->impulse, both(constraint->mass)));
  return (Span){offset, length(offset) + TINY, multiply(velocity, constraint->axes)};
}

/* A straight leg across a joint lengthens it. To end the substep at the distance at which it began, the ball
 * must also move inwards at this speed. That turns the velocity along the arc, and keeps its size. */
INLINE double speed_of_swing(double distance, double speed_across, double rate) {
  double speed_squared = lesser(square(speed_across), square(distance * rate));
  return speed_squared / (distance * rate + sqrt(square(distance * rate) - speed_squared));
}

/* A joint of length 0 has no direction of its own, so it acts along every axis that it has. */
INLINE Vec impulse_of(const JointConstraint *constraint, const Span *span, double damper, double spring,
                      double rate) {
  if (constraint->length == 0) return subtract(scale(span->velocity, -damper), scale(span->offset, spring));

  Vec normal = divide(span->offset, both(span->distance));
  if (is_zero(span->offset)) normal = constraint->axes.y ? (Vec){0, 1} : (Vec){1, 0};
  double stretch = span->distance - constraint->length;
  double speed =
      dot(span->velocity, normal) + speed_of_swing(span->distance, cross(normal, span->velocity), rate);
  /* A slack rope may take up its slack within the substep, and no more. */
  if (constraint->is_rope && stretch < 0) {
    if (constraint->is_spring) return (Vec){0, 0};
    spring = damper * rate;
  }
  /* Under a greater tension, a ball would swing from side to side faster than the substeps can follow. */
  double most = constraint->mass * greater(span->distance, constraint->length) * rate;
  return scale(normal, clamp(-damper * speed - spring * stretch, -most, constraint->is_rope ? 0 : most));
}

INLINE void apply(JointConstraint *constraint, SolverBody *bodies, Vec impulse) {
  Vec change = subtract(impulse, constraint->impulse);
  constraint->impulse = impulse;
  SolverBody *a = &bodies[constraint->a];
  a->velocity = add_scaled(a->velocity, change, a->inverse_mass);
  if (constraint->b == NONE) return;
  SolverBody *b = &bodies[constraint->b];
  b->velocity = add_scaled(b->velocity, change, -b->inverse_mass);
}

/* Returns how far a rod or a rope is off its length, as a fraction of its size. */
INLINE double strain_of(const JointConstraint *constraint, const Span *span) {
  double stretch = span->distance - constraint->length;
  return (constraint->is_rope ? stretch : fabs(stretch)) / constraint->size;
}

uint32_t solve_joints(JointConstraint *constraints, uint32_t count, SolverBody *bodies, const JointPass *pass,
                      uint32_t *hardened) {
  const Softness *softness = &pass->softness;
  uint32_t hardened_count = 0;
  for (uint32_t i = 0; i < count; i++) {
    JointConstraint *constraint = &constraints[i];
    Span span = span_at(constraint, bodies, pass->time);
    if (!constraint->is_spring && strain_of(constraint, &span) > JOINT_HARDENING_STRETCH) {
      hardened[hardened_count++] = i;
      continue;
    }
    double damper = constraint->is_spring ? constraint->damper : softness->keep * constraint->mass;
    double spring = constraint->is_spring ? constraint->spring : damper * softness->push_rate;
    apply(constraint, bodies, impulse_of(constraint, &span, damper, spring, softness->rate));
  }
  return hardened_count;
}

bool solve_hardened_joint(JointConstraint *constraint, SolverBody *bodies, const JointPass *pass) {
  const Softness *softness = &pass->softness;
  Span span = span_at(constraint, bodies, pass->time);
  double strain = strain_of(constraint, &span);
  Hardened hardened = harden(strain, JOINT_HARDENING_STRETCH, JOINT_HARDENING_SCALE, pass->most_passes);
  double damper = constraint->mass / (1 + softness->give / hardened.stiffness);
  double spring = damper * softness->push_rate * hardened.plain_depth / (strain * hardened.stiffness);
  apply(constraint, bodies, impulse_of(constraint, &span, damper, spring, softness->rate));
  return pass->number < hardened.extra_passes;
}

Vec elastic_impulse(const JointConstraint *constraint, const SolverBody *bodies) {
  if (!constraint->is_spring) return (Vec){0, 0};
  Span span = span_at(constraint, bodies, 0);
  double stretch = span.distance - constraint->length;
  if (constraint->is_rope) stretch = positive_part(stretch);
  return scale(span.offset, -constraint->spring * stretch / span.distance);
}

/* ---- Store ---- */

void store_joint(const JointConstraint *constraint, Joint *joint, carom_id ball, double substep) {
  Vec impulse = scale(constraint->impulse, ball == joint->fields.a ? 1 : -1);
  joint->force = add_scaled(joint->force, add_scaled(impulse, joint->force, -substep), lasting_rate(substep));
}
