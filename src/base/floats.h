/* Floats is four floats that are worked on at once. The arithmetic operators act on each lane, as do the
 * functions here unless they say otherwise. Those use wasm SIMD, or else plain loops that give the same bits.
 */
#pragma once

#include "base/vec.h"

enum { LANES = 4 };

typedef float Floats __attribute__((vector_size(16), aligned(4)));

/* Reads or writes one lane in memory. With a subscript that is not constant, Clang would copy all four to the
 * stack and back. */
#define LANE(floats, lane) (((float *)&(floats))[lane])

INLINE Floats in_all_lanes(float value) { return (Floats){value, value, value, value}; }

#ifdef __wasm_simd128__

INLINE Floats floats_min(Floats a, Floats b) { return (Floats)wasm_f32x4_pmin((v128_t)a, (v128_t)b); }
INLINE Floats floats_max(Floats a, Floats b) { return (Floats)wasm_f32x4_pmax((v128_t)a, (v128_t)b); }
INLINE Floats floats_sqrt(Floats a) { return (Floats)wasm_f32x4_sqrt((v128_t)a); }

/* Returns a mask in which bit i is set if lane i of a is less than that of b. */
INLINE uint32_t floats_less(Floats a, Floats b) {
  return (uint32_t)wasm_i32x4_bitmask(wasm_f32x4_lt((v128_t)a, (v128_t)b));
}

/* Picks four of the eight lanes of a and b, by their numbers. */
#define FLOATS_SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)

/* Returns the lanes {low.x, low.y, high.x, high.y}. */
INLINE Floats floats_of(Vec low, Vec high) {
  return (Floats)wasm_i64x2_shuffle(wasm_f32x4_demote_f64x2_zero((v128_t)low),
                                    wasm_f32x4_demote_f64x2_zero((v128_t)high), 0, 2);
}

/* Returns the first two lanes. */
INLINE Vec vec_of_floats(Floats a) { return (Vec)wasm_f64x2_promote_low_f32x4((v128_t)a); }

#else

INLINE Floats floats_min(Floats a, Floats b) {
  for (int i = 0; i < LANES; i++) a[i] = b[i] < a[i] ? b[i] : a[i];
  return a;
}

INLINE Floats floats_max(Floats a, Floats b) {
  for (int i = 0; i < LANES; i++) a[i] = a[i] < b[i] ? b[i] : a[i];
  return a;
}

INLINE Floats floats_sqrt(Floats a) {
  for (int i = 0; i < LANES; i++) a[i] = sqrtf(a[i]);
  return a;
}

INLINE uint32_t floats_less(Floats a, Floats b) {
  uint32_t bits = 0;
  for (int i = 0; i < LANES; i++) bits |= (uint32_t)(a[i] < b[i]) << i;
  return bits;
}

INLINE float lane_of_two(Floats a, Floats b, int lane) { return lane < LANES ? a[lane] : b[lane - LANES]; }

#define FLOATS_SHUFFLE(a, b, i, j, k, l)                                                                     \
  ((Floats){lane_of_two(a, b, i), lane_of_two(a, b, j), lane_of_two(a, b, k), lane_of_two(a, b, l)})

INLINE Floats floats_of(Vec low, Vec high) {
  return (Floats){(float)low.x, (float)low.y, (float)high.x, (float)high.y};
}

INLINE Vec vec_of_floats(Floats a) { return (Vec){a[0], a[1]}; }

#endif

INLINE Floats floats_clamp(Floats value, Floats low, Floats high) {
  return floats_min(floats_max(value, low), high);
}

/* Exchanges rows and columns, so that lane j of rows[i] becomes lane i of rows[j]. */
INLINE void floats_transpose(Floats rows[LANES]) {
  Floats top_left = FLOATS_SHUFFLE(rows[0], rows[1], 0, 4, 1, 5);
  Floats top_right = FLOATS_SHUFFLE(rows[0], rows[1], 2, 6, 3, 7);
  Floats bottom_left = FLOATS_SHUFFLE(rows[2], rows[3], 0, 4, 1, 5);
  Floats bottom_right = FLOATS_SHUFFLE(rows[2], rows[3], 2, 6, 3, 7);
  rows[0] = FLOATS_SHUFFLE(top_left, bottom_left, 0, 1, 4, 5);
  rows[1] = FLOATS_SHUFFLE(top_left, bottom_left, 2, 3, 6, 7);
  rows[2] = FLOATS_SHUFFLE(top_right, bottom_right, 0, 1, 4, 5);
  rows[3] = FLOATS_SHUFFLE(top_right, bottom_right, 2, 3, 6, 7);
}
