#include "layout/verify.h"

#include "layout/place/occupancy.h"

bool verify_layout(Job *job, const Circle *circles, const bool *placed, uint32_t count) {
  job->region = job->given_region;
  job->gap = job->given_gap;
  Occupancy occupancy = {.job = job};
  for (uint32_t i = 0; i < count && !job->status; i++) {
    if ((!placed || placed[i]) && !occupancy_try_add(&occupancy, circles[i])) job->status = CAROM_NO_ROOM;
  }
  occupancy_free(&occupancy);
  return !job->status;
}
