#include "world/snapshot/archive.h"

#include <string.h>

void begin_part(Archive *archive, carom_snapshot_part part) {
  if (!archive->status) archive->error.part = part;
}

bool require_that(Archive *archive, bool condition, carom_snapshot_fault fault) {
  if (!condition && !archive->status) {
    archive->status = CAROM_BAD_ARGUMENT;
    archive->error.fault = fault;
  }
  return !archive->status;
}

bool require_valid(Archive *archive, bool condition) {
  return require_that(archive, condition, CAROM_FAULT_BAD_VALUE);
}

bool require_memory(Archive *archive, bool condition) {
  if (!condition && !archive->status) archive->status = CAROM_OUT_OF_MEMORY;
  return !archive->status;
}

bool require_success(Archive *archive, carom_status status) {
  return require_memory(archive, status != CAROM_OUT_OF_MEMORY) && require_valid(archive, !status);
}

/* Numbers are little-endian, whatever the host's own order. */
OUT_OF_LINE uint64_t transfer_bits(Archive *archive, uint64_t bits, uint32_t size) {
  if (is_reading(archive)) {
    if (!require_that(archive, size <= archive->end - archive->position, CAROM_FAULT_BAD_COUNT)) return 0;
    bits = 0;
    for (uint32_t i = 0; i < size; i++) bits |= (uint64_t)archive->input[archive->position++] << 8 * i;
  } else if (!archive->status &&
             require_memory(archive, ARRAY_RESERVE(*archive->output, archive->output->count + size))) {
    for (uint32_t i = 0; i < size; i++)
      archive->output->items[archive->output->count++] = (uint8_t)(bits >> 8 * i);
  }
  return bits;
}

NOT_INLINED void transfer_u32(Archive *archive, uint32_t *value) {
  *value = (uint32_t)transfer_bits(archive, *value, sizeof *value);
}

NOT_INLINED void transfer_bool(Archive *archive, bool *value) {
  uint64_t byte = transfer_bits(archive, *value, 1);
  *value = require_valid(archive, byte <= 1) ? byte : *value;
}

static bool is_refused(Archive *archive, double value, double low, double high) {
  return is_reading(archive) && !require_valid(archive, between(value, low, high));
}

NOT_INLINED void transfer_double(Archive *archive, double *value, double low, double high) {
  /* Only a forged world can step out of range. Even so, it is written in a form that can be read. */
  double number = between(*value, low, high) ? *value : clamp(*value, low, high);
  uint64_t bits;
  memcpy(&bits, &number, sizeof bits);
  bits = transfer_bits(archive, bits, sizeof bits);
  memcpy(&number, &bits, sizeof bits);
  if (is_reading(archive)) *value = is_refused(archive, number, low, high) ? 0 : number;
}

NOT_INLINED void transfer_float(Archive *archive, float *value, double low, double high) {
  uint32_t bits;
  memcpy(&bits, value, sizeof bits);
  transfer_u32(archive, &bits);
  memcpy(value, &bits, sizeof bits);
  if (is_refused(archive, *value, low, high)) *value = 0;
}

NOT_INLINED void transfer_signed(Archive *archive, double *value, double limit) {
  transfer_double(archive, value, -limit, limit);
}

NOT_INLINED void transfer_vec(Archive *archive, Vec *value, double limit) {
  carom_point point = point_of(*value);
  transfer_signed(archive, &point.x, limit);
  transfer_signed(archive, &point.y, limit);
  *value = vec_of(point);
}

NOT_INLINED uint32_t transfer_choice(Archive *archive, uint32_t value, uint32_t highest) {
  transfer_u32(archive, &value);
  return is_refused(archive, value, 0, highest) ? 0 : value;
}

NOT_INLINED uint32_t transfer_count(Archive *archive, uint32_t count, uint32_t limit, uint32_t least_bytes) {
  transfer_u32(archive, &count);
  bool fits =
      !is_reading(archive) || (count <= limit && count <= (archive->end - archive->position) / least_bytes);
  return require_that(archive, fits, CAROM_FAULT_BAD_COUNT) ? count : 0;
}
