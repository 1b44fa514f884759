/* A line is a rectangle, and a pixel is taken to be a square of side 1 that is turned as the line is. The
 * cover is then the product of their overlaps along and across. Lengths here are in the image's pixels. */
#include "draw/link_lines.h"

#include "draw/pixels.h"

/* A line with less slope than this is level, to well within a pixel. */
#define SLIGHTEST_SLOPE 1e-9

/* A Stretch is the line's length or its width. */
typedef struct Stretch {
  /* A pixel that is this far from the middle just misses it. */
  Floats reach;
  Floats most_overlap;
} Stretch;

INLINE Stretch stretch_of(double size) {
  return (Stretch){in_all_lanes((float)((size + 1) / 2)), in_all_lanes((float)branchless_lesser(size, 1))};
}

INLINE Floats overlap_of(Stretch stretch, Floats offset) {
  return floats_clamp(stretch.reach - floats_max(offset, in_all_lanes(0) - offset), in_all_lanes(0),
                      stretch.most_overlap);
}

typedef struct Line {
  Span rows;
  /* In the first row, the cover is 0 beyond these two columns. Both move by `run` in each row. */
  Vec ends, run;
  /* It is also 0 outside these, which are within the image. */
  Vec left, right;
  /* The first pixel of the first row is this far to the right of the middle, and this far below it. */
  Floats corner_x, corner_y;
  Floats axis_x, axis_y;
  Stretch along, across;
  Ink ink;
} Line;

OUT_OF_LINE void draw_line(const carom_image *given, const Line *line) {
  const carom_image image = *given;
  const Blending numbers = load_blending();
  Vec ends = line->ends;
  Floats down = line->corner_y;
  uint8_t *row = row_of(&image, line->rows.first);
  uint32_t rows_left = line->rows.end - line->rows.first;
  do {
    Span columns = span_within(confine(ends, line->left, line->right));
    Floats right = line->corner_x + numbers.offsets + in_all_lanes((float)(int32_t)columns.first);
    uint32_t x = columns.first;
    do {
      Floats cover = overlap_of(line->along, right * line->axis_x + down * line->axis_y) *
                     overlap_of(line->across, right * line->axis_y - down * line->axis_x);
      blend_clipped(&numbers, row, image.width, x, &line->ink, cover);
      right += numbers.stride;
    } while ((x += LANES) < columns.end);
    ends = add(ends, line->run);
    down += numbers.one;
    row += image.width * sizeof(uint32_t);
  } while (--rows_left);
}

static void draw_link(const carom_image *image, Vec from, Vec to, double width, carom_color color,
                      double opacity) {
  Vec middle = midpoint(from, to);
  double size = distance(from, to);
  Vec axis = direction(subtract(to, from));
  /* The cover is 0 outside this box around the middle. */
  Vec reach = scale(add_scaled(scale(magnitudes(axis), size + 1), swapped(magnitudes(axis)), width + 1), 0.5);
  Span rows = span_around(middle.y, reach.y, image->height);
  Span columns = span_around(middle.x, reach.x, image->width);
  if (rows.first >= rows.end || columns.first >= columns.end) return;

  double down = rows.first + 0.5 - middle.y;
  double per_row = 1 / (fabs(axis.y) < SLIGHTEST_SLOPE ? SLIGHTEST_SLOPE : axis.y);
  double run = axis.x * per_row;
  double half_run = (width + 1) / 2 * fabs(per_row);
  Line line = {.rows = rows,
               .ends = add(both(middle.x + down * run), (Vec){-half_run, half_run}),
               .run = both(run),
               .left = both(columns.first),
               .right = both(columns.end),
               .corner_x = in_all_lanes((float)(0.5 - middle.x)),
               .corner_y = in_all_lanes((float)down),
               .axis_x = in_all_lanes((float)axis.x),
               .axis_y = in_all_lanes((float)axis.y),
               .along = stretch_of(size),
               .across = stretch_of(width),
               .ink = ink_of(color, opacity)};
  draw_line(image, &line);
}

bool link_style_is_valid(const carom_link_style *style) {
  return style && between(style->width, 0, CAROM_MAX_MAGNITUDE) &&
         between(style->opacity, 0, CAROM_MAX_MAGNITUDE);
}

void draw_links(const carom_image *image, const carom_links *links, const Circle *ends,
                const carom_link_style *style) {
  for (uint32_t i = 0; i < links->count; i++) {
    if (links->distance[i] == 0) continue;
    double opacity = style->opacity * (style->fades ? 1 - links->distance[i] / style->distance : 1);
    draw_link(image, to_image(image, centre(ends[links->a[i]])), to_image(image, centre(ends[links->b[i]])),
              style->width * image->scale_x, style->color, lesser(opacity, 1));
  }
}
