/* A loop can work on two things at once by keeping one in each lane of a Vec. A TwinVec is then a vector for
 * each of them. */
#pragma once

#include <string.h>

#include "base/vec.h"

typedef struct TwinVec {
  Vec x, y;
} TwinVec;

INLINE TwinVec twin_of(Vec first, Vec second) {
  return (TwinVec){xs_of(first, second), ys_of(first, second)};
}
INLINE TwinVec twin_of_same(Vec v) { return twin_of(v, v); }
INLINE Vec first_of(TwinVec twin) { return xs_of(twin.x, twin.y); }
INLINE Vec second_of(TwinVec twin) { return ys_of(twin.x, twin.y); }
INLINE Vec twin_dot(TwinVec a, TwinVec b) { return add(multiply(a.x, b.x), multiply(a.y, b.y)); }
INLINE Vec twin_cross(TwinVec a, TwinVec b) { return subtract(multiply(a.x, b.y), multiply(a.y, b.x)); }

/* These read and write two neighbouring numbers of an array. */
INLINE Vec load_two(const double *numbers) {
  Vec two;
  memcpy(&two, numbers, sizeof two);
  return two;
}

INLINE void store_two(double *numbers, Vec two) { memcpy(numbers, &two, sizeof two); }

/* A LaneMask says yes or no for each lane. lanes_with_bits says whether each of two neighbouring words has
 * any of the bits, which must not include the highest. */
#ifdef __wasm_simd128__
typedef v128_t LaneMask;
INLINE LaneMask lanes_less(Vec a, Vec b) { return wasm_f64x2_lt((v128_t)a, (v128_t)b); }
INLINE LaneMask lanes_at_most(Vec a, Vec b) { return wasm_f64x2_le((v128_t)a, (v128_t)b); }
INLINE LaneMask lanes_with_bits(const uint32_t *words, uint32_t bits) {
  v128_t found = wasm_v128_and(wasm_v128_load64_zero(words), wasm_i32x4_splat((int32_t)bits));
  v128_t has_bits = wasm_i32x4_gt(found, wasm_i32x4_splat(0));
  return wasm_i32x4_shuffle(has_bits, has_bits, 0, 0, 1, 1);
}
INLINE LaneMask either(LaneMask a, LaneMask b) { return wasm_v128_or(a, b); }
INLINE uint32_t bits_of(LaneMask mask) { return (uint32_t)wasm_i64x2_bitmask(mask); }
INLINE Vec choose(LaneMask mask, Vec yes, Vec no) {
  return (Vec)wasm_v128_bitselect((v128_t)yes, (v128_t)no, mask);
}
#else
typedef uint32_t LaneMask;
INLINE LaneMask lanes_less(Vec a, Vec b) { return (a.x < b.x ? 1U : 0) | (a.y < b.y ? 2U : 0); }
INLINE LaneMask lanes_with_bits(const uint32_t *words, uint32_t bits) {
  return (words[0] & bits ? 1U : 0) | (words[1] & bits ? 2U : 0);
}
INLINE LaneMask lanes_at_most(Vec a, Vec b) { return (a.x <= b.x ? 1U : 0) | (a.y <= b.y ? 2U : 0); }
INLINE LaneMask either(LaneMask a, LaneMask b) { return a | b; }
INLINE uint32_t bits_of(LaneMask mask) { return mask; }
INLINE Vec choose(LaneMask mask, Vec yes, Vec no) {
  return (Vec){mask & 1 ? yes.x : no.x, mask & 2 ? yes.y : no.y};
}
#endif
