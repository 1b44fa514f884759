/* Writes the segments that an outline was drawn from as path commands. */
#include "geometry/outline.h"
#include "geometry/path_writer.h"

/* A thin part is a stroke of no width. */
static void put_part(PathWriter *writer, bool evenodd, bool thin) {
  const double command[] = {'P', evenodd, 1, 0, 0, 1, 0, 0};
  for (size_t i = 0; i < sizeof command / sizeof *command; i++) path_put(writer, command[i]);
  if (!thin) return;
  path_put(writer, 'W');
  path_put(writer, 0);
}

static void put_drawn(PathWriter *writer, const Outline *outline, bool thin) {
  const Segments *drawn = &outline->drawn.segments;
  const Segment *last = NULL;
  for (const Segment *segment = drawn->items; segment < drawn->items + drawn->count; segment++) {
    if (segment->thin != thin) continue;
    bool begins_part = !last || (!thin && segment->part != last->part);
    if (begins_part) put_part(writer, outline->parts.items[segment->part].evenodd, thin);
    if (begins_part || distance(segment->from, last->to) > 0) path_put_command(writer, 'M', segment->from);
    path_put_command(writer, 'L', segment->to);
    last = segment;
  }
}

carom_status carom_outline_flattened(const Outline *outline, carom_path *path) {
  if (!outline || !path) return CAROM_BAD_ARGUMENT;
  PathWriter writer = {0};
  put_drawn(&writer, outline, false);
  put_drawn(&writer, outline, true);
  return path_finish(&writer, path);
}
