#include "layout/region.h"

#include "geometry/relate.h"

/* Descending an outline's tree, and testing one of its segments, cost this much work. */
enum { WORK_OF_SEARCH = 40, WORK_OF_SEGMENT = 3 };

/* A circle is put this share of the coordinates' size inside a curved or slanted wall, to allow for
 * rounding. */
#define HAIR 0x1p-44

Region region_of_circle(Circle circle) {
  Box box = {subtract(centre(circle), both(circle.r)), add(centre(circle), both(circle.r))};
  return (Region){.kind = CAROM_REGION_CIRCLE, .box = box, .circle = circle, .area = PI * square(circle.r)};
}

/* This is the shoelace formula. It is applied to the outline's path, since its walls may include copies. */
static carom_status measure_outline(const Outline *outline, Region *region) {
  carom_path path;
  carom_status status = carom_outline_path(outline, &path);
  if (status) return status;
  *region = (Region){.kind = CAROM_REGION_OUTLINE, .box = tree_box(&outline->walls), .outline = outline};
  Vec start = {0, 0};
  Vec last = {0, 0};
  double swept = 0;
  for (const double *command = path.commands; command < path.commands + path.length;) {
    double letter = *command++;
    if (letter == 'Z') {
      region->area += swept / 2;
      continue;
    }
    Vec point = vec(command[0], command[1]);
    command += 2;
    if (letter == 'M') start = point;
    swept = letter == 'M' ? 0 : swept + cross(subtract(last, start), subtract(point, start));
    last = point;
  }
  carom_free(path.commands);
  return CAROM_OK;
}

void carom_region_defaults(carom_region *region) {
  if (region) *region = (carom_region){0};
}

static carom_status measure(const carom_region *given, Region *region) {
  if (given->kind == CAROM_REGION_OUTLINE) return measure_outline(given->outline, region);
  if (given->kind == CAROM_REGION_CIRCLE) {
    Circle circle = {given->x, given->y, given->r};
    *region = region_of_circle(circle);
    return circle_is_valid(&circle) ? CAROM_OK : CAROM_BAD_ARGUMENT;
  }
  Box box = {vec(given->x, given->y), vec(given->x + given->width, given->y + given->height)};
  *region = region_of_box(box);
  return given->kind == CAROM_REGION_BOX && box_in_range(box) ? CAROM_OK : CAROM_BAD_ARGUMENT;
}

carom_status region_read(const carom_region *given, Region *region) {
  carom_status status = measure(given, region);
  if (status) return status;
  Vec size = subtract(region->box.high, region->box.low);
  return region->area > 0 && lesser(size.x, size.y) >= CAROM_MIN_LAYOUT_LENGTH ? CAROM_OK
                                                                               : CAROM_BAD_ARGUMENT;
}

double region_area_with_margin(const Region *region, double margin) {
  if (!region_is_bounded(region)) return NEVER;
  Vec size = subtract(region->box.high, region->box.low);
  return region->area * (1 + 2 * margin / size.x) * (1 + 2 * margin / size.y);
}

static Nearest nearest_wall(const Outline *outline, Vec point, double reach, double *work) {
  uint64_t tested = 0;
  Nearest nearest = outline_nearest_counted(outline, point, reach, &tested);
  *work += WORK_OF_SEARCH + WORK_OF_SEGMENT * (double)tested;
  return nearest;
}

static bool is_in_fill(const Outline *outline, Vec point, double *work) {
  uint64_t tested = 0;
  bool held = outline_holds_counted(outline, point, &tested);
  *work += WORK_OF_SEARCH + (double)tested;
  return held;
}

double region_depth_inside(const Region *region, Vec point, double *work) {
  if (region->outline) return nearest_wall(region->outline, point, NEVER, work).distance;
  if (region->kind == CAROM_REGION_CIRCLE) return region->circle.r - distance(point, centre(region->circle));
  Vec depths = lowest(subtract(point, region->box.low), subtract(region->box.high, point));
  return lesser(depths.x, depths.y);
}

double region_depth(const Region *region, Vec point, double *work) {
  double depth = region_depth_inside(region, point, work);
  return region->outline && !is_in_fill(region->outline, point, work) ? -depth : depth;
}

bool region_holds(const Region *region, Circle circle, double *work) {
  Vec at = centre(circle);
  if (region->outline) {
    double to_wall = nearest_wall(region->outline, at, circle.r, work).distance;
    return to_wall >= circle.r && (to_wall == 0 || is_in_fill(region->outline, at, work));
  }
  if (region->kind == CAROM_REGION_CIRCLE)
    return distance(at, centre(region->circle)) + circle.r <= region->circle.r;
  Box box = region->box;
  return at.x - circle.r >= box.low.x && at.x + circle.r <= box.high.x && at.y - circle.r >= box.low.y &&
         at.y + circle.r <= box.high.y;
}

/* Keeps a coordinate `r` inside both ends of a range, as region_holds rounds it. */
static double confine_between(double value, double r, double low, double high) {
  if (value - r < low) value = low + r;
  if (value - r < low) value += HAIR * (fabs(low) + r);
  if (value + r > high) value = high - r;
  if (value + r > high) value -= HAIR * (fabs(high) + r);
  return value;
}

/* Pushes the circle off the nearest wall, again and again, since that may push it into another. */
static Vec confine_to_outline(const Region *region, Circle circle, double hair, double *work) {
  enum { MOST_PUSHES = 6 };
  for (int push = 0; push < MOST_PUSHES && !region_holds(region, circle, work); push++) {
    Vec at = centre(circle);
    Nearest wall = nearest_wall(region->outline, at, NEVER, work);
    bool is_inside = wall.distance > 0 && is_in_fill(region->outline, at, work);
    Vec inward = is_inside ? wall.normal : scale(wall.normal, -1);
    double depth = is_inside ? wall.distance : -wall.distance;
    circle = circle_at(add_scaled(at, inward, circle.r + hair - depth), circle.r);
  }
  return centre(circle);
}

Vec region_confine(const Region *region, Circle circle, double *work) {
  Vec at = centre(circle);
  Box box = region->box;
  if (region->kind == CAROM_REGION_BOX) {
    return vec(confine_between(at.x, circle.r, box.low.x, box.high.x),
               confine_between(at.y, circle.r, box.low.y, box.high.y));
  }
  double hair = HAIR * (length(box.low) + length(box.high) + length(at));
  if (region->outline) return confine_to_outline(region, circle, hair, work);
  if (region_holds(region, circle, work)) return at;
  Vec middle = centre(region->circle);
  return add_scaled(middle, direction(subtract(at, middle)), greater(region->circle.r - circle.r - hair, 0));
}

/* Steps in from a random point of a wall, by ever shorter steps, until that wall is about the nearest. */
static Vec sample_outline(const Region *region, Random *random, double *work) {
  enum { TRIES = 8, HALVINGS = 30 };
  const Segments *walls = &region->outline->walls.segments;
  Vec best = region->box.low;
  double best_depth = -NEVER;
  for (int try = 0; try < TRIES && (try < 2 || best_depth <= 0); try++) {
    const Segment *wall = &walls->items[(uint32_t)random_between(random, 0, walls->count)];
    Vec start = segment_point(wall, random_between(random, 0, 1));
    Vec inward = direction(perpendicular(subtract(wall->to, wall->from)));
    double step = sqrt(region->area);
    for (int halving = 0; halving < HALVINGS && step > best_depth; halving++) {
      step /= 2;
      Vec point = add_scaled(start, inward, step);
      double depth = region_depth(region, point, work);
      if (depth <= best_depth) continue;
      best = point;
      best_depth = depth;
    }
  }
  return best;
}

Vec region_sample(const Region *region, Random *random, double *work) {
  if (region->outline) return sample_outline(region, random, work);
  Box box = region->box;
  double x = random_between(random, box.low.x, box.high.x);
  double y = random_between(random, box.low.y, box.high.y);
  double deepest = region_depth(region, midpoint(box.low, box.high), work);
  return region_confine(region, (Circle){x, y, deepest / 2}, work);
}
