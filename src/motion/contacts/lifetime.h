/* How long a contact lasts. An impact begins it (see impacts/handover.h), and these rules end it. */
#pragma once

#include "motion/slice.h"

/* How a pair stands, as far as these rules care. */
typedef struct Closeness {
  double restitution;
  double size;    /* px: see size_of_pair */
  double pull;    /* px/s^2: the stronger pull on either */
  double gap;     /* px */
  double closing; /* px/s */
} Closeness;

/* The solver takes up approaches that are slower than this, without a bounce. A faster one is an impact.
 * An elastic contact takes up only what its pull could have caused, so that it passes hits on exactly. */
INLINE double absorbed_speed(double restitution, double size, double pull) {
  if (restitution < 1) return greater(ABSORBED_SPEED * size, 2 * pull / SUBSTEP_RATE);
  return clamp(pull * REST_TIME, STILL_SPEED * size, ABSORBED_SPEED * size);
}

INLINE double parting_limit(double size, double pull) {
  return greater(PARTING_SPEED * size, pull * REST_TIME);
}

/* `pressed` is whether it has lately borne a load. */
INLINE bool contact_goes_on(Closeness pair, bool pressed) {
  if (pair.closing > absorbed_speed(pair.restitution, pair.size, pair.pull)) return false;
  if (pair.gap > CONTACT_MARGIN * pair.size || -pair.closing > parting_limit(pair.size, pair.pull))
    return false;
  return pressed || pair.restitution < 1;
}
