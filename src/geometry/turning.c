#include "geometry/turning.h"

/* px. A piece that is near a wall strays from the true path by at most this. */
#define PIECE_ERROR 1e-8

enum { MAX_PIECES = 256, WORK_OF_PIECE = 8 };

/* Returns a path that has the position, velocity and acceleration that this one has in a frame that turns
 * about `pivot`. The frame's axes are those of the world at this instant. */
static Path in_turning_frame(Path path, Vec pivot, double spin) {
  Vec offset = subtract(path.at, pivot);
  Vec coriolis = scale(perpendicular(path.velocity), -2 * spin);
  return (Path){path.at, add_scaled(path.velocity, perpendicular(offset), -spin),
                add_scaled(add(path.acceleration, coriolis), offset, -square(spin))};
}

/* Returns a bound on the third derivative of the path in the turning frame. */
static double greatest_jerk(const Path *path, Vec pivot, double spin, double duration) {
  double acceleration = length(path->acceleration);
  double speed = length(path->velocity) + acceleration * duration;
  double radius = distance(path->at, pivot) + speed * duration;
  return fabs(spin) * (3 * acceleration + fabs(spin) * (3 * speed + fabs(spin) * radius));
}

/* Returns a time of at most `limit` in which a point that starts at this speed and acceleration moves less
 * than `room`. It is within a quarter of the longest such time. */
static double time_within(double room, double speed, double acceleration, double jerk, double limit) {
  double time = speed * limit > room ? room / speed : limit;
  while (time * (speed + time * (acceleration / 2 + time * jerk / 6)) > room) time *= 0.8;
  return time;
}

bool next_piece(TurningSweep *turning, Piece *piece, double *work) {
  double left = turning->sweep.duration - turning->time;
  if (!(left > 0)) return false;
  const Path *whole = &turning->sweep.path;
  Path path = {path_position(whole, turning->time), path_velocity(whole, turning->time), whole->acceleration};
  double jerk = greatest_jerk(&path, turning->shape.at, turning->spin, left);

  *piece = (Piece){.shape = turning->shape, .sweep = turning->sweep, .start = turning->time};
  if (turning->time > 0)
    piece->shape.turn = rotate(piece->shape.turn, turn_of(turning->spin * turning->time));
  piece->sweep.path = path = in_turning_frame(path, turning->shape.at, turning->spin);

  double gap = shape_nearest(&piece->shape, path.at, NEVER).distance - piece->sweep.reach;
  double room = turning->follows_overlaps ? fabs(gap) : positive_part(gap);
  double clear_time = room > PIECE_ERROR
                          ? time_within(room, length(path.velocity), length(path.acceleration), jerk, left)
                          : 0;
  double exact_time = clear_time < left ? time_within(PIECE_ERROR, 0, 0, jerk, left) : 0;
  piece->is_clear = clear_time >= exact_time;
  piece->sweep.duration = greater(clear_time, exact_time);
  turning->time =
      piece->sweep.duration < left ? turning->time + piece->sweep.duration : turning->sweep.duration;
  *work += WORK_OF_PIECE;
  return true;
}

Touch sweep_turning(const Shape *shape, double spin, Sweep sweep, double *work) {
  /* A piece cannot tell how deep the ball will go after it, so the allowance comes off the radius. */
  sweep.reach -= sweep.allowance;
  sweep.allowance = 0;
  TurningSweep turning = {.shape = *shape, .spin = spin, .sweep = sweep};
  Piece piece;
  for (int count = 0; next_piece(&turning, &piece, work); count++) {
    if (count == MAX_PIECES) return (Touch){piece.start, {0, 0}};
    Touch touch = piece.is_clear ? NO_TOUCH : shape_sweep(&piece.shape, piece.sweep, work);
    if (touch.time != NEVER)
      return (Touch){piece.start + touch.time, rotate(touch.normal, turn_of(spin * touch.time))};
  }
  return NO_TOUCH;
}
