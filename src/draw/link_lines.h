/* Draws links in an image, as anti-aliased lines with butt ends. */
#pragma once

#include "base/vec.h"

bool link_style_is_valid(const carom_link_style *style);

/* A link's `a` and `b` are indices into `ends`. */
void draw_links(const carom_image *image, const carom_links *links, const Circle *ends,
                const carom_link_style *style);
