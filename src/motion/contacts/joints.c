/* Every joint gives its ball `a` the impulse -(damper v + spring x), where x is its stretch, and v is the
 * speed at which that would grow without this impulse. Only the two coefficients differ from one kind to the
 * next.
 *
 * A spring of stiffness k and damping c has p = -h (k x + c v'), where v' = v + p / m is the speed with the
 * impulse. With g = h c / m, that gives damper = m g / (1 + g) and spring = h k / (1 + g). The stiffness is
 * explicit, so an undamped spring keeps its energy. */
#include "motion/contacts/joints.h"

#include "motion/joint_geometry.h"

/* ---- Prepare ---- */

void start_joint(JointConstraint *constraint, SolverBody *solver_bodies, const Joint *joint,
                 const Bodies *bodies, double substep) {
  const carom_joint *fields = &joint->fields;
  SolverBody *a = &solver_bodies[constraint->a];
  SolverBody *b = constraint->b == NONE ? NULL : &solver_bodies[constraint->b];
  JointEnds ends = ends_of(bodies, fields);
  *constraint =
      (JointConstraint){.a = constraint->a,
                        .b = constraint->b,
                        .impulse = scale(joint->force, bodies->ids[a->row] == fields->a ? substep : -substep),
                        .anchor = end_position(bodies, fields, ends.other),
                        .anchor_velocity = ends.other == NONE ? (Vec){0, 0} : velocity_of(bodies, ends.other),
                        .axes = axes_of(fields),
                        .length = fields->length,
                        .size = size_of(bodies, fields, ends),
                        .is_spring = is_spring(fields),
                        /* A rope of length 0 is never slack. */
                        .is_rope = fields->rope && fields->length > 0,
                        .joint = (uint32_t)(joint - bodies->joints.all.items)};
  a->joint_count++;
  if (b) b->joint_count++;
  if (!constraint->is_spring) return;

  double mass = sprung_mass(bodies, fields);
  double angular_frequency = 2 * PI * fields->frequency;
  constraint->stiffness = mass * square(angular_frequency);
  constraint->damping = 2 * mass * fields->damping_ratio * angular_frequency;
  a->spring_stiffness += (float)(square(substep) * constraint->stiffness * a->inverse_mass);
  if (b) b->spring_stiffness += (float)(square(substep) * constraint->stiffness * b->inverse_mass);
}

/* A ball with many joints shares its mass out among them. If each joint moved the whole ball, they would undo
 * each other's work, and the warm start would make that error grow. */
static double shared_inverse_mass(const SolverBody *body) {
  return body ? body->inverse_mass * greater((double)body->joint_count / JOINTS_PER_BALL, 1) : 0;
}

void prepare_joint(JointConstraint *constraint, SolverBody *bodies, double substep) {
  SolverBody *a = &bodies[constraint->a];
  SolverBody *b = constraint->b == NONE ? NULL : &bodies[constraint->b];
  a->warm_velocity = add_scaled(a->warm_velocity, constraint->impulse, a->inverse_mass);
  if (b) b->warm_velocity = add_scaled(b->warm_velocity, constraint->impulse, -b->inverse_mass);
  constraint->mass = 1 / (shared_inverse_mass(a) + shared_inverse_mass(b));
  if (!constraint->is_spring) return;

  double spring = lesser(substep * constraint->stiffness, constraint->mass / substep);
  double damper = substep * constraint->damping;
  /* Stiffer springs would be unstable. Adding h k to c makes their stiffness implicit. */
  if (greater(a->spring_stiffness, b ? b->spring_stiffness : 0) > EXPLICIT_STIFFNESS)
    damper += substep * spring;
  double share = 1 / (1 + damper / constraint->mass);
  constraint->damper = share * damper;
  constraint->spring = share * spring;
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
  if (is_zero(span->offset)) normal = constraint->axes.y != 0 ? (Vec){0, 1} : (Vec){1, 0};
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

INLINE void solve_spring(JointConstraint *constraint, SolverBody *bodies, double rate, double time) {
  Span span = span_at(constraint, bodies, time);
  apply(constraint, bodies, impulse_of(constraint, &span, constraint->damper, constraint->spring, rate));
}

uint32_t solve_lone_springs(JointConstraint *constraints, uint32_t count, SolverBody *bodies, double rate,
                            double time, uint32_t *others) {
  uint32_t other_count = 0;
  for (uint32_t i = 0; i < count; i++) {
    JointConstraint *constraint = &constraints[i];
    bool is_lone = bodies[constraint->a].joint_count == 1 &&
                   (constraint->b == NONE || bodies[constraint->b].joint_count == 1);
    if (constraint->is_spring && is_lone) {
      solve_spring(constraint, bodies, rate, time);
    } else {
      others[other_count++] = i;
    }
  }
  return other_count;
}

bool solve_joint(JointConstraint *constraint, SolverBody *bodies, const JointPass *pass) {
  const Softness *softness = &pass->softness;
  if (constraint->is_spring) {
    solve_spring(constraint, bodies, softness->rate, pass->time);
    return false;
  }
  Span span = span_at(constraint, bodies, pass->time);
  double strain = strain_of(constraint, &span);
  double stiffness = pass->least_passes;
  double push_rate = softness->push_rate;
  if (strain > JOINT_HARDENING_STRETCH) {
    Hardened hardened = harden(strain, JOINT_HARDENING_STRETCH, JOINT_HARDENING_SCALE,
                               pass->most_passes / pass->least_passes);
    stiffness *= hardened.stiffness;
    push_rate *= hardened.plain_depth / (strain * hardened.stiffness);
  }
  /* A joint that is far off its length closes in at a limited speed, and does not snap to it. */
  double excess = strain * constraint->size / (RECOVERY_STRETCH * greater(constraint->size, span.distance));
  if (excess > 1) push_rate /= excess;
  double contacts = stiffness / 2; /* The joint is as stiff as this many contacts. */
  double damper = constraint->mass * contacts / (contacts + softness->give);
  apply(constraint, bodies, impulse_of(constraint, &span, damper, damper * push_rate, softness->rate));
  return pass->number + 2 < stiffness;
}

bool is_hardened(const JointConstraint *constraint, const SolverBody *bodies, double time) {
  if (constraint->is_spring) return false;
  Span span = span_at(constraint, bodies, time);
  return strain_of(constraint, &span) > JOINT_HARDENING_STRETCH;
}

double excess_recovery_speed(const JointConstraint *constraint, const SolverBody *bodies,
                             const Softness *softness, double time) {
  Span span = span_at(constraint, bodies, time);
  Vec velocity = add_scaled(span.velocity, constraint->impulse, 1 / constraint->mass);
  double next_distance = length(add_scaled(span.offset, velocity, 1 / softness->rate));
  double lengthening = (next_distance - span.distance) * softness->rate;
  double stretch = lesser(fabs(span.distance - constraint->length),
                          RECOVERY_STRETCH * greater(constraint->size, span.distance));
  return (dot(constraint->impulse, span.offset) > 0 ? lengthening : -lengthening) -
         softness->push_rate * stretch;
}

static Vec elastic_impulse_at(const JointConstraint *constraint, Vec offset) {
  double stretch = length(offset) - constraint->length;
  return scale(direction(offset),
               -constraint->spring * (constraint->is_rope ? positive_part(stretch) : stretch));
}

Vec elastic_impulse(const JointConstraint *constraint, const SolverBody *bodies) {
  return elastic_impulse_at(constraint, span_at(constraint, bodies, 0).offset);
}

Vec drift_of_impulse(const JointConstraint *constraint, const SolverBody *bodies, double time,
                     double substep) {
  Span span = span_at(constraint, bodies, time);
  Vec next =
      add_scaled(span.offset, add_scaled(span.velocity, constraint->impulse, 1 / constraint->mass), substep);
  if (constraint->is_spring)
    return subtract(elastic_impulse_at(constraint, next), elastic_impulse_at(constraint, span.offset));
  if (constraint->length == 0) return (Vec){0, 0};
  Vec normal = direction(span.offset);
  return scale(subtract(direction(next), normal), dot(constraint->impulse, normal));
}

/* ---- Store ---- */

void store_joint(const JointConstraint *constraint, Joint *joint, carom_id ball, double substep) {
  Vec impulse = scale(constraint->impulse, ball == joint->fields.a ? 1 : -1);
  joint->force = add_scaled(joint->force, add_scaled(impulse, joint->force, -substep), lasting_rate(substep));
}
