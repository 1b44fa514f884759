/* Discs and links in an image, against a count of sample points in each pixel. */
#include <stdlib.h>
#include <string.h>

#include "support.h"

/* The width is no multiple of four, so that rows end in the middle of a block. */
enum { WIDTH = 45, HEIGHT = 38, SAMPLES = 16 };

/* tests/api/pixels.test.js draws the same picture in wasm, and reads this hash. */
#define GOLDEN_PICTURE 1407398853U

static Seeds seeds = {.first = 0, .count = 300};

/* The pixels are on the heap, where ASan sees a write past their end. */
static carom_image clear_image(void) {
  carom_image image;
  carom_image_defaults(&image);
  image.pixels = calloc((size_t)WIDTH * HEIGHT, 4);
  image.width = WIDTH;
  image.height = HEIGHT;
  return image;
}

static const uint8_t *pixel_at(const carom_image *image, int x, int y) {
  return &image->pixels[4 * (y * WIDTH + x)];
}

static carom_id add_circle(carom_world *world, double x, double y, double r) {
  return add_body(world, ball_at(x, y, r));
}

static void draw_one(carom_world *world, carom_id id, carom_disc_style style, const carom_image *image) {
  assert_ok(carom_world_draw_discs(world, 1, &(carom_discs){1, &id, &(uint32_t){0}, 1, &style}, NULL, image));
}

/* A Shape is a ring about `from`, or else a line from there to `to`. */
typedef struct Shape {
  Vec from, to;
  double inner, outer, width;
} Shape;

static bool holds(const Shape *shape, Vec point) {
  Vec offset = subtract(point, shape->from);
  if (shape->width == 0) return between(length(offset), shape->inner, shape->outer);
  Vec way = subtract(shape->to, shape->from);
  return between(dot(offset, way), 0, dot(way, way)) &&
         fabs(cross(offset, direction(way))) <= shape->width / 2;
}

static double true_cover(const Shape *shape, int x, int y) {
  int inside = 0;
  for (int across = 0; across < SAMPLES; across++) {
    for (int down = 0; down < SAMPLES; down++)
      inside += holds(shape, (Vec){x + (across + 0.5) / SAMPLES, y + (down + 0.5) / SAMPLES});
  }
  return inside / square(SAMPLES);
}

static void assert_covers(const carom_image *image, const Shape *shape, double opacity) {
  double excess = 0;
  double edge_pixels = 0;
  for (int y = 0; y < HEIGHT; y++) {
    for (int x = 0; x < WIDTH; x++) {
      const uint8_t *pixel = pixel_at(image, x, y);
      double cover = true_cover(shape, x, y);
      assert_near(pixel[3] / 255.0, opacity * cover, 0.2 * opacity + 0.005);
      if (pixel[3]) assert_memory_equal(pixel, ((uint8_t[]){10, 200, 30}), 3);
      excess += pixel[3] / 255.0 - opacity * cover;
      edge_pixels += cover > 0 && cover < 1;
    }
  }
  /* The errors of single pixels cancel, so a shape has its true brightness. */
  assert_near(excess, 0, 0.15 + 0.03 * edge_pixels);
}

static Vec point_near_image(Random *dice) {
  double x = random_between(dice, -10, WIDTH + 10);
  return (Vec){x, random_between(dice, -10, HEIGHT + 10)};
}

TEST(a_disc_or_a_stroke_covers_what_it_should) {
  for (uint32_t seed = seeds.first; seed < seeds.first + seeds.count; seed++) {
    Random dice = {seed};
    Shape shape = {.from = point_near_image(&dice), .outer = random_scale(&dice, 0.1, 60)};
    double r = shape.outer;
    uint32_t alpha = seed % 3 ? 255 : 128;
    carom_disc_style style = {.scale = 2, .fill = 0x0AC81E00 | alpha};
    if (seed % 2) {
      style =
          (carom_disc_style){.scale = 2, .stroke = style.fill, .stroke_width = random_scale(&dice, 0.2, 9)};
      shape.inner = r - style.stroke_width / 2;
      shape.outer = r + style.stroke_width / 2;
    }
    carom_world *world = default_world();
    carom_image image = clear_image();
    draw_one(world, add_circle(world, shape.from.x, shape.from.y, r / 2), style, &image);
    assert_covers(&image, &shape, alpha / 255.0);
    free(image.pixels);
    carom_world_destroy(world);
  }
}

TEST(a_link_covers_what_it_should) {
  for (uint32_t seed = seeds.first; seed < seeds.first + seeds.count; seed++) {
    Random dice = {seed};
    Shape line = {.from = point_near_image(&dice)};
    line.to = point_near_image(&dice);
    line.width = random_scale(&dice, 0.2, 9);
    if (seed % 5 == 0) line.to.x = line.from.x;
    if (seed % 5 == 1) line.to.y = line.from.y;
    carom_world *world = default_world();
    carom_image image = clear_image();
    image.scale_x = image.scale_y = 2;
    image.offset_x = 6;
    add_circle(world, line.from.x / 2 - 3, line.from.y / 2, 1);
    add_circle(world, line.to.x / 2 - 3, line.to.y / 2, 1);
    carom_link_style style = {
        .distance = 50, .width = line.width / 2, .opacity = 0.9, .color = 0x0AC81EFF, .fades = seed % 2};
    assert_ok(carom_world_draw_links(world, 1, &style, &image));
    assert_covers(&image, &line, 0.9 * (style.fades ? 1 - distance(line.from, line.to) / 100 : 1));
    free(image.pixels);
    carom_world_destroy(world);
  }
}

TEST(a_disc_is_blended_over_those_before_it) {
  carom_world *world = default_world();
  carom_image image = clear_image();
  carom_id id = add_circle(world, 20, 20, 10);
  draw_one(world, id, (carom_disc_style){.scale = 1, .fill = 0xFF000066}, &image);
  draw_one(world, id, (carom_disc_style){.scale = 1, .fill = 0x0000FF33}, &image);
  /* Red at 0.4 under blue at 0.2 leaves 0.32 of red, in a total of 0.52. */
  assert_memory_equal(pixel_at(&image, 20, 20), ((uint8_t[]){157, 0, 98, 133}), 4);
  free(image.pixels);
  carom_world_destroy(world);
}

TEST(a_picture_has_the_same_bits_as_in_wasm) {
  carom_world *world = default_world();
  carom_image image = clear_image();
  carom_id ids[12];
  uint32_t style_of[12];
  for (uint32_t i = 0; i < 12; i++) {
    ids[i] = add_circle(world, 3.9 * i, 3.1 * (i * 5 % 12), 0.3 + 0.8 * i);
    style_of[i] = i % 2;
  }
  carom_disc_style styles[] = {{1, 0, 0xFF8000C0, 0, false}, {0.7, 1.5, 0x2040FFFF, 0x10101080, false}};
  assert_ok(carom_world_draw_links(world, 1, &(carom_link_style){25, 1.3, 0.8, 0x808080FF, true}, &image));
  assert_ok(carom_world_draw_discs(world, 1, &(carom_discs){12, ids, style_of, 2, styles}, NULL, &image));
  uint32_t hash = EMPTY_HASH;
  for (int i = 0; i < 4 * WIDTH * HEIGHT; i++) hash = hash_numbers(hash, NUMBERS(image.pixels[i]));
  assert_int_equal(hash, GOLDEN_PICTURE);
  free(image.pixels);
  carom_world_destroy(world);
}

TEST(bad_arguments_draw_nothing) {
  carom_world *world = default_world();
  carom_image image = clear_image();
  carom_id ids[] = {add_circle(world, 20, 20, 10), add_circle(world, 30, 20, 10)};
  carom_disc_style style = {.scale = 1, .fill = UINT32_MAX};
  carom_discs discs = {2, ids, (uint32_t[]){0, 1}, 1, &style};
  assert_int_equal(carom_world_draw_discs(world, 1, &discs, NULL, &image), CAROM_BAD_ARGUMENT);
  discs.count = 1;
  assert_int_equal(carom_world_draw_discs(NULL, 1, &discs, NULL, &image), CAROM_BAD_ARGUMENT);
  assert_int_equal(carom_world_draw_discs(world, 1, NULL, NULL, &image), CAROM_BAD_ARGUMENT);
  assert_int_equal(carom_world_draw_discs(world, 1, &discs, NULL, NULL), CAROM_BAD_ARGUMENT);
  assert_int_equal(carom_world_draw_links(world, 1, NULL, &image), CAROM_BAD_ARGUMENT);
  carom_link_style line = {.distance = 50, .width = NAN, .opacity = 1, .color = UINT32_MAX};
  assert_int_equal(carom_world_draw_links(world, 1, &line, &image), CAROM_BAD_ARGUMENT);
  image.offset_y = NAN;
  assert_int_equal(carom_world_draw_discs(world, 1, &discs, NULL, &image), CAROM_BAD_ARGUMENT);
  for (int i = 0; i < 4 * WIDTH * HEIGHT; i++) assert_int_equal(image.pixels[i], 0);
  free(image.pixels);
  carom_world_destroy(world);
}

int main(int count, char **arguments) {
  read_seeds(&seeds, count, arguments);
  const struct CMUnitTest tests[] = {cmocka_unit_test(a_disc_or_a_stroke_covers_what_it_should),
                                     cmocka_unit_test(a_link_covers_what_it_should),
                                     cmocka_unit_test(a_disc_is_blended_over_those_before_it),
                                     cmocka_unit_test(a_picture_has_the_same_bits_as_in_wasm),
                                     cmocka_unit_test(bad_arguments_draw_nothing)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
