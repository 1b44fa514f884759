/* These functions sweep a ball against an outline that turns.
 *
 * Seen from the outline, the ball's parabola is a spiral, which has no closed form for its time of impact. So
 * the spiral is cut into pieces, and each is replaced by the parabola of its Taylor series. Far from the
 * walls, a piece is as long as the ball can go without reaching one. Near them, it is so short that it strays
 * from the spiral by no more than 1e-8 px. */
#pragma once

#include "geometry/shape.h"

typedef struct TurningSweep {
  /* This is the outline as it lies at time 0. */
  Shape shape;
  double spin;
  /* The path is relative to an outline that turns about a fixed point. */
  Sweep sweep;
  /* A sensor must also know when a ball stops overlapping a wall. */
  bool follows_overlaps;
  /* The pieces so far end at this time. */
  double time;
} TurningSweep;

typedef struct Piece {
  /* The outline stands still as it lies at the start of the piece, and the sweep bends to make up for that.
   */
  Shape shape;
  Sweep sweep;
  double start;
  /* The ball neither starts nor stops touching a wall in this piece. */
  bool is_clear;
} Piece;

/* Writes the next piece, and adds its cost to `work`. Returns false if the sweep has ended. */
bool next_piece(TurningSweep *turning, Piece *piece, double *work);

/* Does for a turning outline what shape_sweep does for a still one, except that a touch with an allowance
 * happens at that depth. After much work it gives up, and returns the time that it has reached, with no
 * normal. */
Touch sweep_turning(const Shape *shape, double spin, Sweep sweep, double *work);
