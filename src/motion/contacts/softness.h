/* A soft constraint is a spring k and a damper c side by side. With gap x, parting speed v and substep h, its
 * impulse is p = -h (k (x + h v) + c v). Rearranged, that is v + push_rate x + (give / m) p = 0, where m is
 * the reduced mass, push_rate = k / (c + h k) and give = m / (h (c + h k)). One pass solves this for p.
 *
 * A warm started pass changes p by -m v, which is what a spring of m / h^2 would do; in a pile, neighbours
 * make that about twice as much. So long as k is less, the damper leads and every vibration dies away. */
#pragma once

#include "base/vec.h"
#include "motion/tolerances.h"

typedef struct Softness {
  /* This is the number of substeps in a second. */
  double rate;
  /* This is the speed of separation for each px of penetration, in 1/s. */
  double push_rate;
  /* This is the compliance. Each pass divides the impulse by 1 + give, and so releases part of it. */
  double give;
  /* This is 1 / (1 + give), stored so that a pass need not divide. */
  double keep;
} Softness;

/* Returns k / m, in 1/s^2. Shorter substeps keep the usual stiffness, so that a pile stands as high at any
 * frame rate. */
INLINE double greatest_stiffness(double substep) {
  return STIFFNESS / square(greater(substep, 1.0 / SUBSTEP_RATE));
}

/* The relaxation time is c / k. */
INLINE Softness softness_of(double substep, double relaxation_time) {
  double push_rate = 1 / (relaxation_time + substep);
  double give = lesser(push_rate / (greatest_stiffness(substep) * substep), 1);
  return (Softness){1 / substep, push_rate, give, 1 / (1 + give)};
}

/* A spring under great load "hardens", and its damper hardens in step with it. A spring that is n times as
 * stiff needs n passes. */
typedef struct Hardened {
  double stiffness, extra_passes;
  /* The force is the integral of the stiffness. A spring that had not hardened would need this depth for it.
   */
  double plain_depth;
} Hardened;

/* Past `onset`, the stiffness is multiplied by 1 + n^2, where n is the excess depth divided by `scale`. It
 * grows no further than `most_passes` can solve. */
INLINE Hardened harden(double depth, double onset, double scale, uint32_t most_passes) {
  double excess = depth - onset;
  double extra = lesser(square(excess / scale), most_passes - 1.0);
  return (Hardened){1 + extra, extra, depth + extra * (excess - 2.0 / 3 * scale * sqrt(extra))};
}

/* Returns the factor that turns a change of impulse into a change of force. What a very short substep adds to
 * an impulse is a jolt, not a force that will go on. */
INLINE double lasting_rate(double substep) { return lesser(1 / substep, 2 * SUBSTEP_RATE); }
