/* A step is one slice, or several if it is long. In a slice:
 *
 *   1. Walls get their courses, and balls that were put somewhere are freed from them. New joints are fitted.
 *   2. The joints, and the contacts that go on from the last slice, return to the solver, and forces act.
 *   3. Near pairs are found, and their times of impact go into the queue.
 *   4. Impacts and the solver's substeps run in the order of their times.
 *   5. Every body is brought to the end, overlaps are corrected, and what has come to rest falls asleep.
 */
#include "motion/contacts/resume.h"
#include "motion/contacts/stagger.h"
#include "motion/flight.h"
#include "motion/forces.h"
#include "motion/impacts/broad_phase.h"
#include "motion/joints/fitting.h"
#include "motion/motion.h"
#include "motion/sleep/wake.h"
#include "motion/timeline.h"
#include "motion/validate.h"
#include "motion/walls/eviction.h"
#include "motion/walls/kinematics.h"

/* Once the columns outgrow the fastest cache, rows are put in the order of their cells now and then. */
enum { SORT_FROM_COUNT = 1024, SORT_INTERVAL = 64 };

Motion motion_create(const carom_world_options *options) {
  return (Motion){.rules = rules_of(options),
                  .random = {options->seed},
                  .contacts = contact_cache_create(),
                  .sensed = sensed_pairs_create(),
                  .report = {.exact = true},
                  .scratch = {.tethers = tethers_create()}};
}

void motion_free(Motion *motion) {
  bodies_free(&motion->bodies);
  free(motion->drags.items);
  free(motion->repulsions.items);
  contact_cache_free(&motion->contacts);
  pair_map_free(&motion->sensed);
  free(motion->report.events.items);
  kinematic_index_free(&motion->scratch.kinematics);
  impacts_free(&motion->scratch.impacts);
  sensors_free(&motion->scratch.sensors);
  solver_free(&motion->scratch.solver);
  tethers_free(&motion->scratch.tethers);
  overlaps_free(&motion->scratch.overlaps);
  free(motion->scratch.islands.items);
  free(motion->scratch.to_wake.items);
  free(motion->scratch.row_times.items);
}

static void disturb_all(Bodies *bodies) {
  for (uint32_t row = 0; row < bodies->circles; row++) {
    if (bodies->flags[row] & KINEMATIC) continue;
    disturb(bodies, row);
    bodies->flags[row] |= PLACED;
  }
}

static uint32_t flags_of_all(const Bodies *bodies) {
  uint32_t any = 0;
  for (uint32_t row = 0, count = bodies->count; row < count; row++) any |= bodies->flags[row];
  return any;
}

/* Takes the memory whose size is known beforehand, and indexes the walls. False if there is no memory. */
static bool begin_slice(Motion *motion, Slice *slice, double drag_share) {
  Scratch *scratch = &motion->scratch;
  if (motion->rearranged) disturb_all(&motion->bodies);
  motion->rearranged = false;
  slice->flags_seen = flags_of_all(&motion->bodies);
  if (motion->changed) restart_progress(&motion->progress, slice);
  motion->changed = false;
  scratch->to_wake.count = 0;
  solver_begin(&scratch->solver, slice, &motion->contacts);
  if (!ARRAY_RESERVE(scratch->row_times, motion->bodies.circles) ||
      !impacts_begin(&scratch->impacts, slice, &scratch->solver, &scratch->sensors) ||
      !sensors_reserve(&scratch->sensors, slice)) {
    return false;
  }
  slice->row_times = scratch->row_times.items;
  if (motion->drags.count && !steer_drags(&motion->drags, &scratch->tethers, slice, drag_share)) return false;
  return index_kinematics(slice, slice->duration);
}

static void free_placed_balls(Slice *slice) {
  for (uint32_t row = 0; slice->flags_seen & PLACED && row < slice->bodies.circles; row++) {
    if (slice->bodies.flags[row] & PLACED && !out_of_work(slice)) free_from_walls(slice, row);
  }
}

/* The impacts are done with their index, their list and their queue, so it works in those. */
static void sort_rows(Motion *motion) {
  Impacts *spent = &motion->scratch.impacts;
  Grid *grid = &spent->balls;
  uint32_t *order = spent->special.items;
  grid_build(grid);
  uint32_t end = grid->count;
  for (uint32_t row = 0; row < grid->count; row++)
    order[grid->bounds[row].r < 0 ? --end : grid->places[row]] = row;
  bodies_reorder(&motion->bodies, order, grid->bounds);
  sort_contacts(&motion->contacts, &motion->bodies, &spent->queue.heap);
}

static void run_slice(Motion *motion, Slice *slice) {
  Scratch *scratch = &motion->scratch;
  Impacts *impacts = &scratch->impacts;
  begin_stage(slice);
  disturb_driven_sleepers(slice);
  fit_joints(slice);
  free_placed_balls(slice);
  Audit audit = audit_before(slice, &motion->contacts);

  turn_pushes_into_forces(slice);
  resume_contacts(&scratch->solver, &scratch->to_wake);
  apply_forces(slice);
  sensors_begin(&scratch->sensors, slice, &motion->sensed);
  predict_first_impacts(impacts);
  validate_solver(&scratch->solver);
  run_timeline(impacts, &scratch->to_wake);
  validate_solver(&scratch->solver);

  begin_stage(slice);
  sensors_finish(&scratch->sensors, slice);
  finish_flights(slice);
  forget_pushes(slice);
  for (uint32_t i = 0; i < impacts->special.count; i++) keep_within_edges(slice, impacts->special.items[i]);
  motion->rearranged = move_kinematics(slice);
  begin_stage(slice);
  solver_finish(&scratch->solver);
  begin_stage(slice);
  correct_overlaps(&scratch->overlaps, &motion->progress, slice, &impacts->balls, &motion->contacts);

  bool all_asleep =
      slice->rules.sleep && put_to_sleep(&scratch->islands, &scratch->solver, &impacts->special);
  synchronise_velocities(&scratch->solver);
  motion->resting =
      all_asleep && kinematics_are_still(slice) && !any_would_be_thrown(&motion->drags, &motion->bodies);
  audit_after(&audit, slice, motion->rearranged);
  if (motion->bodies.circles >= SORT_FROM_COUNT && slice->number % SORT_INTERVAL == 1) sort_rows(motion);
}

static void run_slices(Motion *motion, double dt) {
  Report *report = &motion->report;
  joints_compact(&motion->bodies.joints, &motion->bodies.id_table);
  int count = (int)lesser(ceil(dt / LONGEST_SLICE), MAX_SLICES);
  double duration = dt / count;
  for (int i = 0; i < count && !motion->resting && !report->out_of_memory; i++) {
    Slice slice = {.rules = motion->rules,
                   .bodies = motion->bodies,
                   .kinematics = &motion->scratch.kinematics,
                   .repulsions = &motion->repulsions,
                   .random = &motion->random,
                   .report = report,
                   .number = ++motion->slice_count,
                   .start = i * duration,
                   .duration = duration,
                   .work_limit = WORK_LIMIT + WORK_LIMIT_PER_BODY * (double)motion->bodies.count};
    if (!allocated(&slice, begin_slice(motion, &slice, 1.0 / (count - i)))) return;
    run_slice(motion, &slice);
    if (slice.duration < duration) return;
  }
}

carom_status motion_step(Motion *motion, double dt) {
  Report *report = &motion->report;
  report->events.count = 0;
  report->hits = 0;
  report->exact = true;
  report->out_of_memory = false;
  if (dt >= SHORTEST_STEP) run_slices(motion, dt);
  /* A repulsion lasts for one step, however short. */
  motion->repulsions.count = 0;
  if (!report->out_of_memory) return CAROM_OK;
  report->exact = motion->resting = false;
  /* A jointed ball may have been left out of the solver, so the next slice must look at every ball. */
  motion->contacts.stale = true;
  return CAROM_OUT_OF_MEMORY;
}
