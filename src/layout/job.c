#include "layout/job.h"

#include <string.h>

static bool is_length(double value) {
  return value == 0 || between(value, CAROM_MIN_LAYOUT_LENGTH, CAROM_MAX_MAGNITUDE);
}

carom_status job_start(Job *job, const Circle *circles, uint32_t count, const carom_region *within,
                       double gap) {
  if (count > CAROM_MAX_LAYOUT_CIRCLES) return CAROM_OVER_LIMIT;
  if ((count && !circles) || !is_length(gap)) return CAROM_BAD_ARGUMENT;
  for (uint32_t i = 0; i < count; i++) {
    if (!is_length(circles[i].r)) return CAROM_BAD_ARGUMENT;
  }
  Region region = WHOLE_PLANE;
  carom_status status = within ? region_read(within, &region) : CAROM_OK;
  *job = (Job){.given_region = region, .given_gap = gap, .region = region, .gap = gap, .random = {1}};
  return status;
}

carom_status job_finish(Job *job) {
  for (uint32_t i = 0; i < job->blocks.count; i++) free(job->blocks.items[i]);
  free(job->blocks.items);
  return job->status;
}

void *job_array(Job *job, uint32_t count, size_t item_size) {
  void *block = NULL;
  if (!job_allocated(job, ARRAY_RESERVE(job->blocks, job->blocks.count + 1) &&
                              block_resize(&block, count ? count : 1, item_size))) {
    return NULL;
  }
  job->blocks.items[job->blocks.count++] = block;
  return memset(block, 0, count * item_size);
}

Circle *job_copy(Job *job, const Circle *circles, uint32_t count) {
  Circle *copy = job_array(job, count, sizeof *copy);
  for (uint32_t i = 0; copy && i < count; i++) copy[i] = circles[i];
  return copy;
}
