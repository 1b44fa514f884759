#include "motion/impacts.h"

#include "motion/bounce.h"
#include "motion/flight.h"
#include "motion/forecast.h"

static void plan_first_legs(Motion *motion) {
  uint32_t *flags = motion->bodies.flags;
  for (uint32_t i = 0; i < motion->members.count; i++) {
    uint32_t row = motion->members.items[i].row;
    if (row == NONE) continue;
    motion->flights.items[row].changed = motion->forecasts.count;
    motion->flights.items[row].planned = NONE;
  }
  for (uint32_t i = 0; i < motion->members.count && !exhausted(motion); i++) {
    if (motion->members.items[i].row != NONE) plan(motion, motion->members.items[i].row, 0, NONE);
  }
  for (uint32_t i = 0; i < motion->watched.count && !exhausted(motion); i++) {
    uint32_t row = motion->watched.items[i];
    if (!(flags[row] & PRESSED)) {
      forecast_walls(motion, row);
    } else if (!motion->flights.items[row].member) {
      plan(motion, row, 0, NONE);
    }
  }

  /* From here on these flags are for the next slice. */
  if (!(motion->any_flags & (PRESSED | JAMMED | WOKEN)) && motion->members.count == 1) return;
  for (uint32_t row = 0; row < motion->bodies.circles; row++) {
    flags[row] &= ~(uint32_t)(JAMMED | WOKEN | (flags[row] & LEANING ? 0 : PRESSED));
  }
}

static void carry_out(Motion *motion, uint32_t number, double time) {
  Forecast forecast = motion->forecasts.items[number];
  const Flight *flights = motion->flights.items;
  const uint32_t *flags = motion->bodies.flags;
  if (number < flights[forecast.row].planned) return;

  uint32_t left = NONE;
  if (forecast.other == EDGE) {
    meet_edge(motion, forecast.row, forecast.normal, time);
  } else if (forecast.other == HORIZON || number < flights[forecast.other].changed) {
    /* Nothing is met after all: the ball only has to look ahead again. */
  } else if (flags[forecast.other] & FIXED) {
    meet_wall(motion, forecast.row, forecast.other, forecast.normal, time);
  } else {
    meet_ball(motion, forecast.row, forecast.other, time);
    /* Balls that part, and fall alike, go on parting. */
    bool alike = !((flags[forecast.row] | flags[forecast.other]) & (OWN_FORCES | LEANING | HELD));
    if (alike) left = forecast.other;
    plan(motion, forecast.other, time, alike ? forecast.row : NONE);
  }
  plan(motion, forecast.row, time, left);
}

void run_impacts(Motion *motion) {
  plan_first_legs(motion);
  double time = 0;
  while (!exhausted(motion) && !motion->out_of_memory) {
    if (!motion->agenda.count) return;
    Ranked next = heap_pop(&motion->agenda);
    time = next.key;
    carry_out(motion, next.value, time);
  }

  /* Up to this time every meeting is dealt with, so it is safe for all to stop here. */
  motion->stats.exact = false;
  for (uint32_t row = 0; row < motion->bodies.circles; row++) {
    if (motion->bodies.flags[row] & (FIXED | ASLEEP)) continue;
    land(motion, row, time);
    hold(motion, row);
  }
}
