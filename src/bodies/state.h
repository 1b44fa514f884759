/* The states of a ball. It is in exactly one, and that one alone decides how it moves. */
#pragma once

#include <stdbool.h>

/* Each but the first is a bit of the ball's flags, so that one test can ask for several. */
typedef enum BallState {
  FLYING = 0,        /* It follows its parabola from one impact to the next. */
  TOUCHING = 1 << 0, /* The solver sets its velocity at each substep, and it moves straight in between. */
  JAMMED = 1 << 1,   /* As TOUCHING, but it has no room, so it has no impacts with other balls. */
  HELD = 1 << 2,     /* The work limit has stopped it for the rest of the slice. */
  ASLEEP = 1 << 3,   /* It is at rest, and costs next to nothing. */
} BallState;

enum { IN_SOLVER = TOUCHING | JAMMED, ANY_STATE = TOUCHING | JAMMED | HELD | ASLEEP };

bool is_legal_change(BallState from, BallState to);
