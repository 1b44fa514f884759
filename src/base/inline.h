#pragma once

/* INLINE marks the small helpers of inner loops, where a call would cost more than the work. */
#define INLINE static inline __attribute__((always_inline))

/* OUT_OF_LINE marks the rare branches of inner loops. Inlined, they would take registers from the usual
 * path. */
#define OUT_OF_LINE static __attribute__((noinline))

/* NOT_INLINED marks a public function that has so many callers that copies of it would swell the download, or
 * a large one that many scenes never call, and so need not wait for the browser to compile. */
#define NOT_INLINED __attribute__((noinline))

/* Wasm has no instruction to prefetch, so this reads a byte. Store a sum of the results somewhere, or the
 * browser's compiler will drop the reads. */
INLINE unsigned peek(const void *address) { return *(const unsigned char *)address; }
