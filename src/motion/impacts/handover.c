#include "motion/impacts/handover.h"

#include "motion/contacts/lifetime.h"
#include "motion/forces.h"
#include "motion/walls/frames.h"

static bool involves_solver(const Bodies *bodies, const Impact *impact) {
  return bodies->flags[impact->row] & IN_SOLVER ||
         (impact->other != EDGE && bodies->flags[impact->other] & IN_SOLVER);
}

static double rest_time_of(const Impact *impact) {
  return is_lossy(impact->material) ? REST_TIME : ELASTIC_REST_TIME;
}

static Vec pull_of(const Slice *slice, const Impact *impact) {
  return pull_in_frame(slice, impact->row, impact->other, impact->time);
}

/* px/s^2: how hard the ball is drawn back to what it has hit. Two balls that fall alike are not drawn at all.
 */
static double pull_along_normal(const Slice *slice, const Impact *impact) {
  const Bodies *bodies = &slice->bodies;
  double own = -dot(pull_of(slice, impact), impact->normal);
  if (is_wall(bodies, impact->other)) return own;
  if (involves_solver(bodies, impact)) return fabs(own);
  return own + dot(pull_on(slice, impact->other), impact->normal);
}

double time_on_course(const Slice *slice, uint32_t row, double time) {
  if (slice->bodies.flags[row] & UNDERWAY) return time - slice->row_times[row];
  return time + (slice->number - slice->bodies.history[row].hit_slice) * slice->duration;
}

bool is_too_slow_to_bounce(const Slice *slice, const Impact *impact) {
  const Bodies *bodies = &slice->bodies;
  if (!is_wall(bodies, impact->other) && !involves_solver(bodies, impact)) return false;
  /* A bounce within a substep can gain a substep's pull, which would make up for damping for ever. */
  bool settles =
      impact->material.restitution < 1 || (involves_solver(bodies, impact) && is_damped(slice, impact->row));
  if (settles) return impact->closing < length(pull_of(slice, impact)) * REST_TIME;
  double pull = pull_along_normal(slice, impact);
  bool has_collapsed = bodies->history[impact->row].collapse >= 1;
  return impact->closing < pull * (has_collapsed ? REST_TIME : rest_time_of(impact));
}

/* Inelastic balls in a cluster can meet infinitely often in a finite time, and elastic ones that are pressed
 * together rattle almost as fast. The sign of both is a run of impacts between which a ball hardly moves. */
void track_collapse(Slice *slice, const Impact *impact) {
  const Bodies *bodies = &slice->bodies;
  bool is_cooling = is_lossy(impact->material) || involves_solver(bodies, impact) ||
                    damping_of(&slice->rules, bodies, impact->row) > 0;
  double close = (is_cooling ? CLOSE_TRAVEL : ELASTIC_CLOSE_TRAVEL) * bodies->r[impact->row];
  History *history = &bodies->history[impact->row];
  history->hit_slice = slice->number;
  if (!(impact->speed * impact->course_time < close)) {
    history->collapse = 0;
    return;
  }
  bool rattles = impact->speed < length(pull_of(slice, impact)) * REST_TIME;
  double progress =
      greater((1 - impact->material.restitution) / COLLAPSE_HITS, rattles ? 1.0 / RATTLE_HITS : 0);
  /* A heavy ball hardly feels a light one. */
  history->collapse = (float)lesser(history->collapse + progress * lesser(2 * impact->share, 1), 1);
}

bool begins_contact(const Slice *slice, const Impact *impact, double parting) {
  const Bodies *bodies = &slice->bodies;
  if (bodies->history[impact->row].collapse >= 1) return true;
  /* A ball that sets off from rest along a rim is met by the rim before it has any speed to turn. */
  if (impact->speed == 0) return true;
  /* A ball that runs along a hollow rim is pressed to it by its own speed. */
  bool skims = impact->surface == HOLLOW && parting <= 2 * GRAZE * impact->speed;
  if (skims && is_lossy(impact->material)) return true;
  if (parting < HOP_SHARE * rest_time_of(impact) * pull_along_normal(slice, impact)) return true;
  if (impact->material.restitution == 1 || !involves_solver(bodies, impact)) return false;
  return parting < parting_limit(size_of_pair(bodies, impact->row, impact->other), 0);
}
