#include "world/snapshot/outlines.h"

enum { POINT_BYTES = 16, LEAST_RUN_BYTES = 9 + 2 * POINT_BYTES, LEAST_OUTLINE_BYTES = 9 + LEAST_RUN_BYTES };

/* px. The square of a shorter length could round to 0. */
#define SHORTEST_STORED_SEGMENT 1e-100

typedef struct ListedOutline {
  PairKey address;
  Outline *outline;
} ListedOutline;

static PairKey key_of(const Outline *outline) {
  uint64_t address = (uintptr_t)outline;
  return (PairKey){(uint32_t)address, (uint32_t)(address >> 32)};
}

/* A "run" is a chain of segments of one kind, which is stored as its corners. Returns where the run ends. */
static uint32_t end_of_run(const Segments *segments, uint32_t first) {
  uint32_t end = first + 1;
  for (const Segment *next = &segments->items[end]; end < segments->count; end++, next++) {
    const Segment *last = next - 1;
    if (next->part != last->part || next->thin != last->thin || !is_zero(subtract(next->from, last->to)))
      break;
  }
  return end;
}

/* Returns the number of segments in the run. */
static uint32_t transfer_run(Archive *archive, Outline *outline, uint32_t first) {
  Segments *segments = &outline->drawn.segments;
  bool reading = is_reading(archive);
  Segment segment = reading ? (Segment){0} : segments->items[first];
  segment.part = transfer_choice(archive, segment.part, outline->parts.count - 1);
  transfer_bool(archive, &segment.thin);
  uint32_t count = transfer_count(archive, reading ? 0 : end_of_run(segments, first) - first,
                                  CAROM_MAX_SEGMENTS - first, POINT_BYTES);
  transfer_vec(archive, &segment.from, FARTHEST);
  Vec start = segment.from;
  for (uint32_t i = 0; i < count && !archive->status; i++) {
    if (!reading) segment.to = segments->items[first + i].to;
    transfer_vec(archive, &segment.to, FARTHEST);
    if (reading && require_valid(archive, distance(segment.from, segment.to) > SHORTEST_STORED_SEGMENT))
      require_memory(archive, ARRAY_PUSH(*segments, segment));
    segment.from = segment.to;
  }
  if (reading) require_valid(archive, count && (segment.thin || is_zero(subtract(segment.to, start))));
  return count;
}

static void transfer_outline(Archive *archive, Outline *outline) {
  Parts *parts = &outline->parts;
  uint32_t part_count = transfer_count(archive, parts->count, UINT32_MAX, 1);
  if (!require_valid(archive, part_count) || !require_memory(archive, ARRAY_RESERVE(*parts, part_count)))
    return;
  while (parts->count < part_count) parts->items[parts->count++] = (Part){0};
  for (uint32_t i = 0; i < part_count; i++) transfer_bool(archive, &parts->items[i].evenodd);

  uint32_t runs = 0;
  for (uint32_t i = 0; i < outline->drawn.segments.count; i = end_of_run(&outline->drawn.segments, i)) runs++;
  runs = transfer_count(archive, runs, CAROM_MAX_SEGMENTS, LEAST_RUN_BYTES);
  for (uint32_t run = 0, first = 0; run < runs && !archive->status; run++)
    first += transfer_run(archive, outline, first);
  if (is_reading(archive) && require_valid(archive, runs)) require_success(archive, outline_finish(outline));
}

static Outline *outline_at(const OutlineList *list, uint32_t index) {
  return ((ListedOutline *)pair_map_at(list, index))->outline;
}

static bool list_outline(OutlineList *list, Outline *outline) {
  ListedOutline *entry = pair_map_ensure(list, key_of(outline));
  if (entry) entry->outline = outline;
  return entry;
}

static bool list_empty_outline(OutlineList *list) {
  Outline *outline = outline_begin();
  if (outline && list_outline(list, outline)) return true;
  carom_outline_release(outline);
  return false;
}

void transfer_outlines(Archive *archive, OutlineList *list, const Bodies *bodies) {
  *list = PAIR_MAP_OF(ListedOutline);
  for (uint32_t row = bodies->circles; row < bodies->count; row++)
    require_memory(archive, list_outline(list, bodies->traits[row]->outline));
  uint32_t count = transfer_count(archive, list->count, CAROM_MAX_BODIES, LEAST_OUTLINE_BYTES);
  for (uint32_t i = 0; i < count && !archive->status; i++) {
    if (!is_reading(archive) || require_memory(archive, list_empty_outline(list)))
      transfer_outline(archive, outline_at(list, i));
  }
}

/* Outlines are numbered from 1. */
void transfer_outline_reference(Archive *archive, const OutlineList *list, Outline **outline) {
  const ListedOutline *entry = *outline ? pair_map_find(list, key_of(*outline)) : NULL;
  uint32_t number = entry ? 1 + (uint32_t)(entry - (ListedOutline *)pair_map_at(list, 0)) : 0;
  number = transfer_choice(archive, number, list->count);
  *outline = number ? outline_at(list, number - 1) : NULL;
}

void outline_list_free(OutlineList *list, const Archive *archive) {
  for (uint32_t i = 0; is_reading(archive) && i < list->count; i++)
    carom_outline_release(outline_at(list, i));
  pair_map_free(list);
}
