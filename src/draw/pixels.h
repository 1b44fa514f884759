/* These functions blend a colour into an image, four pixels of a row at a time.
 *
 * The image's colours are not premultiplied, because that is how a canvas takes them. Blending in that form
 * costs a division, but saves a pass over the whole image. */
#pragma once

#include <string.h>

#include "base/array.h"
#include "base/floats.h"
#include "base/rounding.h"

/* Pixels is four pixels, each with its red in the lowest byte and its alpha in the highest. */
typedef uint32_t Pixels __attribute__((vector_size(16)));

/* An Ink is a colour that is ready to blend. Its channels are from 0 to 255, and its alpha from 0 to 1. */
typedef struct Ink {
  Floats red, green, blue, alpha;
} Ink;

INLINE uint32_t alpha_of(carom_color color) { return color & 255; }

INLINE Ink ink_of(carom_color color, double opacity) {
  return (Ink){in_all_lanes((float)(color >> 24)), in_all_lanes((float)(color >> 16 & 255)),
               in_all_lanes((float)(color >> 8 & 255)),
               in_all_lanes((float)(alpha_of(color) * opacity / 255))};
}

/* Adding this to a small float rounds it to an integer, and leaves that integer in the low bits. */
#define FLOAT_ROUNDER 0x1p23F

INLINE Floats channel_of(Pixels pixels, int shift) {
  typedef int32_t Integers __attribute__((vector_size(16)));
  return __builtin_convertvector((Integers)(pixels >> shift & 255), Floats);
}

INLINE Pixels as_channel(Floats values, int shift) {
  return ((Pixels)(values + FLOAT_ROUNDER) & 255) << shift;
}

/* `cover` is the share of each pixel that the ink covers. */
INLINE Pixels blended(Pixels below, const Ink *ink, Floats cover) {
  Floats own = cover * ink->alpha * 255;
  Floats alpha = channel_of(below, 24);
  alpha += own - own * alpha * (1.0F / 255);
  /* The small term keeps an empty pixel from dividing by 0. */
  Floats share = own / (alpha + 1e-20F);
  Floats red = channel_of(below, 0);
  Floats green = channel_of(below, 8);
  Floats blue = channel_of(below, 16);
  return as_channel(red + (ink->red - red) * share, 0) | as_channel(green + (ink->green - green) * share, 8) |
         as_channel(blue + (ink->blue - blue) * share, 16) | as_channel(alpha, 24);
}

/* As blend_at, for the last few pixels of a row. */
void blend_row_end(uint8_t *pixels, uint32_t count, const Ink *ink, Floats cover);

/* Blends four pixels of a row from column x on, or as many as the row has left. */
INLINE void blend_at(uint8_t *row, uint32_t width, uint32_t x, const Ink *ink, Floats cover) {
  uint8_t *at = row + (size_t)x * sizeof(uint32_t);
  if (__builtin_expect(x + LANES > width, 0)) {
    blend_row_end(at, width - x, ink, cover);
    return;
  }
  Pixels pixels;
  memcpy(&pixels, at, sizeof pixels);
  pixels = blended(pixels, ink, cover);
  memcpy(at, &pixels, sizeof pixels);
}

INLINE uint8_t *row_of(const carom_image *image, uint32_t y) {
  return image->pixels + (size_t)y * image->width * sizeof(uint32_t);
}

/* A Span is the columns or the rows from `first` up to `end`. It is empty if `first` is not below `end`. */
typedef struct Span {
  uint32_t first, end;
} Span;

/* Returns those of `count` columns or rows whose middles are between `low` and `high`. */
INLINE Span span_between(double low, double high, uint32_t count) {
  Vec ends = confine(vec(low, high), both(0), both(count));
  ends = add(ends, both(ROUNDER));
  return (Span){low_bits(ends.x), low_bits(ends.y)};
}

/* These are the offsets of four neighbouring pixels. */
#define LANE_OFFSETS ((Floats){0, 1, 2, 3})

INLINE Vec to_image(const carom_image *image, Vec point) {
  return add(multiply(point, vec(image->scale_x, image->scale_y)), vec(image->offset_x, image->offset_y));
}

bool image_is_valid(const carom_image *image);
