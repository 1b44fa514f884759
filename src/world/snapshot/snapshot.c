/* Saving and restoring. A snapshot is a header, the world's meaning, the solver's caches and a checksum. */
#include <string.h>

#include "base/crc32.h"
#include "world/snapshot/caches.h"
#include "world/snapshot/meaning.h"

/* As in PNG, the first byte and the last two show whether a snapshot has been handled as text. */
static const uint8_t MAGIC[] = {0x89, 'C', 'A', 'R', 'O', 'M', '\r', '\n'};

enum { LENGTH_OFFSET = sizeof MAGIC + 4, CHECKSUM_BYTES = 4 };

static void overwrite_u32(Bytes *bytes, uint32_t offset, uint32_t value) {
  Bytes window = {.items = bytes->items + offset, .capacity = sizeof value};
  transfer_u32(&(Archive){.output = &window}, &value);
}

carom_status carom_world_save(World *world, carom_snapshot *snapshot) {
  if (!world || !snapshot) return CAROM_BAD_ARGUMENT;
  Bytes *bytes = &world->snapshot;
  if (!ARRAY_RESERVE(*bytes, sizeof MAGIC)) return CAROM_OUT_OF_MEMORY;
  memcpy(bytes->items, MAGIC, sizeof MAGIC);
  bytes->count = sizeof MAGIC;

  Archive archive = {.output = bytes};
  uint32_t placeholder = 0;
  transfer_u32(&archive, &(uint32_t){CAROM_SNAPSHOT_VERSION});
  transfer_u32(&archive, &placeholder);
  transfer_meaning(&archive, world);
  transfer_u32(&archive, &(uint32_t){CACHE_VERSION});
  transfer_caches(&archive, &world->motion);
  transfer_u32(&archive, &placeholder);
  if (archive.status) return archive.status;

  uint32_t end = bytes->count - CHECKSUM_BYTES;
  overwrite_u32(bytes, LENGTH_OFFSET, bytes->count);
  overwrite_u32(bytes, end, crc32_of(bytes->items, end));
  *snapshot = (carom_snapshot){bytes->count, bytes->items};
  return CAROM_OK;
}

/* Checks the header and the checksum, and leaves the archive with what lies between them. */
static bool open_envelope(Archive *archive) {
  uint32_t length = archive->end;
  size_t compared = length < sizeof MAGIC ? length : sizeof MAGIC;
  bool has_magic = length && !memcmp(archive->input, MAGIC, compared);
  if (!require_that(archive, has_magic, CAROM_FAULT_NOT_A_SNAPSHOT) ||
      !require_that(archive, length >= LENGTH_OFFSET + 4 + CHECKSUM_BYTES, CAROM_FAULT_TRUNCATED))
    return false;

  uint32_t version = 0;
  uint32_t stated_length = 0;
  uint32_t checksum = 0;
  archive->position = sizeof MAGIC;
  transfer_u32(archive, &version);
  transfer_u32(archive, &stated_length);
  archive->end -= CHECKSUM_BYTES;
  transfer_u32(&(Archive){.input = archive->input, .position = archive->end, .end = length}, &checksum);
  return require_that(archive, version <= CAROM_SNAPSHOT_VERSION, CAROM_FAULT_LATER_VERSION) &&
         require_that(archive, length >= stated_length, CAROM_FAULT_TRUNCATED) &&
         require_that(archive, length == stated_length, CAROM_FAULT_TRAILING_BYTES) &&
         require_that(archive, checksum == crc32_of(archive->input, archive->end), CAROM_FAULT_CHECKSUM) &&
         require_valid(archive, version > 0);
}

static void read_world(Archive *archive, World *world) {
  transfer_meaning(archive, world);
  begin_part(archive, CAROM_PART_CACHES);
  uint32_t cache_version = 0;
  transfer_u32(archive, &cache_version);
  if (cache_version != CACHE_VERSION) return;
  transfer_caches(archive, &world->motion);
  require_that(archive, archive->position == archive->end, CAROM_FAULT_BAD_COUNT);
}

/* The world keeps its scratch memory, so that a game that often rewinds does not allocate that each time. */
static void take_over(World *world, World *restored) {
  Motion old = world->motion;
  world->motion = restored->motion;
  world->motion.scratch = old.scratch;
  old.scratch = restored->motion.scratch;
  restored->motion = old;
  world->grid_current = false;
  world->tween.strides.count = 0;
}

carom_status carom_world_restore(World *world, const uint8_t *bytes, uint32_t length,
                                 carom_snapshot_error *error) {
  Archive archive = {.input = bytes, .end = length};
  if (error) *error = archive.error;
  if (!world || !bytes) return CAROM_BAD_ARGUMENT;

  /* The snapshot is read into a new world, so that a failure changes nothing. */
  World *restored = NULL;
  carom_world_options options;
  carom_world_defaults(&options);
  if (open_envelope(&archive) && require_success(&archive, carom_world_create(&options, &restored))) {
    read_world(&archive, restored);
    if (!archive.status) take_over(world, restored);
  }
  carom_world_destroy(restored);
  if (error && archive.status == CAROM_BAD_ARGUMENT) *error = archive.error;
  return archive.status;
}
