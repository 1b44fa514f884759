#pragma once

#include "layout/job.h"

/* Checks a finished layout, in the very numbers that the caller will get: no two circles overlap, and none
 * crosses the boundary. If that is not so, it fails the job with CAROM_NO_ROOM. If `placed` is not null, only
 * the circles that it marks count. Returns whether the job has succeeded. */
bool verify_layout(Job *job, const Circle *circles, const bool *placed, uint32_t count);
