#include "base/host.h"

#include <stdbool.h>
#include <stddef.h>

#ifdef __EMSCRIPTEN__

/* Runs the constructors, the allocator's among them. A WASI host calls it first; others need not. */
void _initialize(void);

static volatile bool initialized;

__attribute__((constructor)) static void note_initialized(void) { initialized = true; }

void prepare_heap(void) {
  if (!initialized) _initialize();
}

/* Left undefined, this would be the module's only import. */
void emscripten_notify_memory_growth(size_t memory_index) { (void)memory_index; }

#endif
