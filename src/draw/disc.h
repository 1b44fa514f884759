/* Draws an anti-aliased disc in an image. */
#pragma once

#include "base/vec.h"

typedef struct Disc {
  /* This is in the world's px, before the style's scale. */
  Circle circle;
  /* This is the opacity of its look, which the style may overrule. */
  double opacity;
  const carom_disc_style *style;
} Disc;

bool disc_style_is_valid(const carom_disc_style *style);

void draw_disc(const carom_image *image, const Disc *disc);
