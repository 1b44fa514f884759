#pragma once

/* Files that are built for speed inline these always, and files that are built for size share one copy. */
#ifdef __OPTIMIZE_SIZE__
#define INLINE static inline
#else
#define INLINE static inline __attribute__((always_inline))
#endif
