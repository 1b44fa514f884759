#include "geometry/flatten.h"

#include <string.h>

#include "geometry/stroke.h"

/* Of the shape's size: 0.001 px on a 24 px icon, 0.1 px on a 2,000 px map. */
#define RELATIVE_TOLERANCE 5e-5
/* px. Shorter segments have no direction worth the name. */
#define SHORTEST_SEGMENT 1e-12
/* Of a subpath's size: how far from straight it may be and still be a line. */
#define STRAIGHTNESS 1e-9

/* A stroke's tolerance is shared between flattening its curves, simplifying the result, and rounding joins.
 */
#define CURVE_SHARE 0.5
#define SIMPLIFYING_SHARE 0.25
#define JOIN_SHARE 0.25
/* A stroke that is narrower than either of these shares, of the tolerance or of its subpath's size, is a thin
 * wall. find_walls could not tell its two sides apart. */
#define HAIRLINE_OF_TOLERANCE 0.01
#define HAIRLINE_OF_SIZE 1e-7

enum { LOWER_CASE = 0x20 };

/* A rough draft cuts each curve into four pieces. */
enum { DRAFT_PIECES = 4, DRAFT_HALVINGS = 2 };

/* A SCALED_STROKE is made before the part's transform, and an UNSCALED_STROKE after it. */
typedef enum Paint { FILL, SCALED_STROKE, UNSCALED_STROKE } Paint;

/* Its points are in the path's own coordinates, before the part's transform. */
typedef struct Pen {
  Segments *segments;
  Parts *parts;
  carom_status status;
  double tolerance; /* 0 for a rough draft */
  Vec x_axis, y_axis, origin;
  Vec at;
  Vec start;   /* of the subpath */
  Vec control; /* the last one of the last curve */
  int curve;   /* the degree of the last command, if it was a Bezier curve */
  Vec drawn;   /* the end of the last segment, transformed */
  uint32_t first_segment;
  bool part_is_new; /* No command has followed the start of the part. */
  Paint paint;
  double stroke_width;
  Points line;       /* This is a stroked subpath so far, in the coordinates in which its stroke is made. */
  StrokeLoops loops; /* This is scratch memory. */
} Pen;

static Vec stretched(const Pen *pen, Vec v) { return add_scaled(scale(pen->x_axis, v.x), pen->y_axis, v.y); }

static Vec transformed(const Pen *pen, Vec point) { return add(pen->origin, stretched(pen, point)); }

static double curve_tolerance(const Pen *pen) {
  return pen->stroke_width > 0 ? CURVE_SHARE * pen->tolerance : pen->tolerance;
}

/* Starts a run of segments at a point that is already transformed. */
static void begin_segments(Pen *pen, Vec from) {
  pen->first_segment = pen->segments->count;
  pen->drawn = from;
  if (!in_range(from.x) || !in_range(from.y)) pen->status = CAROM_BAD_ARGUMENT;
}

/* Adds a segment to a point that is already transformed. */
static void segment_to(Pen *pen, Vec to, bool thin) {
  if (!in_range(to.x) || !in_range(to.y)) pen->status = CAROM_BAD_ARGUMENT;
  if (pen->status || distance(to, pen->drawn) < SHORTEST_SEGMENT) return;

  if (pen->segments->count == CAROM_MAX_SEGMENTS) {
    pen->status = CAROM_OVER_LIMIT;
  } else if (!ARRAY_PUSH(*pen->segments, (Segment){pen->drawn, to, pen->parts->count - 1, thin})) {
    pen->status = CAROM_OUT_OF_MEMORY;
  }
  pen->drawn = to;
}

static void extend_line(Pen *pen, Vec point) {
  if (pen->line.count > CAROM_MAX_SEGMENTS) {
    pen->status = CAROM_OVER_LIMIT;
  } else if (!ARRAY_PUSH(pen->line, pen->paint == UNSCALED_STROKE ? transformed(pen, point) : point)) {
    pen->status = CAROM_OUT_OF_MEMORY;
  }
}

static void line_to(Pen *pen, Vec point) {
  pen->at = point;
  if (pen->paint == FILL) {
    segment_to(pen, transformed(pen, point), false);
    return;
  }
  if (!pen->line.count) extend_line(pen, pen->start);
  extend_line(pen, point);
}

static void mark_if_thin(Segment *segments, uint32_t count) {
  Vec first = segments[0].from;
  Vec span = {0, 0};
  for (uint32_t i = 0; i < count; i++) {
    Vec offset = subtract(segments[i].to, first);
    if (dot(offset, offset) > dot(span, span)) span = offset;
  }
  for (uint32_t i = 0; i < count; i++) {
    if (fabs(cross(span, subtract(segments[i].to, first))) > STRAIGHTNESS * dot(span, span)) return;
  }
  for (uint32_t i = 0; i < count; i++) segments[i].thin = true;
}

/* Joins the run of segments to its start, bit for bit. */
static void close_segments(Pen *pen) {
  Segments *segments = pen->segments;
  if (segments->count == pen->first_segment) return;
  Vec start = segments->items[pen->first_segment].from;
  segment_to(pen, start, false);
  segments->items[segments->count - 1].to = start;
  mark_if_thin(&segments->items[pen->first_segment], segments->count - pen->first_segment);
}

/* Draws points that are in the coordinates of the stroke, as a thin wall or else as a closed loop. */
static void draw_points(Pen *pen, const Points *points, bool thin) {
  for (uint32_t i = 0; i < points->count && !pen->status; i++) {
    Vec point = pen->paint == SCALED_STROKE ? transformed(pen, points->items[i]) : points->items[i];
    if (i == 0) begin_segments(pen, point);
    segment_to(pen, point, thin);
  }
  if (points->count && !thin && !pen->status) close_segments(pen);
}

static bool is_hairline(const Points *line, double width, double tolerance) {
  Box box = EMPTY_BOX;
  for (uint32_t i = 0; i < line->count; i++) box = box_including(box, line->items[i]);
  double size = box_size(box);
  return width <= HAIRLINE_OF_SIZE * size || width < lesser(HAIRLINE_OF_TOLERANCE * tolerance, size);
}

static void draw_stroke(Pen *pen) {
  /* The transform lengthens nothing by more than this factor. */
  double stretch = pen->paint == SCALED_STROKE ? length((Vec){length(pen->x_axis), length(pen->y_axis)}) : 1;
  if (stretch == 0) return;
  double tolerance = pen->tolerance / stretch;
  if (is_hairline(&pen->line, pen->stroke_width, tolerance)) {
    draw_points(pen, &pen->line, true);
    return;
  }
  polyline_simplify(&pen->line, SIMPLIFYING_SHARE * tolerance);
  pen->status =
      stroke(&pen->line, pen->stroke_width / 2, tolerance > 0 ? JOIN_SHARE * tolerance : NEVER, &pen->loops);
  draw_points(pen, &pen->loops.first, false);
  draw_points(pen, &pen->loops.second, false);
}

/* Finishes the subpath, and starts the next. Filling closes a subpath, but stroking does not. */
static void move_to(Pen *pen, Vec point) {
  if (pen->paint == FILL) close_segments(pen);
  if (pen->line.count && !pen->status) draw_stroke(pen);
  pen->line.count = 0;
  pen->at = pen->start = point;
  begin_segments(pen, transformed(pen, point));
}

static void begin_part(Pen *pen, const double *arguments) {
  move_to(pen, pen->start);
  pen->x_axis = vec(arguments[1], arguments[2]);
  pen->y_axis = vec(arguments[3], arguments[4]);
  pen->origin = vec(arguments[5], arguments[6]);
  if (!ARRAY_PUSH(*pen->parts, (Part){arguments[0] != 0, 0})) pen->status = CAROM_OUT_OF_MEMORY;
  pen->at = pen->start = (Vec){0, 0};
  pen->drawn = pen->origin;
  pen->paint = FILL;
  pen->stroke_width = 0;
  pen->part_is_new = true;
}

static void begin_stroke(Pen *pen, Paint paint, double width) {
  pen->paint = paint;
  pen->stroke_width = width;
  pen->parts->items[pen->parts->count - 1].evenodd = false;
}

/* points[0] is the pen's place. */
static void bezier_to(Pen *pen, const Vec points[4], int degree) {
  /* Wang's bound: n equal pieces stray by d (d - 1) / (8 n^2) of the largest second difference at most. */
  double bend = 0;
  for (int i = 0; i + 2 <= degree; i++) {
    bend =
        greater(bend, length(stretched(pen, add_scaled(add(points[i], points[i + 2]), points[i + 1], -2))));
  }
  double pieces =
      pen->tolerance > 0 ? sqrt(degree * (degree - 1) * bend / (8 * curve_tolerance(pen))) : DRAFT_PIECES;

  double count = ceil(lesser(pieces, 2 * CAROM_MAX_SEGMENTS));
  for (uint32_t piece = 1; piece < count && !pen->status; piece++) {
    Vec blend[4];
    memcpy(blend, points, sizeof blend);
    for (int level = degree; level > 0; level--) {
      for (int i = 0; i < level; i++) {
        blend[i] = add_scaled(blend[i], subtract(blend[i + 1], blend[i]), piece / count);
      }
    }
    line_to(pen, blend[0]);
  }
  line_to(pen, points[degree]);
  pen->control = points[degree - 1];
  pen->curve = degree;
}

/* The image of the unit circle. */
typedef struct Ellipse {
  Vec centre, x_axis, y_axis;
  double sense;   /* 1 to go round it clockwise, -1 otherwise */
  double sagitta; /* the most that is allowed, on the unit circle */
} Ellipse;

/* Draws the points between two on the unit circle by halving, which needs no trigonometry. */
static void halve_arc(Pen *pen, const Ellipse *ellipse, Vec from, Vec to, int halvings_left) {
  Vec middle = scale(direction(perpendicular(subtract(from, to))), ellipse->sense);
  if (pen->status || !halvings_left || !(distance(middle, midpoint(from, to)) > ellipse->sagitta)) return;
  halve_arc(pen, ellipse, from, middle, halvings_left - 1);
  line_to(pen, add_scaled(add_scaled(ellipse->centre, ellipse->x_axis, middle.x), ellipse->y_axis, middle.y));
  halve_arc(pen, ellipse, middle, to, halvings_left - 1);
}

/* `arguments` are the radii, the tilt in degrees, and the large-arc and sweep flags. */
static void arc_to(Pen *pen, const double *arguments, Vec end) {
  Vec radii = {fabs(arguments[0]), fabs(arguments[1])};
  if (lesser(lesser(radii.x, radii.y), distance(pen->at, end)) >= SHORTEST_SEGMENT) {
    /* Where the ellipse is the unit circle, the chord runs from `half` to -half about its own middle. */
    Vec tilt = turn_of(arguments[2] * (PI / 180));
    Vec half = unrotate(scale(subtract(pen->at, end), 0.5), tilt);
    half = (Vec){half.x / radii.x, half.y / radii.y};
    double stretch = greater(length(half), 1); /* radii that are too small grow until they fit */
    half = scale(half, 1 / stretch);
    radii = scale(radii, stretch);

    Ellipse ellipse = {.x_axis = scale(tilt, radii.x),
                       .y_axis = scale(perpendicular(tilt), radii.y),
                       .sense = arguments[4] != 0 ? 1 : -1};
    double side = arguments[3] != 0 ? ellipse.sense : -ellipse.sense;
    double rise = stretch > 1 ? 0 : sqrt(greater(1 - dot(half, half), 0));
    Vec middle = scale(direction(perpendicular(half)), side * rise);
    ellipse.centre =
        add_scaled(add_scaled(midpoint(pen->at, end), ellipse.x_axis, middle.x), ellipse.y_axis, middle.y);
    Vec widths = {length(stretched(pen, ellipse.x_axis)), length(stretched(pen, ellipse.y_axis))};
    ellipse.sagitta = curve_tolerance(pen) / length(widths);
    halve_arc(pen, &ellipse, subtract(half, middle), scale(add(half, middle), -1),
              pen->tolerance > 0 ? MAX_HALVINGS : DRAFT_HALVINGS);
  }
  line_to(pen, end);
}

/* The first control point of a shorthand curve: the last one mirrored, if that was of the same degree. */
static Vec implied_control(const Pen *pen, int previous_curve, int degree) {
  return previous_curve == degree ? subtract(scale(pen->at, 2), pen->control) : pen->at;
}

/* The point that starts at an argument, counted from `base`. */
static Vec point_at(Vec base, const double *argument) { return add(base, vec(argument[0], argument[1])); }

static void obey(Pen *pen, int letter, const double *arguments) {
  Vec at = pen->at;
  Vec base = letter & LOWER_CASE ? at : (Vec){0, 0};
  int previous_curve = pen->curve;
  pen->curve = 0;
  bool part_was_new = pen->part_is_new;
  pen->part_is_new = false;
  switch (letter & ~LOWER_CASE) {
  case 'M':
    move_to(pen, point_at(base, arguments));
    break;
  case 'L':
    line_to(pen, point_at(base, arguments));
    break;
  case 'H':
    line_to(pen, (Vec){base.x + arguments[0], at.y});
    break;
  case 'V':
    line_to(pen, (Vec){at.x, base.y + arguments[0]});
    break;
  case 'C':
    bezier_to(
        pen,
        (Vec[4]){at, point_at(base, arguments), point_at(base, arguments + 2), point_at(base, arguments + 4)},
        3);
    break;
  case 'S':
    bezier_to(pen,
              (Vec[4]){at, implied_control(pen, previous_curve, 3), point_at(base, arguments),
                       point_at(base, arguments + 2)},
              3);
    break;
  case 'Q':
    bezier_to(pen, (Vec[4]){at, point_at(base, arguments), point_at(base, arguments + 2)}, 2);
    break;
  case 'T':
    bezier_to(pen, (Vec[4]){at, implied_control(pen, previous_curve, 2), point_at(base, arguments)}, 2);
    break;
  case 'A':
    arc_to(pen, arguments, point_at(base, arguments + 5));
    break;
  case 'Z':
    if (pen->paint != FILL) line_to(pen, pen->start);
    move_to(pen, pen->start);
    break;
  case 'P':
    begin_part(pen, arguments);
    break;
  case 'W':
    if (!part_was_new || arguments[0] < 0) pen->status = CAROM_BAD_ARGUMENT;
    begin_stroke(pen, letter == 'W' ? SCALED_STROKE : UNSCALED_STROKE, arguments[0]);
    break;
  }
}

/* NONE if the code is no command. */
static uint32_t argument_count(double code) {
  static const char letters[] = "MLHVCSQTAZPW";
  static const uint8_t counts[] = {2, 2, 1, 1, 6, 4, 4, 2, 7, 0, 7, 1};
  for (uint32_t i = 0; i < sizeof counts; i++) {
    if (code == letters[i] || (code == (letters[i] | LOWER_CASE) && code != 'p')) return counts[i];
  }
  return NONE;
}

static carom_status trace(const double *commands, uint32_t length, double tolerance, Segments *segments,
                          Parts *parts) {
  static const double plain_part[] = {0, 1, 0, 0, 1, 0, 0};
  segments->count = parts->count = 0;
  Pen pen = {.segments = segments, .parts = parts, .tolerance = tolerance};
  begin_part(&pen, plain_part);
  for (uint32_t i = 0; i < length && !pen.status;) {
    uint32_t count = argument_count(commands[i]);
    if (count >= length - i) {
      pen.status = CAROM_BAD_ARGUMENT;
      break;
    }
    obey(&pen, (int)commands[i], &commands[i + 1]);
    i += 1 + count;
  }
  move_to(&pen, pen.start);
  free(pen.line.items);
  free(pen.loops.first.items);
  free(pen.loops.second.items);
  if (pen.status) return pen.status;
  return segments->count ? CAROM_OK : CAROM_BAD_ARGUMENT;
}

carom_status flatten(const double *commands, uint32_t length, double tolerance, Segments *segments,
                     Parts *parts) {
  for (uint32_t i = 0; i < length; i++) {
    if (!in_range(commands[i])) return CAROM_BAD_ARGUMENT;
  }
  if (tolerance == 0) {
    carom_status status = trace(commands, length, 0, segments, parts);
    if (status) return status;
    tolerance = RELATIVE_TOLERANCE * box_size(box_of_segments(segments));
  }
  return trace(commands, length, tolerance, segments, parts);
}
