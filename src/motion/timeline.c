#include "motion/timeline.h"

#include "motion/contacts/substep.h"
#include "motion/impacts/ball_impact.h"
#include "motion/impacts/edge_impact.h"
#include "motion/impacts/predict.h"
#include "motion/impacts/predict_substep.h"
#include "motion/impacts/prefetch.h"
#include "motion/impacts/wall_impact.h"
#include "motion/impacts/work_limit.h"
#include "motion/sleep/wake.h"

static void wake(Impacts *impacts, uint32_t row, double time) {
  Solver *solver = impacts->solver;
  if (state_of(&impacts->slice->bodies, row) != ASLEEP) return;
  uint32_t first = solver->bodies.count;
  interrupt_flight(impacts, row, time);
  wake_island(solver, impacts->balls_meet ? &impacts->balls : NULL, row, time);
  /* With no contacts it is in flight, and gravity may act on it. */
  if (first == solver->bodies.count) search_ahead(impacts, row, time, NONE);
  for (uint32_t i = first; i < solver->bodies.count; i++) {
    interrupt_flight(impacts, solver->bodies.items[i].row, time);
    search_ahead(impacts, solver->bodies.items[i].row, time, NONE);
  }
}

static void meet_ball(Impacts *impacts, uint32_t row, uint32_t other, double time) {
  const uint32_t *flags = impacts->slice->bodies.flags;
  if ((flags[row] | flags[other]) & ASLEEP) {
    wake(impacts, row, time);
    wake(impacts, other, time);
  }
  collide_balls(impacts, row, other, time);
  /* Balls that part, and fall alike, go on parting. */
  bool alike = !((flags[row] | flags[other]) & (OWN_FORCES | ANY_STATE));
  search_ahead(impacts, other, time, alike ? row : NONE);
  search_ahead(impacts, row, time, alike ? other : NONE);
}

static void carry_out(Impacts *impacts, uint32_t number, double time) {
  Prediction prediction = impacts->queue.predictions.items[number];
  const Tracker *trackers = impacts->trackers.items;
  uint32_t row = prediction.row;
  if (number < trackers[row].searched) return;

  if (prediction.other == EDGE) {
    reach_edge(impacts, row, prediction.normal, time);
  } else if (prediction.other == HORIZON || number < trackers[prediction.other].deflected) {
    /* Nothing is met after all, so the ball only has to look ahead again. */
    limit_work(impacts, row, time);
  } else if (impacts->slice->bodies.flags[prediction.other] & KINEMATIC) {
    wake(impacts, row, time);
    collide_with_wall(impacts, row, prediction.other, prediction.normal, time);
  } else {
    meet_ball(impacts, row, prediction.other, time);
    return;
  }
  search_ahead(impacts, row, time, NONE);
}

void run_timeline(Impacts *impacts, const Rows *to_wake) {
  Slice *slice = impacts->slice;
  Solver *solver = impacts->solver;
  for (uint32_t i = 0; i < to_wake->count; i++) wake(impacts, to_wake->items[i], 0);

  double time = 0;
  while (!out_of_work(slice) && !slice->report->out_of_memory) {
    double substep_time = solver_has_substep(solver) ? solver->next_time : NEVER;
    if (queue_open_next_day(&impacts->queue)) prefetch_events(impacts);
    double impact_time = queue_next_time(&impacts->queue);
    time = lesser(impact_time, substep_time);
    if (time == NEVER) return;
    if (impact_time <= substep_time) {
      carry_out(impacts, queue_pop(&impacts->queue), time);
      while (impacts->jolted.count)
        search_ahead(impacts, impacts->jolted.items[--impacts->jolted.count], time, NONE);
    } else {
      solver_substep(solver);
      predict_substep(impacts, time);
    }
  }
  slice->duration = time;
  report_inexact(slice);
}
