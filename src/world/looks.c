/* Fills the columns that say how each circle is drawn. */
#include "draw/look.h"
#include "world/world.h"

void carom_look_defaults(carom_look_options *options) {
  if (options) *options = (carom_look_options){.min_opacity = 1, .max_opacity = 1, .grown_scale = 1};
}

carom_status carom_world_tween_looks(World *world, double fraction, const carom_look_options *options,
                                     carom_looks *looks) {
  if (!world || !looks || !between(fraction, 0, 1) || !look_options_are_valid(options))
    return CAROM_BAD_ARGUMENT;
  const Bodies *bodies = &world->motion.bodies;
  uint32_t count = bodies->circles;
  *looks = (carom_looks){0};
  if (!count) return CAROM_OK;
  if (!ARRAY_RESERVE(world->looks, 2 * count)) return CAROM_OUT_OF_MEMORY;

  double *r = world->looks.items;
  double *opacity = r + count;
  for (uint32_t row = 0; row < count; row++) {
    Circle circle = circle_at(tween_pose(&world->tween, bodies, row, fraction).at, bodies->r[row]);
    Look look =
        is_solid_circle(bodies, row) ? look_of(options, bodies->ids[row], circle) : (Look){circle.r, 1};
    r[row] = look.r;
    opacity[row] = look.opacity;
  }
  *looks = (carom_looks){count, r, opacity};
  return CAROM_OK;
}
