/* The browser's cost is in parsing the text and in each subpath that it starts. So the numbers are short
 * whole steps, and links that share an end are drawn without lifting the pen. */
#include "draw/link_paths.h"

#include <string.h>

/* This keeps a link of the greatest length within the last band. */
#define BAND_MARGIN 1e-9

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

static Dot dot_at(Vec point, const PathPlan *plan) {
  Vec units = add(keep_in_range(scale(point, 1 / plan->unit)), both(0.5));
  /* Unlike confine, this order turns NaN into 0: a tiny box has infinite tiles to a px. */
  Vec tile =
      lowest(both(plan->tiles - 1), highest(both(0), multiply(point, divide(both(plan->tiles), plan->size))));
  return (Dot){(int32_t)floor(units.x), (int32_t)floor(units.y),
               ((uint32_t)tile.y * plan->tiles + (uint32_t)tile.x) * plan->bands};
}

bool write_link_paths(LinkPaths *paths, const PathPlan *plan, const carom_links *links, const Circle *ends,
                      uint32_t end_count) {
  if (!ARRAY_RESERVE(paths->text, links->count * LINK_BYTES + CAROM_MAX_PATHS) ||
      !ARRAY_RESERVE(paths->dots, end_count) || !ARRAY_RESERVE(paths->next_link, links->count)) {
    return false;
  }
  Dot *dots = paths->dots.items;
  for (uint32_t i = 0; i < end_count; i++) dots[i] = dot_at(centre(ends[i]), plan);

  /* Threads each path's links on a list. */
  uint32_t firsts[CAROM_MAX_PATHS];
  memset(firsts, 0xFF, sizeof firsts);
  double bands_per_px = plan->bands / (plan->distance + BAND_MARGIN) * (1 - BAND_MARGIN);
  for (uint32_t i = 0; i < links->count; i++) {
    uint32_t *first = &firsts[dots[links->a[i]].first_path + (uint32_t)(links->distance[i] * bands_per_px)];
    paths->next_link.items[i] = *first;
    *first = i;
  }

  Pen pen = {.text = paths->text.items, .dots = dots};
  for (uint32_t path = 0; path < plan->tiles * plan->tiles * plan->bands; path++) {
    pen.row = NONE;
    for (uint32_t i = firsts[path]; i != NONE; i = paths->next_link.items[i])
      draw(&pen, links->a[i], links->b[i]);
    *pen.text++ = '\n';
  }
  paths->text.count = (uint32_t)(pen.text - paths->text.items) - 1;
  return true;
}

void link_paths_free(LinkPaths *paths) {
  free(paths->text.items);
  free(paths->dots.items);
  free(paths->next_link.items);
}
