/* Each segment is cut wherever another meets it. Along a piece nothing crosses, so the fill just to its
 * left and just to its right decides for the whole of it. */
#include "geometry/boundary.h"

#include "base/heap.h"
#include "geometry/probe.h"

/* Of the shape's size: segments closer than this are taken to meet. */
#define RELATIVE_HAIR 1e-8
/* Work is counted in segments tested, and the limit is about a second of it. A scribble's crossings grow as
 * the square of its length. Each segment that is finished raises the limit, so mere length is no fault. */
#define WORK_LIMIT 100000000
#define WORK_LIMIT_PER_SEGMENT 100
#define WORK_OF_CUT 8

typedef enum Fill { FILL_UNKNOWN, FILL_ALIKE, FILL_ON_RIGHT, FILL_ON_LEFT } Fill;

typedef struct Finder {
  Outline *outline;
  Slab *slabs;            /* of the drawn segments */
  double hair;            /* px */
  const Segment *segment; /* the one that is being cut */
  Heap cuts;              /* on it, as fractions of it */
  FillProbe probe;
  /* The fill stays alike on both sides of the segment until this many more cuts have been passed. */
  uint32_t buried_for;
  uint64_t work, work_limit;
  carom_status status;
} Finder;

static void cut(Finder *finder, double fraction) {
  if (!heap_push(&finder->cuts, fraction, 0)) finder->status = CAROM_OUT_OF_MEMORY;
}

/* Cuts where an end of another segment lies on this one, which also covers segments that run together. */
static void cut_at_end(Finder *finder, const Segment *segment, Vec end) {
  double fraction = segment_fraction(segment, end);
  if (distance(segment_point(segment, fraction), end) <= finder->hair) cut(finder, fraction);
}

static void cut_by(void *context, const Segment *other) {
  Finder *finder = context;
  const Segment *segment = finder->segment;
  if (other == segment || other->thin) return;

  /* The joint with a neighbour on the path changes nothing, unless the path doubles back there. */
  bool follows = other == segment + 1 && distance(other->from, segment->to) == 0;
  bool leads = other == segment - 1 && distance(other->to, segment->from) == 0;
  if (!follows) cut_at_end(finder, segment, other->from);
  if (!leads) cut_at_end(finder, segment, other->to);
  if (!leads && segment_nearest(other, segment->from).distance <= finder->hair) cut(finder, 0);
  if (!follows && segment_nearest(other, segment->to).distance <= finder->hair) cut(finder, 1);

  Vec span = subtract(segment->to, segment->from);
  Vec other_span = subtract(other->to, other->from);
  Vec offset = subtract(other->from, segment->from);
  double slant = cross(span, other_span);
  if (follows || leads || slant == 0) return;
  double fraction = cross(offset, other_span) / slant;
  if (between(fraction, 0, 1) && between(cross(offset, span) / slant, 0, 1)) cut(finder, fraction);
}

static Fill fill_beside(Finder *finder, Vec from, Vec to) {
  Vec middle = midpoint(from, to);
  Vec right = scale(direction(perpendicular(subtract(to, from))), finder->hair);
  uint32_t part = finder->segment->part;
  uint32_t on_right = probe_depth(&finder->probe, add(middle, right), part, &finder->work);
  uint32_t on_left = probe_depth(&finder->probe, subtract(middle, right), part, &finder->work);
  /* A cut lowers the depth by 1 at most. Only half is relied on, as cuts are placed only to within a hair. */
  finder->buried_for = (on_right < on_left ? on_right : on_left) / 2;
  if ((on_right > 0) == (on_left > 0)) return FILL_ALIKE;
  return on_right ? FILL_ON_RIGHT : FILL_ON_LEFT;
}

static void keep(Finder *finder, Vec from, Vec to) {
  Segments *walls = &finder->outline->walls.segments;
  if (distance(from, to) == 0) return;
  if (walls->count == CAROM_MAX_SEGMENTS) {
    finder->status = CAROM_OVER_LIMIT;
  } else if (!ARRAY_PUSH(*walls, (Segment){.from = from, .to = to, .thin = finder->segment->thin})) {
    finder->status = CAROM_OUT_OF_MEMORY;
  }
}

/* Keeps the pieces of a segment that are walls. `fill` is what lies beside the end of the segment before
 * it, if that is known; the result is the same for this one. */
static Fill sift(Finder *finder, const Segment *segment, Fill fill) {
  finder->segment = segment;
  /* The second hair allows for the rounding of the search itself. */
  finder->work +=
      slabs_search(&finder->outline->drawn, finder->slabs, segment, 2 * finder->hair, cut_by, finder);
  finder->work += WORK_OF_CUT * (uint64_t)finder->cuts.count;
  bool is_cut = finder->cuts.count > 0;
  cut(finder, 1);

  Vec from = segment->from;
  finder->buried_for = 0;
  while (finder->cuts.count && finder->work <= finder->work_limit) {
    Vec to = segment_point(segment, heap_pop(&finder->cuts).key);
    if (finder->buried_for) finder->buried_for--;
    if (is_cut && distance(from, to) <= finder->hair) continue;
    if (!finder->buried_for && (is_cut || fill == FILL_UNKNOWN)) fill = fill_beside(finder, from, to);
    if (fill == FILL_ON_LEFT) keep(finder, to, from);
    if (fill == FILL_ON_RIGHT) keep(finder, from, to);
    if (fill == FILL_ALIKE && segment->thin &&
        !outline_holds_counted(finder->outline, midpoint(from, to), &finder->work)) {
      keep(finder, from, to);
    }
    from = to;
  }
  if (finder->work > finder->work_limit) finder->status = CAROM_OVER_LIMIT;
  return is_cut ? FILL_UNKNOWN : fill;
}

carom_status find_walls(Outline *outline) {
  Box box = tree_box(&outline->drawn);
  /* Far from the origin, a hair must still be wider than the rounding of a coordinate. */
  double rounding = 0x1p-48 * (length(box.low) + length(box.high));
  const Segments *drawn = &outline->drawn.segments;
  Finder finder = {.outline = outline,
                   .slabs = slabs_build(&outline->drawn),
                   .hair = RELATIVE_HAIR * box_size(box) + rounding,
                   .work_limit = WORK_LIMIT};
  if (!finder.slabs) return CAROM_OUT_OF_MEMORY;
  if (!probe_start(&finder.probe, outline, finder.slabs, 2 * finder.hair))
    finder.status = CAROM_OUT_OF_MEMORY;

  Fill fill = FILL_UNKNOWN;
  for (uint32_t i = 0; i < drawn->count && !finder.status; i++) {
    const Segment *segment = &drawn->items[i];
    if (i && distance(segment->from, drawn->items[i - 1].to) > 0) {
      fill = FILL_UNKNOWN;
      probe_withdraw(&finder.probe, &finder.work);
    }
    fill = sift(&finder, segment, fill);
    finder.work_limit += WORK_LIMIT_PER_SEGMENT;
  }
  free(finder.cuts.items);
  probe_free(&finder.probe);
  free(finder.slabs);
  if (finder.status) return finder.status;
  return outline->walls.segments.count ? CAROM_OK : CAROM_BAD_ARGUMENT;
}
