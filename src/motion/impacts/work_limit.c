#include "motion/impacts/work_limit.h"

void hold(Impacts *impacts, uint32_t row, double time) {
  interrupt_flight(impacts, row, time);
  change_state(&impacts->slice->bodies, row, HELD);
  report_inexact(impacts->slice);
}

void cut_short(Impacts *impacts, uint32_t row, double time) {
  BallState state = state_of(&impacts->slice->bodies, row);
  if (state == FLYING) hold(impacts, row, time);
  if (state & IN_SOLVER) solver_jam_for_slice(impacts->solver, row);
  report_inexact(impacts->slice);
}
