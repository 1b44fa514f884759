/* These work on four numbers at once. The arithmetic operators act on each lane of a Floats. The functions
 * use wasm SIMD, or else plain loops that give the same bits. */
#pragma once

#include "base/vec.h"

enum { LANES = 4 };

typedef float Floats __attribute__((vector_size(16)));

INLINE Floats in_all_lanes(float value) { return (Floats){value, value, value, value}; }

#ifdef __wasm_simd128__

INLINE Floats floats_min(Floats a, Floats b) { return (Floats)wasm_f32x4_pmin((v128_t)a, (v128_t)b); }
INLINE Floats floats_max(Floats a, Floats b) { return (Floats)wasm_f32x4_pmax((v128_t)a, (v128_t)b); }
INLINE Floats floats_sqrt(Floats value) { return (Floats)wasm_f32x4_sqrt((v128_t)value); }

/* Returns a mask in which bit i is set if lane i holds the value. */
INLINE uint32_t lanes_equal(const uint32_t *lanes, uint32_t value) {
  return (uint32_t)wasm_i32x4_bitmask(wasm_i32x4_eq(wasm_v128_load(lanes), wasm_i32x4_splat((int32_t)value)));
}

#else

INLINE Floats floats_min(Floats a, Floats b) {
  for (int i = 0; i < LANES; i++) a[i] = b[i] < a[i] ? b[i] : a[i];
  return a;
}

INLINE Floats floats_max(Floats a, Floats b) {
  for (int i = 0; i < LANES; i++) a[i] = a[i] < b[i] ? b[i] : a[i];
  return a;
}

INLINE Floats floats_sqrt(Floats value) {
  for (int i = 0; i < LANES; i++) value[i] = sqrtf(value[i]);
  return value;
}

INLINE uint32_t lanes_equal(const uint32_t *lanes, uint32_t value) {
  uint32_t bits = 0;
  for (int i = 0; i < LANES; i++) bits |= (uint32_t)(lanes[i] == value) << i;
  return bits;
}

#endif

INLINE Floats floats_clamp(Floats value, Floats low, Floats high) {
  return floats_min(floats_max(value, low), high);
}
