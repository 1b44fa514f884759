/* A Job is what every part of one call of a layout shares: its rules, its memory and its count of work. */
#pragma once

#include "base/array.h"
#include "base/random.h"
#include "layout/region.h"

typedef struct Job {
  /* These are what the caller asked for, which the result is checked against. */
  Region given_region;
  double given_gap;
  /* These are what the parts work to. They start as the given ones, and a stage may narrow or rescale them.
   * The gap is the least distance between two circles. */
  Region region;
  double gap;
  /* Work is counted in place of time, so that results repeat. A unit is about one test of two circles. */
  double work;
  Random random;
  /* Once this is a failure, the parts return early and their results mean nothing. */
  carom_status status;
  /* These are the blocks that job_array has handed out. */
  ARRAY(void *) blocks;
} Job;

/* Checks the arguments that all layouts take, and starts a job. `within` may be null. The caller checks the
 * coordinates that it reads. There is nothing to finish if this fails. */
carom_status job_start(Job *job, const Circle *circles, uint32_t count, const carom_region *within,
                       double gap);

/* Frees the job's arrays, and returns its status. */
carom_status job_finish(Job *job);

/* Returns `count` items of zeroed memory, which last as long as the job. If memory runs out, it fails the job
 * and returns null. */
void *job_array(Job *job, uint32_t count, size_t item_size);

/* Returns a copy of the circles in a new array of the job's. */
Circle *job_copy(Job *job, const Circle *circles, uint32_t count);

/* Fails the job unless an allocation succeeded. Returns whether it did. */
INLINE bool job_allocated(Job *job, bool succeeded) {
  if (!succeeded) job->status = CAROM_OUT_OF_MEMORY;
  return succeeded;
}
