/* A line is a rectangle, and a pixel is taken to be a square of side 1 that is turned as the line is. The
 * cover is then the product of their overlaps along and across. Lengths here are in the image's pixels. */
#include "draw/link_lines.h"

#include "draw/pixels.h"

/* A line with less slope than this is level, to well within a pixel. */
#define SLIGHTEST_SLOPE 1e-30

/* The overlap of a pixel with a stretch of `size`, whose middle is `offset` away. */
INLINE Floats overlap_of(Floats offset, double size) {
  Floats most = in_all_lanes((float)branchless_lesser(size, 1));
  return floats_clamp((float)((size + 1) / 2) - floats_abs(offset), in_all_lanes(0), most);
}

OUT_OF_LINE void draw_line(const carom_image *given, Vec from, Vec to, double width, carom_color color,
                           double opacity) {
  const carom_image image = *given;
  Ink ink = ink_of(color, opacity);
  Vec middle = midpoint(from, to);
  double size = distance(from, to);
  Vec axis = direction(subtract(to, from));
  /* The cover is 0 outside this box around the middle. */
  Vec reach = scale(add_scaled(scale(magnitudes(axis), size + 1), swapped(magnitudes(axis)), width + 1), 0.5);
  /* In a row, it is also 0 beyond `half_run` from where the axis crosses that row. */
  double per_row = 1 / (fabs(axis.y) < SLIGHTEST_SLOPE ? SLIGHTEST_SLOPE : axis.y);
  double run = axis.x * per_row;
  double half_run = (width + 1) / 2 * fabs(per_row);

  Span rows = span_between(middle.y - reach.y, middle.y + reach.y, image.height);
  for (uint32_t y = rows.first; y < rows.end; y++) {
    double down = y + 0.5 - middle.y;
    Vec ends = confine(add(both(down * run), (Vec){-half_run, half_run}), both(-reach.x), both(reach.x));
    Span columns = span_between(middle.x + ends.x, middle.x + ends.y, image.width);
    uint8_t *row = row_of(&image, y);
    Floats right = (float)(columns.first + 0.5 - middle.x) + LANE_OFFSETS;
    for (uint32_t x = columns.first; x < columns.end; x += LANES, right += LANES) {
      Floats along = right * (float)axis.x + (float)(down * axis.y);
      Floats across = right * (float)axis.y - (float)(down * axis.x);
      blend_at(row, image.width, x, &ink, overlap_of(along, size) * overlap_of(across, width));
    }
  }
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
    draw_line(image, to_image(image, centre(ends[links->a[i]])), to_image(image, centre(ends[links->b[i]])),
              style->width * image->scale_x, style->color, lesser(opacity, 1));
  }
}
