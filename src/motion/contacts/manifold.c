#include "motion/contacts/manifold.h"

#include "geometry/half_planes.h"
#include "motion/contacts/glide.h"
#include "motion/contacts/lifetime.h"
#include "motion/walls/frames.h"
#include "motion/walls/kinematics.h"

/* Radii. An update holds until the ball has moved this far along the walls. */
#define UPDATE_TRAVEL 0.01
/* The cosine of the most that a contact's normal may turn from one update to the next. */
#define SAME_CONTACT 0.95
/* Closing walls may squeeze a ball out at up to this many times their own speed. A narrower wedge crushes it.
 */
#define MAX_SQUEEZE 20

/* ---- Updates ---- */

static Closeness closeness_of(const Slice *slice, uint32_t row, const Support *support, Vec load,
                              double time) {
  const Bodies *bodies = &slice->bodies;
  return (Closeness){.restitution = material_between(&slice->rules, bodies, row, support->owner).restitution,
                     .size = bodies->r[row],
                     .pull = length(pull_in_frame(slice, row, support->owner, time)),
                     .load = positive_part(-dot(load, support->normal)),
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

/* A straight leg cuts into a wall that is hollow or turns, and an inelastic pile jostles. Any other hit must
 * be exact. */
static double allowance_of(const Bodies *bodies, uint32_t row, const Support *support, double restitution) {
  bool is_cut_into = support->surface == HOLLOW || frame_spin(bodies, support->owner) != 0;
  return restitution < 1 || is_cut_into ? ALLOWANCE * bodies->r[row] : 0;
}

/* Finds the supports that carry on the ball's contacts. Any other is left for a sweep to meet as an impact.
 * `load` is the acceleration that other balls and joints give it. Between slices, an elastic contact must
 * have been `pressed` to go on. */
static void update_manifold(WallManifold *manifold, Slice *slice, Vec load, double time, double substep,
                            bool needs_pressing) {
  uint32_t row = manifold->row;
  double r = slice->bodies.r[row];
  WallManifold old = *manifold;
  Supports supports = supports_near(slice, row, time, substep);
  bool has_unmatched = false;
  manifold->count = 0;
  manifold->allowance = 0;
  manifold->safe_travel = UPDATE_TRAVEL * r;
  for (const Support *support = supports.items; support < supports.items + supports.count; support++) {
    Closeness closeness = closeness_of(slice, row, support, load, time);
    const WallConstraint *before = most_alike(old.items, old.count, support->normal);
    if (before && contact_goes_on(closeness, before->pressed || !needs_pressing)) {
      manifold->items[manifold->count++] = (WallConstraint){.support = *support, .pressed = before->pressed};
      manifold->allowance =
          greater(manifold->allowance, allowance_of(&slice->bodies, row, support, closeness.restitution));
    } else {
      has_unmatched = true;
      manifold->safe_travel = lesser(manifold->safe_travel, closeness.gap);
    }
  }
  for (const WallConstraint *before = old.items; before < old.items + old.count; before++) {
    WallConstraint *match = most_alike(manifold->items, manifold->count, before->support.normal);
    if (match && before->impulse.normal > match->impulse.normal) match->impulse = before->impulse;
  }
  if (has_unmatched) manifold->allowance = 0;
  manifold->is_current = true;
  manifold->updated_at = position_of(&slice->bodies, row);
  manifold->update_time = time;
}

static double travel_since_update(const WallManifold *manifold, const Slice *slice, Vec at, double time) {
  return distance(at, manifold->updated_at) +
         slice->kinematics->top_wall_speed * (time - manifold->update_time);
}

bool may_strike_wall(const WallManifold *manifold, const SolverBody *body, const Slice *slice, double time,
                     double end) {
  Vec last = add_scaled(body->position, body->velocity, end - time);
  return !(travel_since_update(manifold, slice, last, end) < manifold->safe_travel);
}

/* ---- Prepare ---- */

bool resume_manifold(WallManifold *manifold, Slice *slice, const WallContacts *contacts, double time,
                     double substep) {
  /* What a very short substep added to an impulse is a jolt, not a force that will go on. */
  double share = lesser(substep / contacts->substep, 2);
  manifold->count = contacts->count;
  manifold->normal_change = scale(contacts->normal_change, share);
  for (uint32_t i = 0; i < contacts->count; i++) {
    WallImpulse last = contacts->items[i].impulse;
    manifold->items[i] =
        (WallConstraint){.support = {.normal = contacts->items[i].normal},
                         .impulse = {last.normal * share, last.tangent * share, last.rolling * share},
                         .pressed = contacts->items[i].pressed};
  }
  update_manifold(manifold, slice, (Vec){0, 0}, time, substep, true);

  bool pressed = false;
  for (uint32_t i = 0; i < manifold->count; i++) {
    pressed |= manifold->items[i].pressed;
    manifold->items[i].pressed = false;
  }
  return pressed;
}

void add_wall_constraint(WallManifold *manifold, Slice *slice, Support support) {
  const Bodies *bodies = &slice->bodies;
  double restitution = material_between(&slice->rules, bodies, manifold->row, support.owner).restitution;
  manifold->allowance = allowance_of(bodies, manifold->row, &support, restitution);
  manifold->is_current = false;
  WallConstraint *constraint = most_alike(manifold->items, manifold->count, support.normal);
  if (!constraint) {
    constraint = &manifold->items[manifold->count < MAX_SUPPORTS ? manifold->count++ : MAX_SUPPORTS - 1];
    *constraint = (WallConstraint){.support = support};
  }
  constraint->pressed = true;
}

static void push(WallManifold *manifold, SolverBody *body, Vec change, double spin_change) {
  body->velocity = add(body->velocity, change);
  body->spin += spin_change;
  manifold->change = add(manifold->change, change);
  manifold->spin_change += spin_change;
}

static void push_along(WallManifold *manifold, SolverBody *body, const WallConstraint *constraint,
                       double impulse) {
  double turn = constraint->grip.rough ? (1 - RIM_YIELD) * impulse / body->r : 0;
  push(manifold, body, scale(perpendicular(constraint->support.normal), impulse), turn);
}

void prepare_manifold(WallManifold *manifold, SolverBody *body, Slice *slice, double time, double substep) {
  if (!manifold->is_current ||
      travel_since_update(manifold, slice, body->position, time) > UPDATE_TRAVEL * body->r)
    update_manifold(manifold, slice, scale(body->warm_velocity, 1 / substep), time, substep, false);

  bool lossless = body->pair_count == 0 && !(slice->bodies.flags[body->row] & JOINTED);
  bool leaning = false;
  manifold->change = (Vec){0, 0};
  manifold->spin_change = 0;
  for (WallConstraint *constraint = manifold->items; constraint < manifold->items + manifold->count;
       constraint++) {
    const Support *support = &constraint->support;
    Material material = material_between(&slice->rules, &slice->bodies, body->row, support->owner);
    bool is_convex = support->surface == CORNER || support->surface == ROUND;
    constraint->grip =
        grip_of(&slice->rules, material, body->r, is_convex && manifold->count + body->loaded_count == 1);
    lossless &= material.restitution == 1 && material.friction == 0 && is_zero(support->velocity);
    leaning |= constraint->impulse.normal > 0;

    push_along(manifold, body, constraint, constraint->impulse.tangent);
    push(manifold, body, (Vec){0, 0}, constraint->impulse.rolling);
  }
  if (!leaning) manifold->normal_change = (Vec){0, 0};
  push(manifold, body, manifold->normal_change, 0);

  if (!lossless) {
    end_glide(&manifold->glide, body, slice);
  } else if (leaning) {
    begin_glide(&manifold->glide, body, slice);
  }
}

/* ---- Solve ---- */

static const Support *highest_ranking(const WallManifold *manifold, const Slice *slice) {
  const Support *best = &manifold->items[0].support;
  for (uint32_t i = 1; i < manifold->count; i++) {
    const Support *support = &manifold->items[i].support;
    if (rank_of_wall(slice, support->owner) > rank_of_wall(slice, best->owner)) best = support;
  }
  return best;
}

/* Makes the smallest change to the velocity after which the ball sinks into no wall. */
static WallRank solve_normals(WallManifold *manifold, SolverBody *body, const Slice *slice, double time,
                              double substep) {
  Vec unsupported = subtract(body->velocity, manifold->normal_change);
  Vec moved = subtract(body->position, manifold->updated_at);
  HalfPlane planes[MAX_SUPPORTS];
  double most_change_squared = 0;
  for (uint32_t i = 0; i < manifold->count; i++) {
    const Support *support = &manifold->items[i].support;
    Vec drift = add_scaled(moved, support->velocity, manifold->update_time - time);
    double gap = support->distance - body->r + dot(drift, support->normal);
    Vec approach = subtract(support->velocity, unsupported);
    planes[i] =
        (HalfPlane){support->normal, dot(approach, support->normal) - positive_part(gap) / substep, 0};
    /* However hard other balls press it, only the walls' own closing may add to its speed. */
    Vec closing = subtract(support->velocity, manifold->items[0].support.velocity);
    most_change_squared = greater(
        most_change_squared, 2 * (dot(approach, approach) + square(MAX_SQUEEZE) * dot(closing, closing)));
  }

  Vec change;
  bool has_room =
      shortest_within(planes, manifold->count, &change) && dot(change, change) <= most_change_squared;
  const Support *carrier = has_room ? NULL : highest_ranking(manifold, slice);
  if (carrier) change = subtract(carrier->velocity, unsupported);
  push(manifold, body, subtract(change, manifold->normal_change), 0);
  manifold->normal_change = change;
  for (uint32_t i = 0; i < manifold->count; i++) {
    manifold->items[i].impulse.normal = has_room ? planes[i].weight : 0;
    manifold->items[i].pressed |= planes[i].weight > 0 || !has_room;
  }
  return carrier ? rank_of_wall(slice, carrier->owner) : NO_WALL;
}

static void solve_grip(WallManifold *manifold, SolverBody *body, WallConstraint *constraint,
                       const Slice *slice) {
  const Support *support = &constraint->support;
  WallImpulse *impulse = &constraint->impulse;
  double load = impulse->normal;
  double slip = cross(support->normal, subtract(body->velocity, support->velocity));
  if (constraint->grip.rough) {
    double most = 2 * constraint->grip.rolling * load / square(body->r);
    double rolling = clamp(impulse->rolling - (body->spin - wall_spin(slice, support->owner)), -most, most);
    push(manifold, body, (Vec){0, 0}, rolling - impulse->rolling);
    impulse->rolling = rolling;
    slip = (slip - body->spin * body->r -
            rim_speed(&slice->bodies, body->row, support->owner, support->surface)) /
           RIM_YIELD;
  }
  double limit = constraint->grip.sliding * load;
  double tangent = clamp(impulse->tangent - slip, -limit, limit);
  push_along(manifold, body, constraint, tangent - impulse->tangent);
  impulse->tangent = tangent;
}

WallRank solve_manifold(WallManifold *manifold, SolverBody *body, const Slice *slice, double time,
                        double substep) {
  if (!manifold->count) return NO_WALL;
  WallRank riding = solve_normals(manifold, body, slice, time, substep);
  for (uint32_t i = 0; i < manifold->count; i++) solve_grip(manifold, body, &manifold->items[i], slice);
  /* The grip of one wall can push the ball into another, so the normals have the last word. */
  return manifold->count == 1 ? riding : solve_normals(manifold, body, slice, time, substep);
}

/* ---- Store ---- */

/* Straight legs cut into a hollow wall. Lifting the ball out again is work against its load, and if that were
 * free, balls that swing in a bowl would swing ever higher. */
void pay_for_lift(const WallManifold *manifold, Slice *slice, Vec lift, double substep) {
  double work = dot(manifold->normal_change, lift) / substep;
  if (!manifold->count || !(work > 0)) return;
  Vec carried = manifold->items[0].support.velocity;
  Vec velocity = subtract(velocity_of(&slice->bodies, manifold->row), carried);
  double kinetic = dot(velocity, velocity) / 2;
  double kept = work < kinetic ? sqrt(1 - work / kinetic) : 0;
  set_velocity(&slice->bodies, manifold->row, add_scaled(carried, velocity, kept));
}

void store_manifold(const WallManifold *manifold, WallContacts *contacts, double substep) {
  contacts->count = manifold->count;
  contacts->substep = substep;
  contacts->normal_change = manifold->normal_change;
  for (uint32_t i = 0; i < manifold->count; i++) {
    const WallConstraint *constraint = &manifold->items[i];
    contacts->items[i] = (WallContact){constraint->support.normal, constraint->impulse, constraint->pressed};
  }
}
