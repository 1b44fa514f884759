#include "base/crc32.h"

#define REVERSED_POLYNOMIAL 0xEDB88320U

uint32_t crc32_of(const uint8_t *bytes, uint32_t length) {
  uint32_t table[256];
  for (uint32_t byte = 0; byte < 256; byte++) {
    uint32_t remainder = byte;
    for (int bit = 0; bit < 8; bit++) remainder = remainder >> 1 ^ (remainder & 1 ? REVERSED_POLYNOMIAL : 0);
    table[byte] = remainder;
  }
  uint32_t crc = UINT32_MAX;
  for (uint32_t i = 0; i < length; i++) crc = crc >> 8 ^ table[(crc ^ bytes[i]) & 0xFF];
  return ~crc;
}
