/* The calls that give a picture of a world: looks, path data and pixels. After a search for links, the
 * grid's bounds hold their ends. */
#include "draw/disc.h"
#include "draw/link_lines.h"
#include "draw/look.h"
#include "draw/pixels.h"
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

carom_status carom_world_tween_link_paths(World *world, double fraction, double limit, const carom_point *hub,
                                          uint32_t bands, uint32_t tiles, double unit, carom_text *paths) {
  if (!paths || !between(square(tiles) * bands, 1, CAROM_MAX_PATHS) ||
      !between(unit, 1 / CAROM_MAX_MAGNITUDE, CAROM_MAX_MAGNITUDE)) {
    return CAROM_BAD_ARGUMENT;
  }
  carom_links links;
  carom_status status = carom_world_tween_links(world, fraction, limit, hub, &links);
  if (status) return status;
  PathPlan plan = {world->motion.rules.size, limit, unit, bands, tiles};
  if (!write_link_paths(&world->link_paths, &plan, &links, world->grid.bounds, world->grid.count))
    return CAROM_OUT_OF_MEMORY;
  *paths = (carom_text){world->link_paths.text.count, world->link_paths.text.items};
  return CAROM_OK;
}

carom_status carom_world_link_paths(World *world, double limit, const carom_point *hub, uint32_t bands,
                                    uint32_t tiles, double unit, carom_text *paths) {
  return carom_world_tween_link_paths(world, 1, limit, hub, bands, tiles, unit, paths);
}

void carom_image_defaults(carom_image *image) {
  if (image) *image = (carom_image){.scale_x = 1, .scale_y = 1};
}

void carom_link_style_defaults(carom_link_style *style) {
  if (style) *style = (carom_link_style){.width = 1, .opacity = 1, .color = 0x000000FF};
}

/* Draws the links to the hub, or those between circles if it is null. */
static carom_status find_and_draw_links(World *world, double fraction, const carom_link_style *style,
                                        const carom_point *hub, const carom_image *image) {
  if (!link_style_is_valid(style) || !image_is_valid(image)) return CAROM_BAD_ARGUMENT;
  carom_links links;
  carom_status status = hub ? carom_world_tween_hub_links(world, fraction, style->distance, hub, &links)
                            : carom_world_tween_links(world, fraction, style->distance, NULL, &links);
  if (!status) draw_links(image, &links, world->grid.bounds, style);
  return status;
}

carom_status carom_world_draw_links(World *world, double fraction, const carom_link_style *style,
                                    const carom_image *image) {
  return find_and_draw_links(world, fraction, style, NULL, image);
}

carom_status carom_world_draw_hub_links(World *world, double fraction, const carom_link_style *style,
                                        const carom_point *hub, const carom_image *image) {
  return hub ? find_and_draw_links(world, fraction, style, hub, image) : CAROM_BAD_ARGUMENT;
}

static bool discs_are_valid(const carom_discs *discs) {
  if (!discs || (discs->count && (!discs->ids || !discs->style_of)) || (discs->style_count && !discs->styles))
    return false;
  bool are_valid = true;
  for (uint32_t i = 0; i < discs->count; i++) are_valid &= discs->style_of[i] < discs->style_count;
  for (uint32_t i = 0; i < discs->style_count; i++) are_valid &= disc_style_is_valid(&discs->styles[i]);
  return are_valid;
}

/* Discs come in the order of painting, not that of the rows, so reading one misses the cache. Reading this
 * many before any is drawn lets those misses overlap. */
enum { DISC_BATCH = 32 };

carom_status carom_world_draw_discs(World *world, double fraction, const carom_discs *discs,
                                    const carom_look_options *options, const carom_image *image) {
  if (!discs_are_valid(discs) || !image_is_valid(image)) return CAROM_BAD_ARGUMENT;
  carom_columns columns;
  carom_status status = carom_world_tween_columns(world, fraction, &columns);
  if (status) return status;
  carom_looks looks = {.r = columns.r};
  if (options) status = carom_world_tween_looks(world, fraction, options, &looks);
  if (status) return status;

  for (uint32_t first = 0; first < discs->count; first += DISC_BATCH) {
    Disc batch[DISC_BATCH];
    Disc *end = batch;
    for (uint32_t i = first; i < first + run_length(first, discs->count, DISC_BATCH); i++) {
      uint32_t row = bodies_find(&world->motion.bodies, discs->ids[i]);
      if (row >= columns.count) continue;
      end->circle = (Circle){columns.x[row], columns.y[row], looks.r[row]};
      end->opacity = looks.opacity ? looks.opacity[row] : 1;
      end->style = &discs->styles[discs->style_of[i]];
      end++;
    }
    for (const Disc *disc = batch; disc < end; disc++) draw_disc(image, disc);
  }
  return CAROM_OK;
}
