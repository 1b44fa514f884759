/* Checks of the core's own invariants. Debug builds define CAROM_VALIDATE, and abort if one fails. */
#pragma once

#ifdef CAROM_VALIDATE
#include <assert.h>
#define VALIDATE(condition) assert(condition)
#else
#define VALIDATE(condition) ((void)0)
#endif
