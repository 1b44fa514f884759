#pragma once

/* For the small helpers of inner loops, where a call would cost more than the work. */
#define INLINE static inline __attribute__((always_inline))
