#pragma once

#include <stdint.h>

/* Returns the CRC-32 of some bytes, as zlib, gzip and PNG compute it. */
uint32_t crc32_of(const uint8_t *bytes, uint32_t length);
