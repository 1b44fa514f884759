/* A ball that is let go is thrown at the velocity of the last moments of its drag. The last step alone would
 * not do: where steps come faster than a pointer's events, the ball stands still in some steps and races in
 * others. */
#pragma once

#include "base/vec.h"

enum { MAX_DRAG_LEGS = 24 };

typedef struct DragLeg {
  Vec displacement;
  double duration;
} DragLeg;

/* The newest leg comes first. */
typedef struct RecentLegs {
  DragLeg items[MAX_DRAG_LEGS];
  uint32_t count;
} RecentLegs;

void record_leg(RecentLegs *legs, Vec velocity, double duration);

Vec throw_velocity(const RecentLegs *legs, double radius);
