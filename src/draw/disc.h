/* Draws anti-aliased discs in an image. */
#pragma once

#include "base/vec.h"

bool disc_style_is_valid(const carom_disc_style *style);

/* The circle is in the world's px, before the style's scale. `fade` is the opacity of its look. */
void draw_disc(const carom_image *image, Circle circle, double fade, const carom_disc_style *style);
