/* Floats is four floats that are worked on at once. The arithmetic operators act on each lane, as do the
 * functions here. Those use wasm SIMD, or else plain loops that give the same bits. */
#pragma once

#include "base/vec.h"

enum { LANES = 4 };

typedef float Floats __attribute__((vector_size(16)));

INLINE Floats in_all_lanes(float value) { return (Floats){value, value, value, value}; }

#ifdef __wasm_simd128__

INLINE Floats floats_clamp(Floats value, Floats low, Floats high) {
  return (Floats)wasm_f32x4_pmin((v128_t)high, wasm_f32x4_pmax((v128_t)low, (v128_t)value));
}

INLINE Floats floats_abs(Floats value) { return (Floats)wasm_f32x4_abs((v128_t)value); }
INLINE Floats floats_sqrt(Floats value) { return (Floats)wasm_f32x4_sqrt((v128_t)value); }

#else

INLINE Floats floats_clamp(Floats value, Floats low, Floats high) {
  for (int i = 0; i < LANES; i++) {
    float raised = low[i] < value[i] ? value[i] : low[i];
    value[i] = raised < high[i] ? raised : high[i];
  }
  return value;
}

INLINE Floats floats_abs(Floats value) {
  for (int i = 0; i < LANES; i++) value[i] = fabsf(value[i]);
  return value;
}

INLINE Floats floats_sqrt(Floats value) {
  for (int i = 0; i < LANES; i++) value[i] = sqrtf(value[i]);
  return value;
}

#endif
