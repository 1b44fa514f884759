/* A step is one slice, or several if it is long. In a slice:
 *
 *   1. Fixtures get their courses, forces act, and balls that were put somewhere are freed from walls.
 *   2. Near pairs are sorted into lasting contacts and possible impacts.
 *   3. The solver sets a course for each ball that a lasting contact pushes.
 *   4. All balls follow their courses, and impacts are solved at their exact times, in order.
 *   5. Overlaps are corrected, and what has come to rest falls asleep.
 */
#include "motion/step.h"

#include <string.h>

#include "motion/contacts.h"
#include "motion/fixtures.h"
#include "motion/flight.h"
#include "motion/forces.h"
#include "motion/impacts.h"
#include "motion/overlaps.h"
#include "motion/pairs.h"
#include "motion/placement.h"
#include "motion/sensors.h"
#include "motion/sleep.h"
#include "motion/solver.h"

/* Once the columns outgrow the fastest cache, rows are put in the order of their cells now and then. */
enum { SORT_FROM_COUNT = 1024, SORT_INTERVAL = 64 };

/* s. Anything shorter would overflow the rates that are worked out from it. */
#define SHORTEST_STEP 1e-100

static void survey_flags(Motion *motion) {
  uint32_t *flags = motion->bodies.flags;
  for (uint32_t row = 0; motion->rearranged && row < motion->bodies.circles; row++) {
    disturb(motion, row);
    if (!(flags[row] & FIXED)) flags[row] |= PLACED;
  }
  motion->rearranged = false;

  uint32_t any = 0;
  for (uint32_t row = 0, count = motion->bodies.count; row < count; row++) any |= flags[row];
  motion->any_flags = any;
}

/* Takes the memory whose size is known beforehand. False if there is none. */
static bool begin_slice(Motion *motion, double drag_share) {
  const Bodies *bodies = &motion->bodies;
  motion->slice++;
  motion->work = 0;
  motion->work_limit = WORK_LIMIT + WORK_LIMIT_PER_BODY * (double)bodies->count;
  motion->forecasts.count = motion->agenda.count = 0;
  survey_flags(motion);
  if (!grid_resize(&motion->balls, bodies->circles) || !ARRAY_RESERVE(motion->flights, bodies->count + 1) ||
      !ARRAY_RESERVE(motion->watched, bodies->circles + 1) || !reset_contacts(motion)) {
    return false;
  }
  memset(motion->flights.items, 0, bodies->count * sizeof(Flight));

  if (motion->drags.count) {
    if (!index_fixtures(motion, 0)) return false;
    steer_dragged(motion, drag_share);
    motion->work = 0;
  }
  return index_fixtures(motion, motion->duration);
}

static void free_placed_balls(Motion *motion) {
  uint32_t *flags = motion->bodies.flags;
  for (uint32_t row = 0; motion->any_flags & PLACED && row < motion->bodies.circles; row++) {
    if (!(flags[row] & PLACED) || exhausted(motion)) continue;
    flags[row] &= ~(uint32_t)PLACED;
    free_from_walls(motion, row, 0);
  }
}

/* A ball that is not in `watched` is clear of every wall, unless a contact has just made it a member. */
static void find_wall_contacts(Motion *motion) {
  bool falling = !is_zero(gravity_of(motion));
  for (uint32_t i = 0; i < motion->watched.count && !exhausted(motion); i++) {
    uint32_t row = motion->watched.items[i];
    if (falling || motion->bodies.flags[row] & (PRESSED | JAMMED)) try_wall_contacts(motion, row);
  }
}

static void sort_rows(Motion *motion) {
  Grid *grid = &motion->balls;
  grid_build(grid);
  uint32_t *order = motion->watched.items;
  uint32_t end = grid->count;
  for (uint32_t row = 0; row < grid->count; row++) {
    order[motion->bodies.flags[row] & FIXED ? --end : grid->places[row]] = row;
  }
  bodies_reorder(&motion->bodies, order, grid->bounds);
}

static bool fixtures_are_still(const Motion *motion) {
  for (uint32_t i = 0; i < motion->fixture_rows.count; i++) {
    if (!is_zero(velocity_of(&motion->bodies, motion->fixture_rows.items[i]))) return false;
  }
  return true;
}

/* Each stage that can run long starts its own count of work. Gives whether to go on to the next. */
static bool run_slice(Motion *motion) {
  apply_forces(motion);
  wake_islands(motion);
  free_placed_balls(motion);

  pair_balls(motion);
  motion->work = 0;
  find_wall_contacts(motion);
  solve_contacts(motion);

  motion->work = 0;
  run_impacts(motion);
  bool stopped = exhausted(motion);
  motion->work = 0;
  land_all(motion);
  report_departures(motion);

  motion->work = 0;
  correct_overlaps(motion);
  motion->stats.resting = lull_islands(motion) && !motion->alarmed && fixtures_are_still(motion);
  tidy_contacts(motion);
  if (motion->bodies.circles >= SORT_FROM_COUNT && motion->slice % SORT_INTERVAL == 1) sort_rows(motion);
  return !stopped && !motion->stats.resting && !motion->out_of_memory;
}

static void run_slices(Motion *motion, double dt) {
  int slices = (int)lesser(ceil(dt / LONGEST_SLICE), MAX_SLICES);
  motion->duration = dt / slices;
  for (int i = 0; i < slices && !motion->stats.resting; i++) {
    motion->start = i * motion->duration;
    if (!allocated(motion, begin_slice(motion, 1.0 / (slices - i))) || !run_slice(motion)) break;
  }
}

carom_status motion_step(Motion *motion, double dt) {
  motion->events.count = 0;
  motion->stats.hits = 0;
  motion->stats.exact = true;
  motion->out_of_memory = false;
  if (dt >= SHORTEST_STEP) run_slices(motion, dt);
  /* A repulsion lasts for one step, however short. */
  motion->repulsions.count = 0;
  if (!motion->out_of_memory) return CAROM_OK;
  motion->stats.exact = motion->stats.resting = false;
  return CAROM_OUT_OF_MEMORY;
}

void motion_free(Motion *motion) {
  bodies_free(&motion->bodies);
  grid_free(&motion->balls);
  grid_free(&motion->fixtures);
  pair_map_free(&motion->forces);
  pair_map_free(&motion->sensed);
  free(motion->drags.items);
  free(motion->repulsions.items);
  free(motion->events.items);
  free(motion->fixture_rows.items);
  free(motion->flights.items);
  free(motion->watched.items);
  free(motion->forecasts.items);
  free(motion->agenda.items);
  free(motion->members.items);
  free(motion->wall_contacts.items);
  free(motion->contacts.items);
  free(motion->suspects.items);
  free(motion->separated.items);
  free(motion->crossings.items);
}
