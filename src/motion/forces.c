#include "motion/forces.h"

#include "motion/joint_geometry.h"

static bool reaches(const Repulsion *repulsion, Vec point) {
  Vec offset = subtract(point, centre(repulsion->area));
  return dot(offset, offset) < square(repulsion->area.r);
}

/* Adds to a velocity what the repulsions at a point give it in a time. */
static Vec add_repulsions(const Repulsions *repulsions, Vec point, Vec velocity, double time) {
  for (uint32_t i = 0; i < repulsions->count; i++) {
    const Repulsion *repulsion = &repulsions->items[i];
    if (!reaches(repulsion, point)) continue;
    Vec offset = subtract(point, centre(repulsion->area));
    double gain = repulsion->strength * (1 - length(offset) / repulsion->area.r) * time;
    velocity = add_scaled(velocity, direction(offset), gain);
  }
  return velocity;
}

bool is_repelled(const Slice *slice, uint32_t row) {
  for (uint32_t i = 0; i < slice->repulsions->count; i++) {
    if (reaches(&slice->repulsions->items[i], position_of(&slice->bodies, row))) return true;
  }
  return false;
}

static Vec push_on(const Bodies *bodies, uint32_t row) {
  return bodies->flags[row] & PUSHED ? (Vec){bodies->history[row].push_x, bodies->history[row].push_y}
                                     : (Vec){0, 0};
}

static void set_push(Bodies *bodies, uint32_t row, Vec push) {
  bodies->history[row].push_x = (float)push.x;
  bodies->history[row].push_y = (float)push.y;
}

void note_push(Bodies *bodies, uint32_t row, Vec change) {
  if (state_of(bodies, row) != TOUCHING) return;
  set_push(bodies, row, add(push_on(bodies, row), change));
  bodies->flags[row] |= PUSHED;
}

void turn_pushes_into_forces(Slice *slice) {
  Bodies *bodies = &slice->bodies;
  for (uint32_t row = 0; slice->flags_seen & PUSHED && row < bodies->circles; row++) {
    if (!(bodies->flags[row] & PUSHED)) continue;
    Vec push = push_on(bodies, row);
    if (bodies->flags[row] & WAS_PUSHED && length(push) <= ABSORBED_SPEED * bodies->r[row]) {
      set_velocity(bodies, row, subtract(velocity_of(bodies, row), push));
    } else {
      set_push(bodies, row, (Vec){0, 0});
    }
  }
}

void forget_pushes(Slice *slice) {
  uint32_t *flags = slice->bodies.flags;
  for (uint32_t row = 0; slice->flags_seen & (PUSHED | WAS_PUSHED) && row < slice->bodies.circles; row++)
    flags[row] = (flags[row] & ~(uint32_t)(PUSHED | WAS_PUSHED)) | (flags[row] & PUSHED ? WAS_PUSHED : 0);
}

Vec applied_acceleration(const Slice *slice, uint32_t row) {
  const Bodies *bodies = &slice->bodies;
  Vec pull = gravity_on(&slice->rules, bodies, row);
  if (bodies->flags[row] & PUSHED) pull = add_scaled(pull, push_on(bodies, row), 1 / slice->duration);
  return add_repulsions(slice->repulsions, position_of(bodies, row), pull, 1);
}

Vec pull_on(const Slice *slice, uint32_t row) {
  Vec applied = applied_acceleration(slice, row);
  return slice->bodies.flags[row] & JOINTED ? add(applied, pull_of_joints(&slice->bodies, row)) : applied;
}

bool is_damped(const Slice *slice, uint32_t row) {
  const Bodies *bodies = &slice->bodies;
  return damping_of(&slice->rules, bodies, row) > 0 || has_damped_spring(bodies, row);
}

static void damp(Slice *slice) {
  Bodies *bodies = &slice->bodies;
  double usual = decay(slice->rules.damping * slice->duration);
  for (uint32_t row = 0; row < bodies->circles; row++) {
    uint32_t flags = bodies->flags[row];
    if (flags & KINEMATIC) continue;
    double kept =
        flags & OWN_FORCES ? decay(damping_of(&slice->rules, bodies, row) * slice->duration) : usual;
    set_velocity(bodies, row, scale(velocity_of(bodies, row), kept));
    if (flags & SPINNING) bodies->spin[row] *= kept;
  }
}

static void kick_flying_balls(Slice *slice) {
  Bodies *bodies = &slice->bodies;
  for (uint32_t row = 0; row < bodies->circles; row++) {
    if (bodies->flags[row] & (KINEMATIC | ANY_STATE)) continue;
    Vec at = position_of(bodies, row);
    if (bodies->flags[row] & PUSHED)
      set_velocity(bodies, row, add(velocity_of(bodies, row), push_on(bodies, row)));
    set_velocity(bodies, row,
                 add_repulsions(slice->repulsions, at, velocity_of(bodies, row), slice->duration));
  }
}

void apply_forces(Slice *slice) {
  if (slice->rules.damping > 0 || slice->flags_seen & OWN_FORCES) damp(slice);
  if (slice->repulsions->count || slice->flags_seen & PUSHED) kick_flying_balls(slice);
}
