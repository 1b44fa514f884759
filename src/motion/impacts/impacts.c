#include "motion/impacts/impacts.h"

#include <string.h>

#include "motion/flight.h"

bool impacts_begin(Impacts *impacts, Slice *slice, Solver *solver, Sensors *sensors) {
  uint32_t count = slice->bodies.count;
  impacts->slice = slice;
  impacts->solver = solver;
  impacts->sensors = sensors;
  impacts->near_pairs.count = 0;
  if (!grid_resize(&impacts->balls, slice->bodies.circles) || !ARRAY_RESERVE(impacts->trackers, count + 1) ||
      !ARRAY_RESERVE(impacts->special, slice->bodies.circles + 1) ||
      !queue_begin(&impacts->queue, slice->bodies.circles, slice->duration)) {
    return false;
  }
  memset(impacts->trackers.items, 0, count * sizeof(Tracker));
  return true;
}

void impacts_free(Impacts *impacts) {
  grid_free(&impacts->balls);
  free(impacts->special.items);
  free(impacts->trackers.items);
  free(impacts->solver_bounds.items);
  free(impacts->near_pairs.items);
  free(impacts->jolted.items);
  queue_free(&impacts->queue);
}

void interrupt_flight(Impacts *impacts, uint32_t row, double time) {
  Slice *slice = impacts->slice;
  if (slice->flags_seen & SENSOR) sensors_follow(impacts->sensors, slice, row, time);
  fly_to(slice, row, time);
  impacts->trackers.items[row].deflected = impacts->queue.predictions.count;
}
