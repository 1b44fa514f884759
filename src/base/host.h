/* What lets any host instantiate carom.wasm with no imports, and call it at once. */
#pragma once

#ifdef __EMSCRIPTEN__
/* To be called before each allocation. */
void prepare_heap(void);
#else
static inline void prepare_heap(void) {}
#endif
