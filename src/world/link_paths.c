/* Writes links as SVG path data. The browser's cost is in parsing it and in each subpath that it starts, so
 * the numbers are short whole steps, and links that share an end are drawn without lifting the pen. */
#include "world/world.h"

/* The most that a link takes: two commands, each a letter and two signed 11-digit numbers. */
enum { LINK_BYTES = 2 * 25 };

typedef struct Pen {
  char *text;
  double per_px; /* units */
  int64_t x, y;
  bool started;
} Pen;

static char *write_number(char *text, int64_t value, bool separate) {
  if (value < 0) {
    *text++ = '-';
  } else if (separate) {
    *text++ = ' ';
  }
  uint32_t rest = (uint32_t)(value < 0 ? -value : value);
  char *end = text + 1;
  for (uint32_t higher = rest / 10; higher; higher /= 10) end++;
  for (char *digit = end; digit > text; rest /= 10) *--digit = (char)('0' + rest % 10);
  return end;
}

static int64_t to_units(const Pen *pen, double px) {
  return (int64_t)floor(clamp(px * pen->per_px, -CAROM_MAX_MAGNITUDE, CAROM_MAX_MAGNITUDE) + 0.5);
}

static bool is_at(const Pen *pen, Vec point) {
  return pen->started && pen->x == to_units(pen, point.x) && pen->y == to_units(pen, point.y);
}

/* Numbers that follow an 'm' or an 'l' are further lines, so no 'l' is ever written. */
static void go_to(Pen *pen, Vec point, bool drawing) {
  int64_t x = to_units(pen, point.x);
  int64_t y = to_units(pen, point.y);
  if (!drawing) *pen->text++ = 'm';
  pen->started = true;
  pen->text = write_number(write_number(pen->text, x - pen->x, drawing), y - pen->y, true);
  pen->x = x;
  pen->y = y;
}

/* Links come in runs with the same `shared` end, so the pen is left there for the next one. */
static void draw(Pen *pen, Vec shared, Vec other) {
  if (is_at(pen, shared)) {
    go_to(pen, other, true);
    return;
  }
  if (!is_at(pen, other)) go_to(pen, other, false);
  go_to(pen, shared, true);
}

static uint32_t band_of(double apart, double limit, uint32_t bands) {
  return apart < limit ? (uint32_t)lesser(apart / limit * bands, bands - 1) : bands - 1;
}

carom_status carom_world_link_paths(World *world, double limit, uint32_t bands, double unit, const carom_point *hub,
                                    carom_text *paths) {
  if (!paths || !between(bands, 1, CAROM_MAX_BANDS) || !between(unit, 1 / CAROM_MAX_MAGNITUDE, CAROM_MAX_MAGNITUDE) ||
      (hub && !(in_range(hub->x) && in_range(hub->y)))) {
    return CAROM_BAD_ARGUMENT;
  }
  carom_links links;
  carom_status status = carom_world_links(world, limit, &links);
  if (status) return status;
  const Bodies *bodies = &world->motion.bodies;
  Found spokes = hub ? grid_query(&world->grid, circle_at(vec_of(*hub), limit / 2)) : (Found){0};
  if (!ARRAY_RESERVE(world->text, (links.count + spokes.count) * LINK_BYTES + bands) ||
      !ARRAY_RESERVE(world->link_order, links.count)) {
    return CAROM_OUT_OF_MEMORY;
  }

  /* A counting sort by band. It leaves ends[band] at the end of that band's run. */
  uint32_t ends[CAROM_MAX_BANDS + 1] = {0};
  uint32_t *order = world->link_order.items;
  for (uint32_t i = 0; i < links.count; i++) ends[band_of(links.distance[i], limit, bands) + 1]++;
  for (uint32_t band = 1; band < bands; band++) ends[band] += ends[band - 1];
  for (uint32_t i = 0; i < links.count; i++) order[ends[band_of(links.distance[i], limit, bands)]++] = i;

  char *text = world->text.items;
  for (uint32_t band = 0, next = 0; band < bands; band++) {
    if (band) *text++ = '\n';
    Pen pen = {.text = text, .per_px = 1 / unit};
    for (; next < ends[band]; next++) {
      draw(&pen, position_of(bodies, links.a[order[next]]), position_of(bodies, links.b[order[next]]));
    }
    for (uint32_t i = 0; i < spokes.count; i++) {
      Vec end = position_of(bodies, spokes.items[i]);
      double apart = distance(vec_of(*hub), end);
      if (apart <= limit && band_of(apart, limit, bands) == band) draw(&pen, vec_of(*hub), end);
    }
    text = pen.text;
  }
  *paths = (carom_text){(uint32_t)(text - world->text.items), world->text.items};
  return CAROM_OK;
}
