/* VALIDATE checks one of the core's own invariants. Debug builds define CAROM_VALIDATE, and abort if a check
 * fails. Other builds leave the checks out. */
#pragma once

#ifdef CAROM_VALIDATE
#include <assert.h>
#define VALIDATE(condition) assert(condition)
#else
#define VALIDATE(condition) ((void)0)
#endif
