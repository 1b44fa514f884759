/* Lays out a beeswarm. stack.c stacks the circles at their own x, and if that is too high, fit.c shifts
 * them. */
#include "layout/sort.h"
#include "layout/swarm/fit.h"
#include "layout/verify.h"

static bool is_valid(const Circle *circles, uint32_t count, const carom_swarm_options *options) {
  for (uint32_t i = 0; i < count; i++) {
    if (!in_range(circles[i].x) || 2 * circles[i].r > options->height) return false;
  }
  return options->height >= 0 && (unsigned)options->side <= CAROM_SWARM_BELOW;
}

/* Everything works on the circles in order of x. */
static void arrange(Job *job, Circle *circles, uint32_t count, const carom_swarm_options *options,
                    carom_swarm_result *result) {
  Ranked *order = job_array(job, count, sizeof *order);
  Ranked *spare = job_array(job, count, sizeof *spare);
  Circle *given = job_array(job, count, sizeof *given);
  Circle *swarm = job_array(job, count, sizeof *swarm);
  Stacker stacker = stacker_create(job, circles, count, options->side);
  if (job->status) return;
  for (uint32_t i = 0; i < count; i++) order[i] = (Ranked){circles[i].x, i};
  sort_ranked(order, count, spare);
  for (uint32_t i = 0; i < count; i++) given[i] = swarm[i] = circles[order[i].value];

  stack_circles(&stacker, swarm);
  if (swarm_height(swarm, count, options->side) > options->height)
    fit_to_height(&stacker, given, options->height, swarm);
  stacker_free(&stacker);
  if (!verify_layout(job, swarm, NULL, count)) return;
  *result =
      (carom_swarm_result){swarm_height(swarm, count, options->side), largest_shift(given, swarm, count)};
  for (uint32_t i = 0; i < count; i++) circles[order[i].value] = swarm[i];
}

void carom_swarm_defaults(carom_swarm_options *options) {
  if (options) *options = (carom_swarm_options){.height = NEVER};
}

carom_status carom_swarm(Circle *circles, uint32_t count, const carom_swarm_options *options,
                         carom_swarm_result *result) {
  if (!options || !result) return CAROM_BAD_ARGUMENT;
  Job job;
  carom_status status = job_start(&job, circles, count, NULL, options->gap);
  if (status) return status;
  if (!is_valid(circles, count, options)) return CAROM_BAD_ARGUMENT;
  arrange(&job, circles, count, options, result);
  return job_finish(&job);
}
