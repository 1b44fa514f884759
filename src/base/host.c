#include "base/host.h"

#ifdef __EMSCRIPTEN__

#include <malloc.h>
#include <stdbool.h>
#include <string.h>

/* Runs the constructors, the allocator's among them. A WASI host calls it first; others need not. */
void _initialize(void);

static volatile bool initialized;

__attribute__((constructor)) static void note_initialized(void) { initialized = true; }

/* The allocator's own realloc is a third of its code, and could seldom grow a block in place anyway, since
 * columns grow in turn. */
void *reallocate(void *block, size_t bytes) {
  if (!initialized) _initialize();
  size_t held = block ? malloc_usable_size(block) : 0;
  if (bytes <= held) return block;
  void *moved = malloc(bytes);
  if (!moved || !block) return moved;
  memcpy(moved, block, held);
  free(block);
  return moved;
}

/* Left undefined, this would be the module's only import. */
void emscripten_notify_memory_growth(size_t memory_index) { (void)memory_index; }

#endif
