#pragma once

/* For the small helpers of inner loops, where a call would cost more than the work. */
#define INLINE static inline __attribute__((always_inline))

/* For the rare branches of inner loops, which would crowd the usual path out of the registers. */
#define OUT_OF_LINE static __attribute__((noinline))
