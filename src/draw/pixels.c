#include "draw/pixels.h"

NOT_INLINED void blend_row_end(uint8_t *pixels, uint32_t count, const Ink *ink, Floats cover) {
  Pixels some = {0};
  memcpy(&some, pixels, count * sizeof(uint32_t));
  some = blended(some, ink, cover);
  memcpy(pixels, &some, count * sizeof(uint32_t));
}

bool image_is_valid(const carom_image *image) {
  return image && image->pixels && between((double)image->width * image->height, 1, CAROM_MAX_PIXELS) &&
         image->scale_x > 0 && image->scale_y > 0 && in_range(image->scale_x) && in_range(image->scale_y) &&
         in_range(image->offset_x) && in_range(image->offset_y);
}
