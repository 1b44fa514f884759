/* When a moving point first comes within reach of a circle, a line or a segment. */
#pragma once

#include "base/vec.h"
#include "geometry/polynomial.h"

/* Motion under steady acceleration. */
typedef struct Path {
  Vec at, velocity, acceleration;
} Path;

typedef struct Sweep {
  Path path;
  double duration;
  double reach;     /* the distance that counts as touching */
  double allowance; /* px: a touch that would sink no deeper than this is passed over */
  double slack;     /* px: nor does one count that would deepen an overlap by no more than this */
} Sweep;

typedef struct Touch {
  double time; /* NEVER if there is none */
  Vec normal;  /* from what is touched towards the point */
} Touch;

#define NO_TOUCH ((Touch){NEVER, {0, 0}})

INLINE Vec path_position(const Path *path, double t) {
  return add_scaled(path->at, add_scaled(path->velocity, path->acceleration, t / 2), t);
}

INLINE Vec path_velocity(const Path *path, double t) {
  return add_scaled(path->velocity, path->acceleration, t);
}

/* As seen from something that follows `frame`. */
INLINE Path path_relative(const Path *path, const Path *frame) {
  return (Path){subtract(path->at, frame->at), subtract(path->velocity, frame->velocity),
                subtract(path->acceleration, frame->acceleration)};
}

/* The circle that holds a circle of radius r throughout the duration. */
INLINE Circle path_bound(const Path *path, double duration, double r) {
  Vec half_chord = scale(path_velocity(path, duration / 2), duration / 2);
  /* A parabola leaves its chord by a t^2 / 8 at most; the sum saves a square root. */
  double sag = (fabs(path->acceleration.x) + fabs(path->acceleration.y)) * square(duration) / 8;
  return circle_at(add(path->at, half_chord), r + length(half_chord) + sag);
}

/* |position - point|^2 - radius^2 */
Polynomial path_to_circle(const Path *path, Vec point, double radius);

/* dot(position - point, axis) - offset */
Polynomial path_along(const Path *path, Vec point, Vec axis, double offset);

/* The time of coming within reach of (0, 0), or NEVER. */
double time_to_origin(const Sweep *sweep);

/* Coming within reach of a point. */
Touch sweep_to_point(const Sweep *sweep, Vec point);

/* Going out of reach of a point. */
Touch sweep_from_point(const Sweep *sweep, Vec point);

/* Coming within reach of the line through a point, from the side that the unit normal points to. */
Touch sweep_to_line(const Sweep *sweep, Vec point, Vec normal);

/* Coming within reach of a segment, from any side. */
Touch sweep_to_segment(const Sweep *sweep, Vec from, Vec to);

INLINE Touch earlier(Touch a, Touch b) { return b.time < a.time ? b : a; }
