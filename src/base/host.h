/* What lets any host instantiate carom.wasm with no imports, and call it at once. */
#pragma once

#include <stdlib.h>

/* As realloc. Every allocation goes through it. */
#ifdef __EMSCRIPTEN__
void *reallocate(void *block, size_t bytes);
#else
#define reallocate realloc
#endif
