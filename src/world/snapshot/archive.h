/* An Archive either writes a snapshot or reads one, through the same calls, so each record's layout is stated
 * only once. Every "transfer" function writes the value that it is given, or else reads a value, checks it
 * and stores it.
 *
 * The first failure sticks. After it, every read gives 0, so callers need check only before they use a value.
 */
#pragma once

#include "base/array.h"
#include "base/vec.h"

/* A step can take a position a little past CAROM_MAX_MAGNITUDE, and a velocity far past it. */
#define FARTHEST (4 * CAROM_MAX_MAGNITUDE)
#define FASTEST 1e36

typedef struct Archive {
  /* This is null while reading. */
  Bytes *output;
  const uint8_t *input;
  uint32_t position, end;

  carom_status status;
  /* Its `part` is the one that is being transferred, until a failure fixes it. */
  carom_snapshot_error error;
} Archive;

INLINE bool is_reading(const Archive *archive) { return !archive->output; }

void begin_part(Archive *archive, carom_snapshot_part part);

/* These record a failure unless the condition holds, and return whether the archive is still sound. */
bool require_that(Archive *archive, bool condition, carom_snapshot_fault fault);
bool require_valid(Archive *archive, bool condition);
bool require_memory(Archive *archive, bool condition);
/* This takes the status of a call that was given values from the snapshot. */
bool require_success(Archive *archive, carom_status status);

void transfer_u32(Archive *archive, uint32_t *value);
void transfer_bool(Archive *archive, bool *value);

/* A value that is read must be from `low` to `high`. */
void transfer_double(Archive *archive, double *value, double low, double high);
void transfer_float(Archive *archive, float *value, double low, double high);

/* The magnitude of a value that is read must be at most `limit`. */
void transfer_signed(Archive *archive, double *value, double limit);
void transfer_vec(Archive *archive, Vec *value, double limit);

/* Returns the value, which must be at most `highest`. */
uint32_t transfer_choice(Archive *archive, uint32_t value, uint32_t highest);

/* Returns the number of items in a list. One that is read must be at most `limit`, and the bytes that are
 * left must have room for that many items of `least_bytes`. So nothing that is allocated is out of proportion
 * to the input. */
uint32_t transfer_count(Archive *archive, uint32_t count, uint32_t limit, uint32_t least_bytes);
