/* Writes links as SVG path data. The browser's cost is in parsing it and in each subpath that it starts, so
 * the numbers are short whole steps, and links that share an end are drawn without lifting the pen. */
#include <string.h>

#include "motion/edges.h"
#include "world/world.h"

/* The most that a link takes: a move and a line, each a letter or space and two signed 10-digit numbers. */
enum { LINK_BYTES = 2 * 23 };

typedef struct Pen {
  char *text;
  const Dot *dots;
  uint32_t row; /* of the dot that it is on, or NONE at the origin */
} Pen;

/* `lead` is the character before a number with no sign, or 0. */
static char *write_number(char *text, int32_t value, char lead) {
  *text = (char)(value < 0 ? '-' : lead);
  text += *text != 0;
  uint32_t rest = (uint32_t)abs(value);
  char *end = text + 1 + (rest > 9) + (rest > 99);
  for (uint32_t higher = rest / 1000; higher; higher /= 10) end++;
  for (char *digit = end; digit > text; rest /= 10) *--digit = (char)('0' + rest % 10);
  return end;
}

/* Numbers that follow a move's are lines, so no 'l' is ever written. */
static void go_to(Pen *pen, uint32_t row, bool drawing) {
  Dot from = pen->row == NONE ? (Dot){0} : pen->dots[pen->row];
  if (!drawing) *pen->text++ = 'm';
  pen->text = write_number(pen->text, pen->dots[row].x - from.x, drawing ? ' ' : 0);
  pen->text = write_number(pen->text, pen->dots[row].y - from.y, ' ');
  pen->row = row;
}

/* Links come in runs with the same `shared` end, so the pen is left there for the next one. */
static void draw(Pen *pen, uint32_t shared, uint32_t other) {
  if (pen->row != shared && pen->row != other) go_to(pen, other, false);
  go_to(pen, pen->row == shared ? other : shared, true);
}

static void place_dots(World *world, uint32_t bands, uint32_t tiles, double unit) {
  Vec tiles_per_px = divide(both(tiles), world->motion.rules.size);
  for (uint32_t row = 0; row < world->grid.count; row++) {
    Vec point = centre(world->grid.bounds[row]);
    Vec units = add(keep_in_range(scale(point, 1 / unit)), both(0.5));
    /* Unlike confine, this order turns NaN into 0: a tiny box has infinite tiles to a px. */
    Vec tile = lowest(both(tiles - 1), highest(both(0), multiply(point, tiles_per_px)));
    world->dots.items[row] = (Dot){(int32_t)floor(units.x), (int32_t)floor(units.y),
                                   ((uint32_t)tile.y * tiles + (uint32_t)tile.x) * bands};
  }
}

carom_status carom_world_tween_link_paths(World *world, double fraction, double limit, const carom_point *hub,
                                          uint32_t bands, uint32_t tiles, double unit, carom_text *paths) {
  if (!paths || !between(square(tiles) * bands, 1, CAROM_MAX_PATHS) ||
      !between(unit, 1 / CAROM_MAX_MAGNITUDE, CAROM_MAX_MAGNITUDE)) {
    return CAROM_BAD_ARGUMENT;
  }
  carom_status status = carom_world_tween_links(world, fraction, limit, hub, &(carom_links){0});
  if (status) return status;
  const Links *links = &world->links;
  if (!ARRAY_RESERVE(world->text, links->count * LINK_BYTES + CAROM_MAX_PATHS) ||
      !ARRAY_RESERVE(world->dots, world->grid.count) || !ARRAY_RESERVE(world->next_link, links->count)) {
    return CAROM_OUT_OF_MEMORY;
  }
  place_dots(world, bands, tiles, unit);

  /* Threads each path's links on a list. */
  uint32_t firsts[CAROM_MAX_PATHS];
  memset(firsts, 0xFF, sizeof firsts);
  double bands_per_px = bands / (limit + SLACK) * (1 - SLACK);
  for (uint32_t i = 0; i < links->count; i++) {
    uint32_t *first =
        &firsts[world->dots.items[links->a[i]].first_path + (uint32_t)(links->distance[i] * bands_per_px)];
    world->next_link.items[i] = *first;
    *first = i;
  }

  Pen pen = {.text = world->text.items, .dots = world->dots.items};
  for (uint32_t path = 0; path < tiles * tiles * bands; path++) {
    pen.row = NONE;
    for (uint32_t i = firsts[path]; i != NONE; i = world->next_link.items[i])
      draw(&pen, links->a[i], links->b[i]);
    *pen.text++ = '\n';
  }
  *paths = (carom_text){(uint32_t)(pen.text - world->text.items) - 1, world->text.items};
  return CAROM_OK;
}

carom_status carom_world_link_paths(World *world, double limit, const carom_point *hub, uint32_t bands,
                                    uint32_t tiles, double unit, carom_text *paths) {
  return carom_world_tween_link_paths(world, 1, limit, hub, bands, tiles, unit, paths);
}
