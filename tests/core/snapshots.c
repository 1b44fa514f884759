/* Snapshots of random worlds, sound and damaged, under the sanitizers. A damaged one is either refused, which
 * changes nothing, or gives a world that can be played and saved.
 *
 * For a longer run, give the first seed and the number of seeds as arguments. */
#include "random_world.h"

#include <stdlib.h>
#include <string.h>

#include "base/crc32.h"
#include "motion/validate.h"

enum { LENGTH_OFFSET = 12, HEADER_BYTES = 16, CHECKSUM_BYTES = 4, DAMAGES_PER_WORLD = 150 };

static Seeds seeds = {.first = 0, .count = 16};

/* The block is exactly as long as the snapshot, so that the sanitizer sees any read past its end. */
typedef struct File {
  uint8_t *bytes;
  uint32_t length;
} File;

static File file_of(const uint8_t *bytes, uint32_t length) {
  File file = {malloc(length), length};
  assert_non_null(file.bytes);
  memcpy(file.bytes, bytes, length);
  return file;
}

static File saved(carom_world *world) {
  carom_snapshot snapshot;
  assert_ok(carom_world_save(world, &snapshot));
  return file_of(snapshot.bytes, snapshot.length);
}

static void assert_saves_as(carom_world *world, File expected) {
  carom_snapshot snapshot;
  assert_ok(carom_world_save(world, &snapshot));
  assert_int_equal(snapshot.length, expected.length);
  assert_memory_equal(snapshot.bytes, expected.bytes, expected.length);
}

/* A machine in the middle of its run, with a spare id and a repulsion that waits. */
static RandomWorld busy_world(uint32_t seed) {
  RandomWorld scene = random_world(seed, true);
  for (uint32_t steps = random_index(&scene.dice, 90); steps; steps--) play_step(&scene);
  carom_columns columns;
  assert_ok(carom_world_columns(scene.world, &columns));
  carom_id last = columns.ids[columns.count - 1];
  if (seed % 2 && last != scene.dragged) assert_ok(carom_world_remove(scene.world, last));
  if (seed % 3 == 0) assert_ok(carom_world_repel(scene.world, &(carom_circle){400, 300, 50}, 500));
  return scene;
}

static void put_u32(uint8_t *at, uint32_t value) {
  for (int i = 0; i < 4; i++) at[i] = (uint8_t)(value >> 8 * i);
}

/* Makes the length and the checksum right for whatever the file now holds. */
static void seal(File file) {
  uint32_t end = file.length - CHECKSUM_BYTES;
  put_u32(file.bytes + LENGTH_OFFSET, file.length);
  put_u32(file.bytes + end, crc32_of(file.bytes, end));
}

static void damage_at_random(File file, Random *dice) {
  static const double numbers[] = {NAN,  INFINITY, -INFINITY, 0,   -1,   1,    300,  1e-300,
                                   1e-6, 1e9,      -1e9,      3e9, 1e30, 1e60, 1e300};
  static const uint32_t words[] = {0, 1, 2, 3, 8, 1 << 21, 2000000, 2000000000, INT32_MAX, UINT32_MAX};
  uint32_t places = file.length - HEADER_BYTES - (uint32_t)sizeof(double);
  uint8_t *at = file.bytes + HEADER_BYTES + random_index(dice, places);
  switch (random_index(dice, 5)) {
  case 0:
    memcpy(at, &numbers[random_index(dice, sizeof numbers / sizeof *numbers)], sizeof(double));
    break;
  case 1:
    put_u32(at, words[random_index(dice, sizeof words / sizeof *words)]);
    break;
  case 2:
    memmove(at, file.bytes + HEADER_BYTES + random_index(dice, places), sizeof(double));
    break;
  case 3:
    *at = (uint8_t)random_index(dice, 8);
    break;
  default:
    *at ^= (uint8_t)(1 << random_index(dice, 8));
  }
}

static File damaged_copy(File sound, Random *dice) {
  enum { SHORTEST = 32 };
  bool is_cut = random_index(dice, 10) == 0;
  File file = file_of(sound.bytes, sound.length - (is_cut ? random_index(dice, sound.length - SHORTEST) : 0));
  for (uint32_t count = 1 + random_index(dice, 2); count; count--) damage_at_random(file, dice);
  return file;
}

/* Each step has a new twin, so nothing that is left in scratch memory may matter. */
TEST(a_restored_world_goes_on_bit_for_bit) {
  for (uint32_t seed = seeds.first; seed < seeds.first + seeds.count; seed++) {
    RandomWorld scene = busy_world(seed);
    for (int step = 0; step < 30; step++) {
      File before = saved(scene.world);
      RandomWorld twin = scene;
      twin.world = default_world();
      assert_ok(carom_world_restore(twin.world, before.bytes, before.length, NULL));
      assert_saves_as(twin.world, before);
      play_step(&scene);
      play_step(&twin);
      File after = saved(scene.world);
      assert_saves_as(twin.world, after);
      free(before.bytes);
      free(after.bytes);
      carom_world_destroy(twin.world);
    }
    carom_world_destroy(scene.world);
  }
}

TEST(damage_is_always_found_by_the_length_or_the_checksum) {
  for (uint32_t seed = seeds.first; seed < seeds.first + seeds.count; seed++) {
    RandomWorld scene = busy_world(seed);
    File sound = saved(scene.world);
    for (int i = 0; i < DAMAGES_PER_WORLD; i++) {
      File file = damaged_copy(sound, &scene.dice);
      bool is_same = file.length == sound.length && !memcmp(file.bytes, sound.bytes, file.length);
      carom_snapshot_error error;
      carom_status status = carom_world_restore(scene.world, file.bytes, file.length, &error);
      assert_int_equal(status, is_same ? CAROM_OK : CAROM_BAD_ARGUMENT);
      if (!is_same)
        assert_int_equal(error.fault,
                         file.length < sound.length ? CAROM_FAULT_TRUNCATED : CAROM_FAULT_CHECKSUM);
      free(file.bytes);
    }
    assert_saves_as(scene.world, sound);
    free(sound.bytes);
    carom_world_destroy(scene.world);
  }
}

/* Each step of the debug build checks that every number is finite, and that the solver's records agree. */
static void assert_usable(carom_world *world) {
  for (int step = 0; step < 2; step++) assert_ok(carom_world_step(world, STEP));
  assert_ok(carom_world_contacts(world, &(carom_contacts){0}));
  File file = saved(world);
  assert_ok(carom_world_restore(world, file.bytes, file.length, NULL));
  free(file.bytes);
}

typedef struct Tally {
  uint32_t accepted;
  uint32_t refused_in[CAROM_PART_CACHES + 1];
} Tally;

/* Seals the damaged file, restores it and frees it. The world ends up as the sound file has it. */
static void assert_refused_or_harmless(carom_world *world, File damaged, File sound, Tally *tally) {
  seal(damaged);
  /* Forged contact forces can do anything to a world's energy. */
  audits_laws = false;
  carom_snapshot_error error;
  carom_status status = carom_world_restore(world, damaged.bytes, damaged.length, &error);
  if (status) {
    assert_int_equal(status, CAROM_BAD_ARGUMENT);
    assert_in_range(error.fault, CAROM_FAULT_BAD_COUNT, CAROM_FAULT_BAD_VALUE);
    assert_saves_as(world, sound);
    tally->refused_in[error.part]++;
  } else {
    assert_usable(world);
    assert_ok(carom_world_restore(world, sound.bytes, sound.length, NULL));
    tally->accepted++;
  }
  audits_laws = true;
  free(damaged.bytes);
}

/* Random damage seldom lands in a part of a few bytes, so the first world also has each word spoilt in turn.
 */
TEST(damage_with_a_right_checksum_is_refused_or_harmless) {
  Tally tally = {0};
  for (uint32_t seed = seeds.first; seed < seeds.first + seeds.count; seed++) {
    RandomWorld scene = busy_world(seed);
    File sound = saved(scene.world);
    for (int i = 0; i < DAMAGES_PER_WORLD; i++)
      assert_refused_or_harmless(scene.world, damaged_copy(sound, &scene.dice), sound, &tally);
    for (uint32_t at = HEADER_BYTES; seed == seeds.first && at < sound.length - CHECKSUM_BYTES; at += 4) {
      File file = file_of(sound.bytes, sound.length);
      put_u32(file.bytes + at, UINT32_MAX);
      assert_refused_or_harmless(scene.world, file, sound, &tally);
    }
    free(sound.bytes);
    carom_world_destroy(scene.world);
  }
  assert_true(tally.accepted > 0);
  for (int part = CAROM_PART_OPTIONS; part <= CAROM_PART_CACHES; part++)
    assert_true(tally.refused_in[part] > 0);
}

TEST(a_restore_that_runs_out_of_memory_changes_nothing) {
  RandomWorld scene = busy_world(3);
  File file = saved(scene.world);
  RandomWorld other = busy_world(4);
  File before = saved(other.world);
  uint32_t failures = 0;
  for (;; failures++) {
    failing_allocation = allocations + 1 + failures;
    carom_status status = carom_world_restore(other.world, file.bytes, file.length, NULL);
    failing_allocation = 0;
    if (!status) break;
    assert_int_equal(status, CAROM_OUT_OF_MEMORY);
    assert_saves_as(other.world, before);
  }
  assert_true(failures > 10);
  assert_saves_as(other.world, file);
  free(file.bytes);
  free(before.bytes);
  carom_world_destroy(scene.world);
  carom_world_destroy(other.world);
}

int main(int count, char **arguments) {
  read_seeds(&seeds, count, arguments);
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_restored_world_goes_on_bit_for_bit),
      cmocka_unit_test(damage_is_always_found_by_the_length_or_the_checksum),
      cmocka_unit_test(damage_with_a_right_checksum_is_refused_or_harmless),
      cmocka_unit_test(a_restore_that_runs_out_of_memory_changes_nothing),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
