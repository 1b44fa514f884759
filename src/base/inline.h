#pragma once

/* INLINE marks the small helpers of inner loops, where a call would cost more than the work. */
#define INLINE static inline __attribute__((always_inline))

/* OUT_OF_LINE marks the rare branches of inner loops. Inlined, they would take registers from the usual
 * path. */
#define OUT_OF_LINE static __attribute__((noinline))

/* NOT_INLINED marks a public function that has so many callers that copies of it would swell the download. */
#define NOT_INLINED __attribute__((noinline))
