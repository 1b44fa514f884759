/* What lets any host instantiate carom.wasm with no imports. */
#include <stddef.h>

#ifdef __EMSCRIPTEN__
/* Emscripten calls this when memory grows. Left undefined, it would be the module's only import. */
void emscripten_notify_memory_growth(size_t memory_index) { (void)memory_index; }
#endif
