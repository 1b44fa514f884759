#include "geometry/sweep.h"

/* Of a segment's length. Its face reaches this far past each end, so that no ray slips through a joint. */
#define SEAM 1e-9

Polynomial path_to_circle(const Path *path, Vec point, double radius) {
  Vec p = subtract(path->at, point);
  Vec v = path->velocity;
  Vec a = path->acceleration;
  return (Polynomial){
      {dot(p, p) - square(radius), 2 * dot(p, v), dot(v, v) + dot(p, a), dot(v, a), dot(a, a) / 4},
      is_zero(a) ? 2 : 4};
}

Polynomial path_along(const Path *path, Vec point, Vec axis, double offset) {
  return (Polynomial){{dot(subtract(path->at, point), axis) - offset, dot(path->velocity, axis),
                       dot(path->acceleration, axis) / 2},
                      is_zero(path->acceleration) ? 1 : 2};
}

/* How low a gap must go for a touch to count, where one px of depth is `per_px` of the gap's unit. */
INLINE double floor_of(const Sweep *sweep, double gap, double per_px) {
  return lesser(lesser(gap, 0) - sweep->slack * per_px, -sweep->allowance * per_px);
}

static Touch touch_at(const Sweep *sweep, double time, Vec point, double side) {
  if (time == NEVER) return NO_TOUCH;
  return (Touch){time, scale(direction(subtract(path_position(&sweep->path, time), point)), side)};
}

static double curved_time_to_origin(const Sweep *sweep) {
  Polynomial gap = path_to_circle(&sweep->path, (Vec){0, 0}, sweep->reach);
  return polynomial_first_fall(&gap, sweep->duration, floor_of(sweep, gap.terms[0], 2 * sweep->reach));
}

/* The straight case, which is every pair of balls in free flight, is in closed form. The cross product keeps
 * its precision far from the point. */
double time_to_origin(const Sweep *sweep) {
  if (!is_zero(sweep->path.acceleration)) return curved_time_to_origin(sweep);
  Vec p = sweep->path.at;
  Vec v = sweep->path.velocity;
  double gap = dot(p, p) - square(sweep->reach);
  double closing = -dot(p, v);
  if (!(2 * closing * sweep->duration > greater(gap, 0))) return NEVER;

  double discriminant = square(sweep->reach) * dot(v, v) - square(cross(p, v));
  Vec closest = add_scaled(p, v, lesser(closing / dot(v, v), sweep->duration));
  double deepest = dot(closest, closest) - square(sweep->reach);
  if (!(discriminant > 0 && deepest < floor_of(sweep, gap, 2 * sweep->reach))) return NEVER;
  return clamp(gap / (closing + sqrt(discriminant)), 0, sweep->duration);
}

Touch sweep_to_point(const Sweep *sweep, Vec point) {
  Sweep centred = *sweep;
  centred.path.at = subtract(sweep->path.at, point);
  return touch_at(sweep, time_to_origin(&centred), point, 1);
}

Touch sweep_from_point(const Sweep *sweep, Vec point) {
  Polynomial gap = path_to_circle(&sweep->path, point, sweep->reach);
  for (int i = 0; i <= gap.degree; i++) gap.terms[i] = -gap.terms[i];
  double floor = floor_of(sweep, gap.terms[0], 2 * sweep->reach);
  return touch_at(sweep, polynomial_first_fall(&gap, sweep->duration, floor), point, -1);
}

Touch sweep_to_line(const Sweep *sweep, Vec point, Vec normal) {
  Polynomial gap = path_along(&sweep->path, point, normal, sweep->reach);
  return (Touch){polynomial_first_fall(&gap, sweep->duration, floor_of(sweep, gap.terms[0], 1)), normal};
}

/* The first time from `start` on at which the point is alongside the segment; NEVER if there is none. */
static double time_alongside(const Sweep *sweep, double start, Vec from, Vec axis, double size) {
  double along = dot(subtract(path_position(&sweep->path, start), from), axis);
  if (between(along, -SEAM * size, size + SEAM * size)) return start;

  Polynomial to_end = path_along(&sweep->path, from, axis, along < 0 ? 0 : size);
  double roots[MAX_DEGREE];
  int count = polynomial_roots(&to_end, sweep->duration, roots);
  for (int i = 0; i < count; i++) {
    if (roots[i] >= start) return roots[i];
  }
  return NEVER;
}

/* One flat side. A point that sinks in before it comes alongside, too gently for the end to stop it, is
 * stopped as it does come alongside. */
static Touch sweep_to_face(const Sweep *sweep, Vec from, Vec axis, double size, Vec normal) {
  /* A path that starts behind this face can only reach it by curving back, after its turning point. */
  Sweep rest = *sweep;
  double turn = 0;
  double speed = dot(sweep->path.velocity, normal);
  double pull = dot(sweep->path.acceleration, normal);
  if (dot(subtract(sweep->path.at, from), normal) < 0) {
    if (!(speed > 0 && speed + pull * sweep->duration < 0)) return NO_TOUCH;
    turn = -speed / pull;
    rest.path = (Path){path_position(&sweep->path, turn), path_velocity(&sweep->path, turn),
                       sweep->path.acceleration};
    rest.duration -= turn;
    if (dot(subtract(rest.path.at, from), normal) < 0) return NO_TOUCH;
  }

  double sinks = sweep_to_line(&rest, from, normal).time;
  double time = sinks == NEVER ? NEVER : time_alongside(&rest, sinks, from, axis, size);
  if (time > sinks && time != NEVER) {
    bool in_front = dot(subtract(path_position(&rest.path, time), from), normal) > 0;
    if (!in_front || dot(path_velocity(&rest.path, time), normal) >= 0) return NO_TOUCH;
  }
  return (Touch){turn + time, normal};
}

Touch sweep_to_segment(const Sweep *sweep, Vec from, Vec to) {
  Vec axis = direction(subtract(to, from));
  Vec normal = perpendicular(axis);
  double size = distance(from, to);
  Touch faces = earlier(sweep_to_face(sweep, from, axis, size, normal),
                        sweep_to_face(sweep, from, axis, size, scale(normal, -1)));
  return earlier(faces, earlier(sweep_to_point(sweep, from), sweep_to_point(sweep, to)));
}
