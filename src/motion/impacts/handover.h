/* Where the two regimes meet: every lasting contact begins with an impact, and this decides which impacts
 * begin one. None of its rules knows what presses the balls together, beyond a ball's pull. */
#pragma once

#include "motion/impacts/impacts.h"

/* An impact, as one ball has it. Its row holds at the time of the impact. */
typedef struct Impact {
  uint32_t row;
  uint32_t other; /* a ball, a wall or EDGE */
  Vec normal;     /* towards the ball */
  double time;
  double flight_time; /* since the ball's last impact, or a little more */
  double closing;     /* px/s along the normal, before the impact */
  double speed;       /* px/s in all, before the impact */
  double share;       /* of the change in their relative velocity that this ball takes */
  Material material;
  Surface surface; /* of what it hit */
} Impact;

/* How long a ball has flown by `time`. It is to be asked before the flight is interrupted. */
double flight_time_of(const Slice *slice, uint32_t row, double time);

/* Whether an impact is so slow that it neither bounces nor is reported. */
bool is_too_slow_to_bounce(const Slice *slice, const Impact *impact);

/* After the impact, which left the pair parting at that speed: whether it would only be followed by ever
 * more. */
bool should_last(Slice *slice, const Impact *impact, double parting);

/* These hand the impact's balls to the solver, with a contact between them. */
void begin_pair_contact(Impacts *impacts, const Impact *impact);
void begin_wall_contact(Impacts *impacts, const Impact *impact);
