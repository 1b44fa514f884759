/* These sweeps find the time of impact of a moving point with a circle, a line or a segment. */
#pragma once

#include "base/vec.h"
#include "geometry/polynomial.h"

/* A Path is motion under constant acceleration, from the position `at` at time 0. */
typedef struct Path {
  Vec at, velocity, acceleration;
} Path;

typedef struct Sweep {
  Path path;
  double duration;
  /* The point touches something when it comes within this distance of it. */
  double reach;
  /* A touch is ignored if it would penetrate no deeper than this, in px. */
  double allowance;
  /* A touch is also ignored if it would deepen an existing overlap by no more than this, in px. */
  double slack;
} Sweep;

typedef struct Touch {
  /* The time is NEVER if there is no touch. */
  double time;
  /* The normal points from what is touched towards the moving point. */
  Vec normal;
} Touch;

#define NO_TOUCH ((Touch){NEVER, {0, 0}})

INLINE Vec path_position(const Path *path, double t) {
  return add_scaled(path->at, add_scaled(path->velocity, path->acceleration, t / 2), t);
}

INLINE Vec path_velocity(const Path *path, double t) {
  return add_scaled(path->velocity, path->acceleration, t);
}

/* Returns the path as it is seen by an observer who moves along `frame`. */
INLINE Path path_relative(const Path *path, const Path *frame) {
  return (Path){subtract(path->at, frame->at), subtract(path->velocity, frame->velocity),
                subtract(path->acceleration, frame->acceleration)};
}

/* A parabola strays from its chord by at most a t^2 / 8. Using |ax| + |ay| for a saves a square root. */
INLINE double sag_of(Vec acceleration, double duration) {
  return (fabs(acceleration.x) + fabs(acceleration.y)) * square(duration) / 8;
}

/* Returns a bounding circle for a circle of radius r that follows the path for `duration`. */
INLINE Circle path_bound(const Path *path, double duration, double r) {
  Vec half_chord = scale(path_velocity(path, duration / 2), duration / 2);
  return circle_at(add(path->at, half_chord), r + length(half_chord) + sag_of(path->acceleration, duration));
}

/* Returns |position - point|^2 - radius^2 as a polynomial in time. */
Polynomial path_to_circle(const Path *path, Vec point, double radius);

/* Returns dot(position - point, axis) - offset as a polynomial in time. */
Polynomial path_along(const Path *path, Vec point, Vec axis, double offset);

/* A quick test of straight motion, which may miss a pair that stays apart. The gap, |offset|^2 - reach^2,
 * cannot close faster than it does now. */
INLINE bool stay_apart(Vec offset, Vec velocity, double reach, double duration) {
  return dot(offset, add_scaled(offset, velocity, 2 * duration)) > square(reach);
}

/* Returns the time at which the path comes within reach of (0, 0), or NEVER. */
double time_to_origin(const Sweep *sweep);

/* Finds when the path comes within reach of a point. */
Touch sweep_to_point(const Sweep *sweep, Vec point);

/* Finds when the path goes out of reach of a point. */
Touch sweep_from_point(const Sweep *sweep, Vec point);

/* Finds when the path comes within reach of the line through `point`, from the side that the line's unit
 * normal points to. */
Touch sweep_to_line(const Sweep *sweep, Vec point, Vec normal);

/* Finds when the path comes within reach of a segment, from any side. */
Touch sweep_to_segment(const Sweep *sweep, Vec from, Vec to);

INLINE Touch earlier(Touch a, Touch b) { return b.time < a.time ? b : a; }
