#include "draw/pixels.h"

const volatile Blending BLENDING = {.one = {1, 1, 1, 1},
                                    .full = {255, 255, 255, 255},
                                    .tiny = {1e-20F, 1e-20F, 1e-20F, 1e-20F},
                                    .rounder = {0x1p23F, 0x1p23F, 0x1p23F, 0x1p23F},
                                    .offsets = {0, 1, 2, 3},
                                    .stride = {LANES, LANES, LANES, LANES}};

NOT_INLINED void blend_row_end(uint8_t *row, uint32_t width, uint32_t x, const Ink *ink, Floats cover) {
  size_t bytes = (width - x) * sizeof(uint32_t);
  Blending numbers = load_blending();
  Pixels some = {0};
  memcpy(&some, row + x * sizeof(uint32_t), bytes);
  some = blended(&numbers, some, ink, cover);
  memcpy(row + x * sizeof(uint32_t), &some, bytes);
}

bool image_is_valid(const carom_image *image) {
  return image && image->pixels && between((double)image->width * image->height, 1, CAROM_MAX_PIXELS) &&
         image->scale_x > 0 && image->scale_y > 0 && in_range(image->scale_x) && in_range(image->scale_y) &&
         in_range(image->offset_x) && in_range(image->offset_y);
}
