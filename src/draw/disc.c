/* A pixel's cover falls from 1 to 0 as its middle goes from half a pixel inside a rim to half a pixel
 * outside. Lengths here are in the image's pixels. */
#include "draw/disc.h"

#include "draw/pixels.h"

/* A disc of up to this radius is drawn as a square of pixels. Finding the ends of each row would cost more
 * than it saved. */
#define SMALL_RADIUS 6

typedef struct Rim {
  /* The cover is 0 from this distance on. */
  double reach;
  /* This is the most cover that it gives. */
  double strength;
} Rim;

/* A soft rim of radius r covers an area of pi (r^2 + 1/12), so it is made smaller, to keep a dot's true
 * brightness. Below half a pixel it is made fainter instead. */
INLINE Rim rim_of(double r) {
  return (Rim){sqrt(branchless_greater(square(r) - 1.0 / 12, 0.25)) + 0.5,
               branchless_lesser(3 * square(r), 1)};
}

INLINE Floats cover_of(Rim rim, Floats apart) {
  return floats_clamp((float)rim.reach - apart, in_all_lanes(0), in_all_lanes(1)) * (float)rim.strength;
}

/* A Ring is what lies between two rims. A disc has an inner one of no strength. */
typedef struct Ring {
  Vec middle;
  Rim outer, inner;
  Ink ink;
} Ring;

INLINE void blend_span(const carom_image *image, const Ring *ring, bool has_hole, uint32_t y, Span span) {
  uint8_t *row = row_of(image, y);
  float down_squared = (float)square(y + 0.5 - ring->middle.y);
  Floats across = (float)(span.first + 0.5 - ring->middle.x) + LANE_OFFSETS;
  for (uint32_t x = span.first; x < span.end; x += LANES, across += LANES) {
    Floats apart = floats_sqrt(across * across + down_squared);
    Floats cover = cover_of(ring->outer, apart);
    if (has_hole) cover -= cover_of(ring->inner, apart);
    blend_at(row, image->width, x, &ring->ink, cover);
  }
}

INLINE Span span_around(double middle, double reach, uint32_t count) {
  return span_between(middle - reach, middle + reach, count);
}

/* The columns of a row whose middles are within `reach` of the ring's. */
static Span chord_of(const carom_image *image, const Ring *ring, double reach, uint32_t y) {
  double half = sqrt(positive_part(square(positive_part(reach)) - square(y + 0.5 - ring->middle.y)));
  return span_around(ring->middle.x, half, image->width);
}

/* Covers whole pixels, of which there must be a multiple of four. */
static void fill_span(const carom_image *image, const Ink *ink, uint32_t y, Span span) {
  uint8_t *row = row_of(image, y);
  Pixels solid = blended((Pixels){0}, ink, in_all_lanes(1));
  for (uint32_t x = span.first; x < span.end; x += LANES) {
    if (ink->alpha[0] == 1) {
      memcpy(row + (size_t)x * sizeof(uint32_t), &solid, sizeof solid);
    } else {
      blend_at(row, image->width, x, ink, in_all_lanes(1));
    }
  }
}

/* Each row has a rim at either end, and between those a core that is all covered or all hollow. */
OUT_OF_LINE void draw_ring(const carom_image *image, const Ring *ring) {
  bool has_hole = ring->inner.strength > 0;
  Span rows = span_around(ring->middle.y, ring->outer.reach, image->height);
  for (uint32_t y = rows.first; y < rows.end; y++) {
    Span whole = chord_of(image, ring, ring->outer.reach, y);
    Span core = chord_of(image, ring, (has_hole ? ring->inner.reach : ring->outer.reach) - 1, y);
    /* Pixels are blended in fours, counted from the left end, so that none is blended twice. */
    core.first += (whole.first - core.first) % LANES;
    core.end -= (core.end - whole.first) % LANES;
    if (core.first >= core.end) core = (Span){whole.end, whole.end};
    blend_span(image, ring, true, y, (Span){whole.first, core.first});
    if (!has_hole) fill_span(image, &ring->ink, y, core);
    blend_span(image, ring, true, y, (Span){core.end, whole.end});
  }
}

static void fill_disc(const carom_image *given, Vec middle, double r, carom_color color, double opacity) {
  if (r > SMALL_RADIUS) {
    draw_ring(given, &(Ring){.middle = middle, .outer = rim_of(r), .ink = ink_of(color, opacity)});
    return;
  }
  const carom_image image = *given;
  Rim rim = rim_of(r);
  Ring disc = {.middle = middle, .outer = {rim.reach, 1}, .ink = ink_of(color, opacity * rim.strength)};
  Span rows = span_around(middle.y, rim.reach, image.height);
  Span columns = span_around(middle.x, rim.reach, image.width);
  for (uint32_t y = rows.first; y < rows.end; y++) blend_span(&image, &disc, false, y, columns);
}

bool disc_style_is_valid(const carom_disc_style *style) {
  return between(style->scale, 0, CAROM_MAX_MAGNITUDE) &&
         between(style->stroke_width, 0, CAROM_MAX_MAGNITUDE);
}

void draw_disc(const carom_image *image, Circle circle, double fade, const carom_disc_style *style) {
  Vec middle = to_image(image, centre(circle));
  double r = circle.r * style->scale * image->scale_x;
  if (r == 0) return;
  if (alpha_of(style->fill)) fill_disc(image, middle, r, style->fill, style->keeps_opacity ? 1 : fade);
  if (!alpha_of(style->stroke) || style->stroke_width == 0) return;
  double half = style->stroke_width * image->scale_x / 2;
  draw_ring(image,
            &(Ring){middle, rim_of(r + half), rim_of(positive_part(r - half)), ink_of(style->stroke, 1)});
}
