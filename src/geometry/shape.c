#include "geometry/shape.h"

/* Cosines between the normals of two supports. Closer than the first, they are one and the same; closer
 * than the second, one that is only the end of a segment is just the wall going on. */
#define SAME_NORMAL 0.99999
#define SAME_WALL 0.9

/* Sweeping a segment, against just looking at its box. */
enum { WORK_OF_SEGMENT = 8 };

static Vec to_local(const Shape *shape, Vec point) {
  return unrotate(subtract(point, shape->at), shape->turn);
}

Circle shape_bound(const Shape *shape) {
  if (!shape->outline) return circle_at(shape->at, shape->r);
  Circle bound = shape->outline->bound;
  return circle_at(add(shape->at, rotate(centre(bound), shape->turn)), bound.r);
}

Box shape_box(const Shape *shape) {
  if (!shape->outline) return (Box){subtract(shape->at, both(shape->r)), add(shape->at, both(shape->r))};
  Box upright = tree_box(&shape->outline->walls);
  Vec corners[] = {
      upright.low, {upright.high.x, upright.low.y}, {upright.low.x, upright.high.y}, upright.high};
  Box box = EMPTY_BOX;
  for (int i = 0; i < 4; i++) box = box_including(box, add(shape->at, rotate(corners[i], shape->turn)));
  return box;
}

bool shape_overlaps(const Shape *shape, Circle circle) {
  if (!shape->outline && !shape->hollow) return distance(shape->at, centre(circle)) < shape->r + circle.r;
  return shape_nearest(shape, centre(circle), circle.r).distance < circle.r ||
         (!shape->hollow && shape_holds(shape, centre(circle)));
}

bool shape_holds(const Shape *shape, Vec point) {
  if (shape->outline) return outline_holds(shape->outline, to_local(shape, point));
  return distance(point, shape->at) < shape->r;
}

Nearest shape_nearest(const Shape *shape, Vec point, double reach) {
  if (shape->outline) {
    Nearest local = outline_nearest(shape->outline, to_local(shape, point), reach);
    return (Nearest){local.distance, rotate(local.normal, shape->turn)};
  }
  Vec offset = subtract(point, shape->at);
  double outside = length(offset) - shape->r;
  double side = shape->hollow && outside < 0 ? -1 : 1;
  return (Nearest){side * outside, scale(direction(offset), side)};
}

/* Whether `nearer` makes the other support needless. Only the end of a segment has a bend. */
static bool shadows(const Support *nearer, const Support *other) {
  return dot(nearer->nearest.normal, other->nearest.normal) > (other->bend != 0 ? SAME_WALL : SAME_NORMAL) &&
         nearer->nearest.distance <= other->nearest.distance;
}

static int add_support(Support supports[MAX_SUPPORTS], int count, Support added) {
  for (int i = 0; i < count; i++) {
    if (shadows(&supports[i], &added)) return count;
  }
  int kept = 0;
  int farthest = 0;
  for (int i = 0; i < count; i++) {
    if (shadows(&added, &supports[i])) continue;
    supports[kept] = supports[i];
    if (supports[kept].nearest.distance > supports[farthest].nearest.distance) farthest = kept;
    kept++;
  }
  if (kept < MAX_SUPPORTS) {
    supports[kept++] = added;
  } else if (added.nearest.distance < supports[farthest].nearest.distance) {
    supports[farthest] = added;
  }
  return kept;
}

int shape_supports(const Shape *shape, Vec point, double reach, Support supports[MAX_SUPPORTS]) {
  if (!shape->outline) {
    Nearest nearest = shape_nearest(shape, point, reach);
    double arm = dot(subtract(point, shape->at), nearest.normal);
    supports[0] = (Support){nearest, arm != 0 ? 1 / arm : 0, 0};
    return nearest.distance <= reach;
  }

  const SegmentTree *walls = &shape->outline->walls;
  Vec local = to_local(shape, point);
  int count = 0;
  TreeSearch search = tree_search(walls, box_of_point(local), reach);
  for (const Segment *segment; (segment = tree_next(&search));) {
    Nearest nearest = segment_nearest(segment, local);
    if (nearest.distance > reach) continue;
    double fraction = segment_fraction(segment, local);
    bool at_end = (fraction == 0 || fraction == 1) && nearest.distance > 0;
    Support support = {{nearest.distance, rotate(nearest.normal, shape->turn)},
                       at_end ? 1 / nearest.distance : 0,
                       (uint32_t)(segment - walls->segments.items)};
    count = add_support(supports, count, support);
  }
  return count;
}

/* Puts the sweep in the outline's coordinates, and starts a search of the walls that it can reach. */
static TreeSearch search_along(const Shape *shape, Sweep *sweep) {
  Path *path = &sweep->path;
  *path = (Path){to_local(shape, path->at), unrotate(path->velocity, shape->turn),
                 unrotate(path->acceleration, shape->turn)};
  /* A parabola lies within the triangle of its ends and the point where their tangents meet. */
  Box area = box_including(box_of_point(path->at), path_position(path, sweep->duration));
  area = box_including(area, add_scaled(path->at, path->velocity, sweep->duration / 2));
  return tree_search(&shape->outline->walls, area, sweep->reach);
}

Touch shape_sweep(const Shape *shape, Sweep sweep, double *work) {
  if (!shape->outline) {
    bool inside = shape->hollow && shape_holds(shape, sweep.path.at);
    sweep.reach = inside ? greater(shape->r - sweep.reach, 0) : shape->r + sweep.reach;
    return inside ? sweep_from_point(&sweep, shape->at) : sweep_to_point(&sweep, shape->at);
  }

  Touch first = NO_TOUCH;
  TreeSearch search = search_along(shape, &sweep);
  for (const Segment *segment; (segment = tree_next(&search));) {
    first = earlier(first, sweep_to_segment(&sweep, segment->from, segment->to));
    *work += WORK_OF_SEGMENT;
  }
  *work += search.tested;
  first.normal = rotate(first.normal, shape->turn);
  return first;
}

static bool add_roots(Heap *times, Polynomial polynomial, double end) {
  double roots[MAX_DEGREE];
  int count = polynomial_roots(&polynomial, end, roots);
  for (int i = 0; i < count; i++) {
    if (!heap_push(times, roots[i], 0)) return false;
  }
  return true;
}

bool shape_crossings(const Shape *shape, Sweep sweep, Heap *times) {
  const Path *path = &sweep.path;
  double r = sweep.reach;
  if (!shape->outline) {
    return add_roots(times, path_to_circle(path, shape->at, shape->r + r), sweep.duration) &&
           add_roots(times, path_to_circle(path, shape->at, shape->r - r), sweep.duration);
  }

  TreeSearch search = search_along(shape, &sweep);
  for (const Segment *segment; (segment = tree_next(&search));) {
    Vec normal = direction(perpendicular(subtract(segment->to, segment->from)));
    bool added = add_roots(times, path_to_circle(path, segment->from, r), sweep.duration) &&
                 add_roots(times, path_to_circle(path, segment->to, r), sweep.duration) &&
                 add_roots(times, path_along(path, segment->from, normal, -r), sweep.duration) &&
                 add_roots(times, path_along(path, segment->from, normal, r), sweep.duration);
    if (!added) return false;
  }
  return true;
}
