/* This rounds a double to an integer faster than a cast does, since wasm checks a cast for overflow. */
#pragma once

#include <stdint.h>
#include <string.h>

#include "base/inline.h"

/* Adding this to a double rounds it to an integer, and leaves that integer modulo 2^32 in the low bits. */
#define ROUNDER 0x1.8p52

INLINE uint32_t low_bits(double value) {
  uint64_t bits;
  memcpy(&bits, &value, sizeof bits);
  return (uint32_t)bits;
}
