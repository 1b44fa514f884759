/* These rules decide when a lasting contact ends. The rules that begin one are in impacts/handover.h. */
#pragma once

#include "motion/slice.h"

/* Closeness holds all that these rules need to know about a pair. */
typedef struct Closeness {
  double restitution;
  /* This is the result of size_of_pair, in px. */
  double size;
  /* This is the larger of the two pulls, in px/s^2. */
  double pull;
  /* The ball's other contacts press the pair together with this acceleration, in px/s^2. */
  double load;
  double gap;     /* px */
  double closing; /* px/s */
} Closeness;

/* Returns the highest closing speed that the solver absorbs without a bounce. A faster approach is an impact.
 * An elastic contact absorbs only what its pull could have caused, so that it passes hits on exactly. */
INLINE double absorbed_speed(double restitution, double size, double pull) {
  if (restitution < 1) return branchless_greater(ABSORBED_SPEED * size, 2 * pull / SUBSTEP_RATE);
  return clamp(pull * REST_TIME, STILL_SPEED * size, ABSORBED_SPEED * size);
}

/* Returns the speed of separation above which a contact ends. */
INLINE double parting_limit(double size, double pull) {
  return greater(PARTING_SPEED * size, pull * REST_TIME);
}

/* Returns whether a contact persists. `pressed` says whether it has recently borne a load. */
INLINE bool contact_goes_on(Closeness pair, bool pressed) {
  if (pair.closing > absorbed_speed(pair.restitution, pair.size, pair.pull)) return false;
  if (pair.gap > CONTACT_MARGIN * pair.size) return false;
  /* If a contact ended while its load was about to bring it back, it would bounce in every substep. */
  if (-pair.closing > parting_limit(pair.size, pair.pull + pair.load)) return false;
  return pressed || pair.restitution < 1;
}
