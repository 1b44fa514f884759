/* These are the helpers for 2D vectors and scalars. They use only + - * / and sqrt, which round the same way
 * on every platform. */
#pragma once

#include <math.h>

#include "base/inline.h"
#include "carom.h"

#define PI 3.14159265358979323846
/* NEVER is the time of an event that does not happen. It also serves as an unlimited distance. */
#define NEVER ((double)INFINITY)

/* In wasm a Vec is one SIMD value, and elsewhere it is a struct. Both give the same bits. Each of these
 * operations works on x and y separately, but for the last three, which rearrange them. */
#ifdef __wasm_simd128__
#include <wasm_simd128.h>
typedef double Vec __attribute__((ext_vector_type(2), aligned(8)));
INLINE Vec add(Vec a, Vec b) { return a + b; }
INLINE Vec subtract(Vec a, Vec b) { return a - b; }
INLINE Vec multiply(Vec a, Vec b) { return a * b; }
INLINE Vec divide(Vec a, Vec b) { return a / b; }
INLINE Vec lowest(Vec a, Vec b) { return (Vec)wasm_f64x2_pmin((v128_t)a, (v128_t)b); }
INLINE Vec highest(Vec a, Vec b) { return (Vec)wasm_f64x2_pmax((v128_t)a, (v128_t)b); }
INLINE Vec magnitudes(Vec v) { return (Vec)wasm_f64x2_abs((v128_t)v); }
INLINE Vec roots(Vec v) { return (Vec)wasm_f64x2_sqrt((v128_t)v); }
INLINE Vec ceilings(Vec v) { return (Vec)wasm_f64x2_ceil((v128_t)v); }
INLINE Vec swapped(Vec v) { return v.yx; }
INLINE Vec xs_of(Vec a, Vec b) { return __builtin_shufflevector(a, b, 0, 2); }
INLINE Vec ys_of(Vec a, Vec b) { return __builtin_shufflevector(a, b, 1, 3); }
#else
typedef struct Vec {
  double x, y;
} Vec;
INLINE Vec add(Vec a, Vec b) { return (Vec){a.x + b.x, a.y + b.y}; }
INLINE Vec subtract(Vec a, Vec b) { return (Vec){a.x - b.x, a.y - b.y}; }
INLINE Vec multiply(Vec a, Vec b) { return (Vec){a.x * b.x, a.y * b.y}; }
INLINE Vec divide(Vec a, Vec b) { return (Vec){a.x / b.x, a.y / b.y}; }
INLINE Vec lowest(Vec a, Vec b) { return (Vec){b.x < a.x ? b.x : a.x, b.y < a.y ? b.y : a.y}; }
INLINE Vec highest(Vec a, Vec b) { return (Vec){a.x < b.x ? b.x : a.x, a.y < b.y ? b.y : a.y}; }
INLINE Vec magnitudes(Vec v) { return (Vec){fabs(v.x), fabs(v.y)}; }
INLINE Vec roots(Vec v) { return (Vec){sqrt(v.x), sqrt(v.y)}; }
INLINE Vec ceilings(Vec v) { return (Vec){ceil(v.x), ceil(v.y)}; }
INLINE Vec swapped(Vec v) { return (Vec){v.y, v.x}; }
INLINE Vec xs_of(Vec a, Vec b) { return (Vec){a.x, b.x}; }
INLINE Vec ys_of(Vec a, Vec b) { return (Vec){a.y, b.y}; }
#endif

/* Returns its argument, at no cost, to work around a bug in Clang 14. That compiler merges a load into the
 * instruction that builds a wasm vector, and may then run the instruction after a store to the same address.
 * So a number must pass through this function on its way from memory into a vector. */
INLINE double as_loaded(double value) {
#if defined(__wasm_simd128__) && __clang_major__ < 16
  if (!__builtin_constant_p(value)) __asm__("" : "+r"(value));
#endif
  return value;
}

INLINE Vec vec(double x, double y) { return (Vec){as_loaded(x), as_loaded(y)}; }

typedef carom_circle Circle;

INLINE double lesser(double a, double b) { return b < a ? b : a; }
INLINE double greater(double a, double b) { return a < b ? b : a; }
INLINE double clamp(double value, double low, double high) { return lesser(greater(value, low), high); }
INLINE double square(double value) { return value * value; }
INLINE double positive_part(double value) { return (value + fabs(value)) / 2; }

/* Both of these return false for NaN. */
INLINE bool between(double value, double low, double high) { return value >= low && value <= high; }
INLINE bool in_range(double value) { return fabs(value) <= CAROM_MAX_MAGNITUDE; }

INLINE Vec both(double value) {
  double loaded = as_loaded(value);
  return (Vec){loaded, loaded};
}
INLINE Vec scale(Vec v, double factor) { return multiply(v, both(factor)); }

/* These return the same as `lesser` and `greater`, which compile to a branch in wasm. Use them where that
 * branch would be hard to predict. */
INLINE double branchless_lesser(double a, double b) { return lowest(both(a), both(b)).x; }
INLINE double branchless_greater(double a, double b) { return highest(both(a), both(b)).x; }

INLINE Vec confine(Vec v, Vec low, Vec high) { return lowest(highest(v, low), high); }
INLINE Vec keep_in_range(Vec point) {
  return confine(point, both(-CAROM_MAX_MAGNITUDE), both(CAROM_MAX_MAGNITUDE));
}
INLINE Vec add_scaled(Vec a, Vec b, double factor) { return add(a, scale(b, factor)); }
INLINE Vec midpoint(Vec a, Vec b) { return scale(add(a, b), 0.5); }
INLINE double dot(Vec a, Vec b) { return multiply(a, b).x + multiply(a, b).y; }
INLINE Vec dot_in_both(Vec a, Vec b) { return add(multiply(a, b), swapped(multiply(a, b))); }
INLINE double cross(Vec a, Vec b) { return a.x * b.y - a.y * b.x; }
INLINE double length(Vec v) { return sqrt(dot(v, v)); }
INLINE double distance(Vec a, Vec b) { return length(subtract(a, b)); }
INLINE bool is_zero(Vec v) { return v.x == 0 && v.y == 0; }
INLINE Vec centre(Circle circle) { return vec(circle.x, circle.y); }
INLINE Vec vec_of(carom_point point) { return vec(point.x, point.y); }
INLINE carom_point point_of(Vec v) { return (carom_point){v.x, v.y}; }
INLINE Circle circle_at(Vec middle, double r) { return (Circle){middle.x, middle.y, r}; }

/* Returns v rotated by a quarter turn, clockwise on the screen. */
INLINE Vec perpendicular(Vec v) { return (Vec){-v.y, v.x}; }

/* A "turn" is a rotation that is stored as the cosine and sine of its angle. */
INLINE Vec rotate(Vec v, Vec turn) { return (Vec){v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x}; }
INLINE Vec unrotate(Vec v, Vec turn) { return (Vec){dot(v, turn), cross(turn, v)}; }

/* Returns the unit vector along v, or (1, 0) if v has no length. */
INLINE Vec direction(Vec v) {
  double size = length(v);
  return size > 0 ? divide(v, both(size)) : (Vec){1, 0};
}

/* Returns the cosine and sine of an angle in radians. It avoids libm, whose last bit differs between
 * platforms. */
Vec turn_of(double angle);

/* Returns exp(-x) for x >= 0, accurate to about 1e-9. It avoids libm for the same reason. */
double decay(double x);
