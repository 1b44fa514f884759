#include "motion/forces.h"

#include "motion/sleep.h"

static void damp(Motion *motion) {
  Bodies *bodies = &motion->bodies;
  double usual = decay(motion->rules.damping * motion->duration);
  for (uint32_t row = 0; row < bodies->circles; row++) {
    uint32_t flags = bodies->flags[row];
    if (flags & FIXED) continue;
    double kept = flags & OWN_FORCES ? decay(damping_of(motion, row) * motion->duration) : usual;
    set_velocity(bodies, row, scale(velocity_of(bodies, row), kept));
  }
}

static void repel(Motion *motion, const Repulsion *repulsion) {
  Bodies *bodies = &motion->bodies;
  for (uint32_t row = 0; row < bodies->circles; row++) {
    Vec offset = subtract(position_of(bodies, row), centre(repulsion->area));
    if (dot(offset, offset) >= square(repulsion->area.r) || bodies->flags[row] & FIXED) continue;
    double gain = repulsion->strength * (1 - length(offset) / repulsion->area.r) * motion->duration;
    set_velocity(bodies, row, add_scaled(velocity_of(bodies, row), direction(offset), gain));
    disturb(motion, row);
  }
}

void apply_forces(Motion *motion) {
  if (motion->rules.damping > 0 || motion->any_flags & OWN_FORCES) damp(motion);
  for (uint32_t i = 0; i < motion->repulsions.count; i++) repel(motion, &motion->repulsions.items[i]);
}
