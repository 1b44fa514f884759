#include "motion/contacts/glide.h"

/* A factor of kinetic energy. A change beyond this is a landing, not a glide. */
#define MAX_RESTORED 2.0

void begin_glide(Glide *glide, const SolverBody *body, const Slice *slice) {
  if (glide->is_underway) return;
  Vec velocity = velocity_of(&slice->bodies, body->row);
  *glide = (Glide){.is_underway = true, .start = body->position, .speed_squared = dot(velocity, velocity)};
}

void end_glide(Glide *glide, SolverBody *body, Slice *slice) {
  if (!glide->is_underway) return;
  glide->is_underway = false;
  Bodies *bodies = &slice->bodies;
  Vec velocity = velocity_of(bodies, body->row);
  Vec moved = subtract(position_of(bodies, body->row), glide->start);
  double ratio = (glide->speed_squared + 2 * dot(body->acceleration, moved)) / dot(velocity, velocity);
  if (!between(ratio, 1 / MAX_RESTORED, MAX_RESTORED)) return;
  Vec correction = scale(velocity, sqrt(ratio) - 1);
  set_velocity(bodies, body->row, add(velocity, correction));
  body->velocity = add(body->velocity, correction);
}

/* A ball gets each substep's pull in advance, and a bounce turns that round with the rest of its velocity. A
 * glide that began afresh from there would keep the error, and so gain energy at every bounce. */
void glide_through_impact(Glide *glide, Vec before, Vec after) {
  glide->speed_squared += dot(after, after) - dot(before, before);
}
