#include "draw/look.h"

#include "base/random.h"

static bool is_range(double min, double max, double limit) { return between(min, 0, max) && max <= limit; }
static bool is_size(double value) { return between(value, 0, CAROM_MAX_MAGNITUDE); }

bool look_options_are_valid(const carom_look_options *options) {
  return options && is_size(options->time) && is_range(options->min_opacity, options->max_opacity, 1) &&
         is_range(options->min_twinkle, options->max_twinkle, CAROM_MAX_MAGNITUDE) &&
         is_range(options->min_pulse, options->max_pulse, CAROM_MAX_MAGNITUDE) &&
         between(options->twinkle_depth, 0, 1) && between(options->pulse_depth, 0, 1) &&
         in_range(options->grow_x) && in_range(options->grow_y) && is_size(options->grow_reach) &&
         between(options->growth, 0, 1) && is_size(options->grown_scale) && is_size(options->grown_radius) &&
         is_size(options->grown_opacity);
}

/* Returns a factor that swings from 1 - depth to 1. It always draws two numbers, so that turning one swing
 * off does not shift the other. */
static double swing(Random *random, double min_rate, double max_rate, double depth, double time) {
  double rate = random_between(random, min_rate, max_rate);
  double cycles = random_between(random, 0, 1) + rate * time;
  if (max_rate == 0) return 1;
  /* A triangle wave through smoothstep is within 1% of a raised cosine. */
  double triangle = fabs(2 * (cycles - floor(cycles)) - 1);
  return 1 - depth * square(triangle) * (3 - 2 * triangle);
}

static Look grow(const carom_look_options *options, Look look, Vec at) {
  double apart = distance(at, vec(options->grow_x, options->grow_y));
  if (apart >= options->grow_reach) return look;
  double share = options->growth * (1 - apart / options->grow_reach);
  double grown_r = options->grown_scale * look.r + options->grown_radius;
  look.r = (1 - share) * look.r + share * grown_r;
  if (options->has_grown_opacity)
    look.opacity = clamp(look.opacity + share * (options->grown_opacity - look.opacity), 0, 1);
  return look;
}

Look look_of(const carom_look_options *options, carom_id id, Circle circle) {
  Random random = {id};
  Look look = {circle.r, random_between(&random, options->min_opacity, options->max_opacity)};
  look.opacity *=
      swing(&random, options->min_twinkle, options->max_twinkle, options->twinkle_depth, options->time);
  look.r *= swing(&random, options->min_pulse, options->max_pulse, options->pulse_depth, options->time);
  return options->growth > 0 ? grow(options, look, centre(circle)) : look;
}
