#include "layout/place/homing.h"

#include "base/heap.h"

/* A trade must save this share of the square of a radius, so that rounding cannot make trades go on for
 * ever. */
#define LEAST_SAVING 1e-3

void return_home(Occupancy *occupancy, Circle *circles, const Vec *homes, const bool *placed,
                 uint32_t count) {
  for (uint32_t i = 0; i < count && !occupancy->job->status; i++) {
    if ((placed && !placed[i]) || is_zero(subtract(homes[i], centre(circles[i])))) continue;
    if (!occupancy_admits_move(occupancy, circles[i], homes[i])) continue;
    circles[i] = circle_at(homes[i], circles[i].r);
    occupancy_add(occupancy, circles[i]);
  }
}

/* Returns the equal circle with which a trade would save most, or NONE. */
static uint32_t best_partner(const Circle *circles, const Vec *homes, const bool *placed, uint32_t count,
                             uint32_t one) {
  uint32_t partner = NONE;
  double best_saving = LEAST_SAVING * square(circles[one].r);
  for (uint32_t i = 0; i < count; i++) {
    if (circles[i].r != circles[one].r || !placed[i]) continue;
    double saving =
        -2 * dot(subtract(centre(circles[one]), centre(circles[i])), subtract(homes[one], homes[i]));
    if (saving <= best_saving) continue;
    best_saving = saving;
    partner = i;
  }
  return partner;
}

/* A circle that has moved less than its radius has little to gain. */
static void queue_if_far(Job *job, Heap *farthest, Circle circle, Vec home, uint32_t index) {
  double move = distance(centre(circle), home);
  if (move > circle.r && circle.r > 0) job_allocated(job, heap_push(farthest, -move, index));
}

void trade_places(Job *job, Circle *circles, const Vec *homes, const bool *placed, uint32_t count,
                  double work_limit) {
  Heap farthest = {0};
  for (uint32_t i = 0; i < count; i++) {
    if (placed[i]) queue_if_far(job, &farthest, circles[i], homes[i], i);
  }
  while (farthest.count && job->work < work_limit && !job->status) {
    uint32_t one = heap_pop(&farthest).value;
    uint32_t partner = best_partner(circles, homes, placed, count, one);
    job->work += count / 2.0;
    if (partner == NONE) continue;
    Circle held = circles[one];
    circles[one] = circles[partner];
    circles[partner] = held;
    queue_if_far(job, &farthest, circles[one], homes[one], one);
    queue_if_far(job, &farthest, circles[partner], homes[partner], partner);
  }
  free(farthest.items);
}
