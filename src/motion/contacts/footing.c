#include "motion/contacts/footing.h"

#include "geometry/half_planes.h"
#include "motion/contacts/lifetime.h"
#include "motion/forces.h"
#include "motion/walls/kinematics.h"

/* Radii. A survey holds until the ball has moved this far along the walls. */
#define SURVEY_TRAVEL 0.01
/* The cosine of the most that a contact's normal may turn from one survey to the next. */
#define SAME_CONTACT 0.95
/* Closing walls may squeeze a ball out at up to this many times their own speed. A narrower wedge crushes it.
 */
#define MAX_SQUEEZE 20
/* A factor of kinetic energy. A change beyond this is a landing, not a glide. */
#define MAX_RESTORED 2.0

/* ---- Surveys ---- */

static Closeness closeness_of(const Slice *slice, uint32_t row, const Support *support, double pull) {
  const Bodies *bodies = &slice->bodies;
  return (Closeness){.restitution = material_between(&slice->rules, bodies, row, support->owner).restitution,
                     .size = bodies->r[row],
                     .pull = pull,
                     .gap = support->distance - bodies->r[row],
                     .closing = dot(subtract(support->velocity, velocity_of(bodies, row)), support->normal)};
}

/* The constraint whose normal is most like this one, or null if none is like it. */
static WallConstraint *most_alike(WallConstraint *constraints, uint32_t count, Vec normal) {
  WallConstraint *best = NULL;
  for (WallConstraint *constraint = constraints; constraint < constraints + count; constraint++) {
    if (dot(constraint->support.normal, normal) > (best ? dot(best->support.normal, normal) : SAME_CONTACT))
      best = constraint;
  }
  return best;
}

/* A straight leg cuts into a hollow rim, and an inelastic pile jostles. An elastic hit must be exact. */
static double allowance_of(double restitution, Surface surface, double r) {
  return restitution < 1 || surface == HOLLOW ? ALLOWANCE * r : 0;
}

/* Finds the supports that carry on the ball's contacts. Any other is left for a sweep to meet as an impact.
 * Between slices, an elastic contact must have been `pressed` to go on. */
static void survey(Footing *footing, Slice *slice, double time, double substep, bool needs_pressing) {
  uint32_t row = footing->row;
  double r = slice->bodies.r[row];
  double pull = length(pull_on(slice, row));
  Footing old = *footing;
  Supports supports = supports_near(slice, row, time, substep);
  bool has_strangers = false;
  footing->count = 0;
  footing->allowance = 0;
  footing->safe_travel = SURVEY_TRAVEL * r;
  for (const Support *support = supports.items; support < supports.items + supports.count; support++) {
    Closeness closeness = closeness_of(slice, row, support, pull);
    const WallConstraint *before = most_alike(old.items, old.count, support->normal);
    if (before && contact_goes_on(closeness, before->pressed || !needs_pressing)) {
      footing->items[footing->count++] = (WallConstraint){.support = *support, .pressed = before->pressed};
      footing->allowance =
          greater(footing->allowance, allowance_of(closeness.restitution, support->surface, r));
    } else {
      has_strangers = true;
      footing->safe_travel = lesser(footing->safe_travel, closeness.gap);
    }
  }
  for (const WallConstraint *before = old.items; before < old.items + old.count; before++) {
    WallConstraint *heir = most_alike(footing->items, footing->count, before->support.normal);
    if (heir && before->impulse.normal > heir->impulse.normal) heir->impulse = before->impulse;
  }
  if (has_strangers) footing->allowance = 0;
  footing->surveyed = true;
  footing->surveyed_at = position_of(&slice->bodies, row);
  footing->survey_time = time;
}

static double travel_since_survey(const Footing *footing, const Slice *slice, Vec at, double time) {
  return distance(at, footing->surveyed_at) +
         slice->kinematics->top_wall_speed * (time - footing->survey_time);
}

bool may_strike_wall(const Footing *footing, const SolverBody *body, const Slice *slice, double time,
                     double end) {
  Vec last = add_scaled(body->position, body->velocity, end - time);
  return !(travel_since_survey(footing, slice, last, end) < footing->safe_travel);
}

/* ---- Prepare ---- */

bool resume_footing(Footing *footing, Slice *slice, const WallContacts *contacts, double time,
                    double substep) {
  /* What a very short substep added to an impulse is a jolt, not a force that will go on. */
  double share = lesser(substep / contacts->substep, 2);
  footing->count = contacts->count;
  for (uint32_t i = 0; i < contacts->count; i++) {
    WallImpulse last = contacts->items[i].impulse;
    footing->items[i] =
        (WallConstraint){.support = {.normal = contacts->items[i].normal},
                         .impulse = {last.normal * share, last.tangent * share, last.rolling * share},
                         .pressed = contacts->items[i].pressed};
  }
  survey(footing, slice, time, substep, true);

  bool pressed = false;
  for (uint32_t i = 0; i < footing->count; i++) {
    pressed |= footing->items[i].pressed;
    footing->items[i].pressed = false;
  }
  return pressed;
}

void add_wall_constraint(Footing *footing, Slice *slice, Support support) {
  const Bodies *bodies = &slice->bodies;
  double restitution = material_between(&slice->rules, bodies, footing->row, support.owner).restitution;
  footing->allowance = allowance_of(restitution, support.surface, bodies->r[footing->row]);
  footing->surveyed = false;
  WallConstraint *constraint = most_alike(footing->items, footing->count, support.normal);
  if (!constraint) {
    constraint = &footing->items[footing->count < MAX_SUPPORTS ? footing->count++ : MAX_SUPPORTS - 1];
    *constraint = (WallConstraint){.support = support};
  }
  constraint->pressed = true;
}

static void push(Footing *footing, SolverBody *body, Vec change, double spin_change) {
  body->velocity = add(body->velocity, change);
  body->spin += spin_change;
  footing->change = add(footing->change, change);
  footing->spin_change += spin_change;
}

/* Friction at the rim turns a disk: its moment of inertia is m r^2 / 2. */
static void push_along(Footing *footing, SolverBody *body, const WallConstraint *constraint, double impulse) {
  double turn = constraint->grip.rough ? -2 * impulse / body->r : 0;
  push(footing, body, scale(perpendicular(constraint->support.normal), impulse), turn);
}

void prepare_footing(Footing *footing, SolverBody *body, Slice *slice, double time, double substep) {
  if (!footing->surveyed ||
      travel_since_survey(footing, slice, body->position, time) > SURVEY_TRAVEL * body->r)
    survey(footing, slice, time, substep, false);

  bool lossless = body->pair_count == 0;
  bool leaning = false;
  footing->normal_change = footing->change = (Vec){0, 0};
  footing->spin_change = 0;
  for (WallConstraint *constraint = footing->items; constraint < footing->items + footing->count;
       constraint++) {
    const Support *support = &constraint->support;
    Material material = material_between(&slice->rules, &slice->bodies, body->row, support->owner);
    bool is_convex = support->surface == CORNER || support->surface == ROUND;
    constraint->grip =
        grip_of(&slice->rules, material, body->r, is_convex && footing->count + body->loaded_count == 1);
    lossless &= material.restitution == 1 && material.friction == 0 && is_zero(support->velocity);
    leaning |= constraint->impulse.normal > 0;

    footing->normal_change = add_scaled(footing->normal_change, support->normal, constraint->impulse.normal);
    push_along(footing, body, constraint, constraint->impulse.tangent);
    push(footing, body, (Vec){0, 0}, constraint->impulse.rolling);
  }
  push(footing, body, footing->normal_change, 0);

  if (lossless && leaning && !footing->gliding) {
    Vec velocity = velocity_of(&slice->bodies, body->row);
    footing->glide_start = body->position;
    footing->glide_speed_squared = dot(velocity, velocity);
  }
  footing->gliding = lossless && (leaning || footing->gliding);
}

/* ---- Solve ---- */

static const Support *highest_ranking(const Footing *footing, const Slice *slice) {
  const Support *best = &footing->items[0].support;
  for (uint32_t i = 1; i < footing->count; i++) {
    const Support *support = &footing->items[i].support;
    if (rank_of_wall(slice, support->owner) > rank_of_wall(slice, best->owner)) best = support;
  }
  return best;
}

/* Makes the smallest change to the velocity after which the ball sinks into no wall. */
static bool solve_normals(Footing *footing, SolverBody *body, const Slice *slice, double time,
                          double substep) {
  Vec unsupported = subtract(body->velocity, footing->normal_change);
  Vec moved = subtract(body->position, footing->surveyed_at);
  HalfPlane planes[MAX_SUPPORTS];
  double fastest = 0;
  for (uint32_t i = 0; i < footing->count; i++) {
    const Support *support = &footing->items[i].support;
    Vec drift = add_scaled(moved, support->velocity, footing->survey_time - time);
    double gap = support->distance - body->r + dot(drift, support->normal);
    Vec approach = subtract(support->velocity, unsupported);
    planes[i] =
        (HalfPlane){support->normal, dot(approach, support->normal) - positive_part(gap) / substep, 0};
    fastest = greater(fastest, dot(approach, approach));
  }

  Vec change;
  bool has_room = shortest_within(planes, footing->count, &change) &&
                  dot(change, change) <= square(MAX_SQUEEZE) * fastest;
  if (!has_room) {
    const Support *carrier = highest_ranking(footing, slice);
    change = subtract(carrier->velocity, unsupported);
    body->riding = rank_of_wall(slice, carrier->owner);
  }
  push(footing, body, subtract(change, footing->normal_change), 0);
  footing->normal_change = change;
  for (uint32_t i = 0; i < footing->count; i++) {
    footing->items[i].impulse.normal = has_room ? planes[i].weight : 0;
    footing->items[i].pressed |= planes[i].weight > 0 || !has_room;
  }
  return has_room;
}

static void solve_grip(Footing *footing, SolverBody *body, WallConstraint *constraint, const Slice *slice) {
  const Support *support = &constraint->support;
  WallImpulse *impulse = &constraint->impulse;
  double load = impulse->normal;
  double slip = cross(support->normal, subtract(body->velocity, support->velocity));
  if (constraint->grip.rough) {
    double most = 2 * constraint->grip.rolling * load / square(body->r);
    double rolling = clamp(impulse->rolling - (body->spin - wall_spin(slice, support->owner)), -most, most);
    push(footing, body, (Vec){0, 0}, rolling - impulse->rolling);
    impulse->rolling = rolling;
    /* A disk's rim yields three times as easily as its centre. */
    slip = (slip - body->spin * body->r - rim_speed(slice, support->owner, support->surface)) / 3;
  }
  double limit = constraint->grip.sliding * load;
  double tangent = clamp(impulse->tangent - slip, -limit, limit);
  push_along(footing, body, constraint, tangent - impulse->tangent);
  impulse->tangent = tangent;
}

bool solve_footing(Footing *footing, SolverBody *body, const Slice *slice, double time, double substep) {
  if (!footing->count) return true;
  solve_normals(footing, body, slice, time, substep);
  for (uint32_t i = 0; i < footing->count; i++) solve_grip(footing, body, &footing->items[i], slice);
  /* The grip of one wall can push the ball into another, so the normals have the last word. */
  return footing->count == 1 || solve_normals(footing, body, slice, time, substep);
}

/* ---- Store ---- */

/* Following a curve in straight legs costs a little speed. A ball that only glides along elastic walls, as a
 * pendulum does, gets it back. */
void restore_glide_speed(const Footing *footing, const SolverBody *body, Slice *slice) {
  if (!footing->gliding) return;
  Bodies *bodies = &slice->bodies;
  Vec velocity = velocity_of(bodies, body->row);
  Vec moved = subtract(position_of(bodies, body->row), footing->glide_start);
  double ratio =
      (footing->glide_speed_squared + 2 * dot(body->acceleration, moved)) / dot(velocity, velocity);
  if (between(ratio, 1 / MAX_RESTORED, MAX_RESTORED))
    set_velocity(bodies, body->row, scale(velocity, sqrt(ratio)));
}

void store_footing(const Footing *footing, WallContacts *contacts, double substep) {
  contacts->count = footing->count;
  contacts->substep = substep;
  for (uint32_t i = 0; i < footing->count; i++) {
    const WallConstraint *constraint = &footing->items[i];
    contacts->items[i] = (WallContact){constraint->support.normal, constraint->impulse, constraint->pressed};
  }
}
