/* These are the grid's four-lane operations. They use wasm SIMD, or else plain loops that give the same
 * bits. */
#pragma once

#include "base/lanes.h"

/* A Probe is a circle in a level's fixed-point units. Its coordinates wrap, and so do their differences. */
typedef struct Probe {
  uint32_t x, y;
  float r;
} Probe;

#ifdef __wasm_simd128__

/* Returns a mask in which bit i is set if the probe reaches circle i. A radius of NaN is never reached. */
INLINE uint32_t lanes_near(Probe probe, const uint32_t *x, const uint32_t *y, const float *r) {
  v128_t dx = wasm_f32x4_convert_i32x4(wasm_i32x4_sub(wasm_v128_load(x), wasm_i32x4_splat((int32_t)probe.x)));
  v128_t dy = wasm_f32x4_convert_i32x4(wasm_i32x4_sub(wasm_v128_load(y), wasm_i32x4_splat((int32_t)probe.y)));
  v128_t reach = wasm_f32x4_add(wasm_v128_load(r), wasm_f32x4_splat(probe.r));
  v128_t apart = wasm_f32x4_add(wasm_f32x4_mul(dx, dx), wasm_f32x4_mul(dy, dy));
  return (uint32_t)wasm_i32x4_bitmask(wasm_f32x4_le(apart, wasm_f32x4_mul(reach, reach)));
}

/* Copies the lanes whose bits are set to the start of `to`, and returns their number. It may write to all
 * four lanes of `to`. */
INLINE uint32_t lanes_pack(uint32_t *to, const uint32_t *from, uint32_t bits) {
  /* For each mask, this table lists the bytes to take. */
  enum { A = 0x03020100, B = 0x07060504, C = 0x0B0A0908, D = 0x0F0E0D0C };
  static const uint32_t shuffles[16][LANES] = {
      {0}, {A},    {B},    {A, B},    {C},    {A, C},    {B, C},    {A, B, C},
      {D}, {A, D}, {B, D}, {A, B, D}, {C, D}, {A, C, D}, {B, C, D}, {A, B, C, D},
  };
  wasm_v128_store(to, wasm_i8x16_swizzle(wasm_v128_load(from), wasm_v128_load(shuffles[bits])));
  return (uint32_t)__builtin_popcount(bits);
}

INLINE void lanes_fill(uint32_t *to, uint32_t value) {
  wasm_v128_store(to, wasm_i32x4_splat((int32_t)value));
}

/* Replaces the lanes with their running sum, starting from `total`, and returns the last sum. */
INLINE uint32_t lanes_accumulate(uint32_t *values, uint32_t total) {
  v128_t sums = wasm_v128_load(values);
  sums = wasm_i32x4_add(sums, wasm_i64x2_shl(sums, 32));
  sums = wasm_i32x4_add(sums, wasm_i32x4_shuffle(sums, wasm_i32x4_splat(0), 4, 4, 1, 1));
  wasm_v128_store(values, wasm_i32x4_add(sums, wasm_i32x4_splat((int32_t)total)));
  return total + (uint32_t)wasm_i32x4_extract_lane(sums, 3);
}

#else

INLINE uint32_t lanes_near(Probe probe, const uint32_t *x, const uint32_t *y, const float *r) {
  uint32_t bits = 0;
  for (int i = 0; i < LANES; i++) {
    float dx = (float)(int32_t)(x[i] - probe.x);
    float dy = (float)(int32_t)(y[i] - probe.y);
    float reach = r[i] + probe.r;
    bits |= (uint32_t)(dx * dx + dy * dy <= reach * reach) << i;
  }
  return bits;
}

INLINE uint32_t lanes_pack(uint32_t *to, const uint32_t *from, uint32_t bits) {
  uint32_t count = 0;
  for (int i = 0; i < LANES; i++) {
    to[count] = from[i];
    count += (bits >> i) & 1;
  }
  return count;
}

INLINE void lanes_fill(uint32_t *to, uint32_t value) {
  for (int i = 0; i < LANES; i++) to[i] = value;
}

INLINE uint32_t lanes_accumulate(uint32_t *values, uint32_t total) {
  for (int i = 0; i < LANES; i++) values[i] = total += values[i];
  return total;
}

#endif
