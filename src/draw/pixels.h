/* These functions blend a colour into an image, four pixels of a row at a time.
 *
 * The image's colours are not premultiplied, because that is how a canvas takes them. Blending in that form
 * costs a division, but saves a pass over the whole image. */
#pragma once

#include <string.h>

#include "base/lanes.h"
#include "base/rounding.h"

/* Pixels is four pixels, each with its red in the lowest byte and its alpha in the highest. */
typedef uint32_t Pixels __attribute__((vector_size(16)));

/* An Ink is a colour that is ready to blend, in every lane. */
typedef struct Ink {
  /* These are from 0 to 255. */
  Floats red, green, blue;
  /* This is from 0 to 1. */
  Floats alpha;
  /* This is the colour with no alpha. */
  Pixels clear;
} Ink;

INLINE uint32_t alpha_of(carom_color color) { return color & 255; }

INLINE Floats channel_of(Pixels pixels, int shift) {
  typedef int32_t Integers __attribute__((vector_size(16)));
  return __builtin_convertvector((Integers)(pixels << (24 - shift) >> 24), Floats);
}

INLINE Ink ink_of(carom_color color, double opacity) {
  uint32_t rgb = __builtin_bswap32(color) & 0xFFFFFF;
  Pixels clear = {rgb, rgb, rgb, rgb};
  return (Ink){channel_of(clear, 0), channel_of(clear, 8), channel_of(clear, 16),
               in_all_lanes((float)(alpha_of(color) * opacity * (1.0 / 255))), clear};
}

/* These are the numbers that blending needs. V8 builds a SIMD constant anew at each use, with three
 * instructions, so a loop reads them from BLENDING before it starts. */
typedef struct Blending {
  Floats one, full, tiny;
  /* Adding this to a small float rounds it to an integer, and leaves that integer in the low bits. */
  Floats rounder;
  /* These are the offsets of four neighbouring pixels, and of the next four. */
  Floats offsets, stride;
} Blending;

extern const volatile Blending BLENDING;

INLINE Blending load_blending(void) {
  return (Blending){BLENDING.one,     BLENDING.full,    BLENDING.tiny,
                    BLENDING.rounder, BLENDING.offsets, BLENDING.stride};
}

/* The low 24 bits of the result are those of the rounded value. */
INLINE Pixels rounded(const Blending *numbers, Floats values) { return (Pixels)(values + numbers->rounder); }

/* `cover` is the share of each pixel that the ink covers. */
INLINE Pixels blended(const Blending *numbers, Pixels below, const Ink *ink, Floats cover) {
  Floats own = cover * ink->alpha;
  Floats alpha = channel_of(below, 24);
  alpha += own * (numbers->full - alpha);
  /* The tiny term keeps an empty pixel from dividing by 0. */
  Floats share = own * numbers->full / (alpha + numbers->tiny);
  Floats red = channel_of(below, 0);
  Floats green = channel_of(below, 8);
  Floats blue = channel_of(below, 16);
  return (rounded(numbers, red + (ink->red - red) * share) ^ (Pixels)numbers->rounder) |
         rounded(numbers, green + (ink->green - green) * share) << 8 |
         rounded(numbers, blue + (ink->blue - blue) * share) << 16 | rounded(numbers, alpha) << 24;
}

/* Returns whether each of the pixels is empty or has the ink's colour. Blending then changes only alpha. */
INLINE bool has_no_other_color(Pixels below, const Ink *ink) {
  Pixels is_other = (Pixels)((below << 8 != ink->clear << 8) & (below != 0));
#ifdef __wasm_simd128__
  return !wasm_v128_any_true((v128_t)is_other);
#else
  return !(is_other[0] | is_other[1] | is_other[2] | is_other[3]);
#endif
}

INLINE Pixels blended_alpha(const Blending *numbers, Pixels below, const Ink *ink, Floats cover) {
  Floats alpha = channel_of(below, 24);
  return ink->clear | rounded(numbers, alpha + cover * ink->alpha * (numbers->full - alpha)) << 24;
}

INLINE Pixels load_pixels(const uint8_t *row, uint32_t x) {
  Pixels pixels;
  memcpy(&pixels, row + x * sizeof(uint32_t), sizeof pixels);
  return pixels;
}

INLINE void store_pixels(uint8_t *row, uint32_t x, Pixels pixels) {
  memcpy(row + x * sizeof(uint32_t), &pixels, sizeof pixels);
}

/* Blends four pixels of a row from column x on, which must all be in the image. */
INLINE void blend_at(const Blending *numbers, uint8_t *row, uint32_t x, const Ink *ink, Floats cover) {
  Pixels below = load_pixels(row, x);
  if (has_no_other_color(below, ink)) {
    store_pixels(row, x, blended_alpha(numbers, below, ink, cover));
  } else {
    store_pixels(row, x, blended(numbers, below, ink, cover));
  }
}

/* As blend_at, where the row has fewer than four pixels left. */
void blend_row_end(uint8_t *row, uint32_t width, uint32_t x, const Ink *ink, Floats cover);

/* As blend_at, for as many of the four pixels as a row of that width has. */
INLINE void blend_clipped(const Blending *numbers, uint8_t *row, uint32_t width, uint32_t x, const Ink *ink,
                          Floats cover) {
  if (x + LANES <= width) {
    blend_at(numbers, row, x, ink, cover);
  } else {
    blend_row_end(row, width, x, ink, cover);
  }
}

INLINE uint8_t *row_of(const carom_image *image, uint32_t y) {
  return image->pixels + (size_t)y * image->width * sizeof(uint32_t);
}

/* A Span is the columns or the rows from `first` up to `end`. It is empty if `first` is not below `end`. */
typedef struct Span {
  uint32_t first, end;
} Span;

/* Returns the columns or rows whose middles are between ends.x and ends.y. Neither may be negative. */
INLINE Span span_within(Vec ends) {
  Vec whole = add(ends, both(ROUNDER));
  return (Span){low_bits(whole.x), low_bits(whole.y)};
}

/* Returns those of `count` columns or rows whose middles are within `reach` of `middle`. */
INLINE Span span_around(double middle, double reach, uint32_t count) {
  return span_within(confine(vec(middle - reach, middle + reach), both(0), both(count)));
}

INLINE Vec to_image(const carom_image *image, Vec point) {
  return add(multiply(point, vec(image->scale_x, image->scale_y)), vec(image->offset_x, image->offset_y));
}

bool image_is_valid(const carom_image *image);
