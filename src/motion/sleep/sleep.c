#include "motion/sleep/sleep.h"

#include "motion/contacts/islands.h"
#include "motion/walls/kinematics.h"

/* Radii a second. */
static double speed_of(const Bodies *bodies, uint32_t row) {
  return surface_speed(bodies, row) / bodies->r[row];
}

/* Runs a ball's quiet time while it is slower than the limit, and gives whether that has run long enough. */
static bool has_been_quiet(Slice *slice, uint32_t row, double limit) {
  Bodies *bodies = &slice->bodies;
  History *history = &bodies->history[row];
  double speed = speed_of(bodies, row);
  if (bodies->flags[row] & PLACED || !(speed < limit)) {
    clear_flags(bodies, row, QUIET);
    return false;
  }
  if (!(bodies->flags[row] & QUIET)) history->quiet_time = history->quiet_speed = 0;
  bodies->flags[row] |= QUIET;
  history->quiet_speed = (float)greater(history->quiet_speed, speed);
  history->quiet_time += (float)slice->duration;
  return history->quiet_time >= QUIET_TIME;
}

static void fall_asleep(Bodies *bodies, uint32_t row) {
  change_state(bodies, row, ASLEEP);
  clear_flags(bodies, row, QUIET);
  set_velocity(bodies, row, (Vec){0, 0});
  bodies->spin[row] = 0;
}

/* Slow is not enough: a ball that is starting to topple is slow, and so is one that will slide for ever. */
static bool is_coming_to_rest(const Island *island) {
  return !island->restless && island->speed <= greater(QUIET_DECAY * island->earlier_speed, STILL_SPEED);
}

/* A ball that hangs free on its joints is slow at each end of a swing, and no contact is there to hold it. */
static double quiet_speed_of(const SolverBody *body) {
  return body->pair_count || body->on_wall ? QUIET_SPEED : SWINGING_QUIET_SPEED;
}

static void put_islands_to_sleep(Islands *islands, Solver *solver) {
  Slice *slice = solver->slice;
  Bodies *bodies = &slice->bodies;
  uint32_t count = solver->bodies.count;
  if (!allocated(slice, ARRAY_RESERVE(*islands, count))) return;
  bool any_ready = false;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t row = solver->bodies.items[i].row;
    double limit = bodies->flags[row] & JOINTED ? quiet_speed_of(&solver->bodies.items[i]) : QUIET_SPEED;
    bool ready = has_been_quiet(slice, row, limit);
    islands->items[i] =
        (Island){!ready, ready ? (float)speed_of(bodies, row) : 0, bodies->history[row].quiet_speed};
    any_ready |= ready;
  }
  const uint32_t *roots = any_ready ? find_islands(solver) : NULL;
  if (!roots) return;

  for (uint32_t i = 0; i < count; i++) {
    Island *root = &islands->items[roots[i]];
    root->restless |= islands->items[i].restless;
    root->speed = (float)greater(root->speed, islands->items[i].speed);
    root->earlier_speed = (float)greater(root->earlier_speed, islands->items[i].earlier_speed);
  }
  for (uint32_t i = 0; i < count; i++) {
    if (is_coming_to_rest(&islands->items[roots[i]])) fall_asleep(bodies, solver->bodies.items[i].row);
  }
}

/* With no contact, only damping can bring a ball to rest, and only if nothing pulls it. */
static bool has_stopped_flying(Slice *slice, uint32_t row) {
  const Bodies *bodies = &slice->bodies;
  if (!is_zero(gravity_on(&slice->rules, bodies, row))) return false;
  if (speed_of(bodies, row) == 0) return !(bodies->flags[row] & PLACED);
  return has_been_quiet(slice, row, QUIET_GLIDE * lesser(damping_of(&slice->rules, bodies, row), 1));
}

bool put_to_sleep(Islands *islands, Solver *solver, const Rows *candidates) {
  Slice *slice = solver->slice;
  Bodies *bodies = &slice->bodies;
  put_islands_to_sleep(islands, solver);
  for (uint32_t i = 0; i < candidates->count; i++) {
    uint32_t row = candidates->items[i];
    if (state_of(bodies, row) == FLYING && has_stopped_flying(slice, row)) fall_asleep(bodies, row);
  }
  for (uint32_t row = 0; row < bodies->circles; row++) {
    if (!(bodies->flags[row] & (KINEMATIC | ASLEEP))) return false;
  }
  return true;
}
