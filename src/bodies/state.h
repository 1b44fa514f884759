/* A ball is always in exactly one of these states, and that state alone decides how it moves. */
#pragma once

#include <stdbool.h>

/* Each state except FLYING is one bit of the ball's flags, so that a single test can check for several. */
typedef enum BallState {
  /* The ball follows its parabola from one impact to the next. */
  FLYING = 0,
  /* The solver sets the ball's velocity at each substep, and the ball moves in a straight line in between. */
  TOUCHING = 1 << 0,
  /* The ball moves as if TOUCHING, but it has no room, so it has no impacts with other balls. */
  JAMMED = 1 << 1,
  /* The work limit has stopped the ball for the rest of the slice. */
  HELD = 1 << 2,
  /* The ball is at rest, and costs a step almost nothing. */
  ASLEEP = 1 << 3,
} BallState;

enum { IN_SOLVER = TOUCHING | JAMMED, ANY_STATE = TOUCHING | JAMMED | HELD | ASLEEP };

bool is_legal_change(BallState from, BallState to);
