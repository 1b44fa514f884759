#include "geometry/shape.h"

/* Sweeping a segment, against just looking at its box. */
enum { WORK_OF_SEGMENT = 8 };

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
