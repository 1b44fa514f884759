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

INLINE Floats cover_of(const Blending *numbers, Floats reach, Floats apart) {
  return floats_clamp(reach - apart, in_all_lanes(0), numbers->one);
}

/* A Ring is what lies between two rims. A disc has an inner one of no strength. */
typedef struct Ring {
  Vec middle;
  Rim outer, inner;
  Ink ink;
} Ring;

static void blend_span(const carom_image *image, const Ring *ring, uint32_t y, Span span) {
  const Blending numbers = load_blending();
  uint8_t *row = row_of(image, y);
  float down_squared = (float)square(y + 0.5 - ring->middle.y);
  Floats right = (float)(span.first + 0.5 - ring->middle.x) + numbers.offsets;
  for (uint32_t x = span.first; x < span.end; x += LANES, right += numbers.stride) {
    Floats apart = floats_sqrt(right * right + down_squared);
    Floats cover =
        cover_of(&numbers, in_all_lanes((float)ring->outer.reach), apart) * (float)ring->outer.strength -
        cover_of(&numbers, in_all_lanes((float)ring->inner.reach), apart) * (float)ring->inner.strength;
    blend_clipped(&numbers, row, image->width, x, &ring->ink, cover);
  }
}

/* The columns of a row whose middles are within `reach` of the ring's. */
static Span chord_of(const carom_image *image, const Ring *ring, double reach, uint32_t y) {
  double half = sqrt(positive_part(square(positive_part(reach)) - square(y + 0.5 - ring->middle.y)));
  return span_around(ring->middle.x, half, image->width);
}

/* Covers whole pixels, of which there must be a multiple of four. */
static void fill_span(uint8_t *row, const Ink *ink, Span span) {
  const Blending numbers = load_blending();
  if (ink->alpha[0] == 1) {
    Pixels solid = blended_alpha(&numbers, ink->clear, ink, numbers.one);
    for (uint32_t x = span.first; x < span.end; x += LANES) store_pixels(row, x, solid);
    return;
  }
  for (uint32_t x = span.first; x < span.end; x += LANES)
    store_pixels(row, x, blended(&numbers, load_pixels(row, x), ink, numbers.one));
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
    blend_span(image, ring, y, (Span){whole.first, core.first});
    if (!has_hole) fill_span(row_of(image, y), &ring->ink, core);
    blend_span(image, ring, y, (Span){core.end, whole.end});
  }
}

/* Draws `width` by `height` pixels around the disc, shifted if need be to lie in the image. Its size does not
 * depend on the disc's place, so the processor can predict the loops. */
INLINE void fill_small_disc(const carom_image *image, Vec middle, double reach, const Ink *ink,
                            uint32_t width, uint32_t height) {
  const Blending numbers = load_blending();
  Vec last = vec((int32_t)(image->width - width), (int32_t)(image->height - height));
  Vec corner = add(confine(subtract(middle, both(reach)), both(0), last), both(ROUNDER));
  Vec offset = subtract(subtract(corner, both(ROUNDER)), subtract(middle, both(0.5)));
  size_t row_bytes = image->width * sizeof(uint32_t);
  uint8_t *row = row_of(image, low_bits(corner.y)) + low_bits(corner.x) * sizeof(uint32_t);
  Floats reaches = in_all_lanes((float)reach);
  Floats first_right = (float)offset.x + numbers.offsets;
  Floats down = in_all_lanes((float)offset.y);
  do {
    Floats right = first_right;
    uint32_t x = 0;
    do {
      Floats cover = cover_of(&numbers, reaches, floats_sqrt(right * right + down * down));
      blend_at(&numbers, row, x, ink, cover);
      right += numbers.stride;
    } while ((x += LANES) < width);
    down += numbers.one;
    row += row_bytes;
  } while (--height);
}

static void fill_disc(const carom_image *image, Vec middle, double r, carom_color color, double opacity) {
  Rim rim = rim_of(r);
  /* At most this many pixels in a line have their middles within reach. */
  uint32_t height = low_bits(2 * rim.reach + 0.5 + ROUNDER);
  uint32_t width = (height + LANES - 1) / LANES * LANES;
  if (r <= SMALL_RADIUS && width <= image->width && height <= image->height) {
    Ink ink = ink_of(color, opacity * rim.strength);
    fill_small_disc(image, middle, rim.reach, &ink, width, height);
  } else {
    draw_ring(image, &(Ring){.middle = middle, .outer = rim, .ink = ink_of(color, opacity)});
  }
}

void draw_disc(const carom_image *image, const Disc *disc) {
  const carom_disc_style *style = disc->style;
  Vec middle = to_image(image, centre(disc->circle));
  double r = disc->circle.r * style->scale * image->scale_x;
  if (r == 0) return;
  if (alpha_of(style->fill))
    fill_disc(image, middle, r, style->fill, style->keeps_opacity ? 1 : disc->opacity);
  if (!alpha_of(style->stroke) || style->stroke_width == 0) return;
  double half = style->stroke_width * image->scale_x / 2;
  draw_ring(image,
            &(Ring){middle, rim_of(r + half), rim_of(positive_part(r - half)), ink_of(style->stroke, 1)});
}

bool disc_style_is_valid(const carom_disc_style *style) {
  return between(style->scale, 0, CAROM_MAX_MAGNITUDE) &&
         between(style->stroke_width, 0, CAROM_MAX_MAGNITUDE);
}
