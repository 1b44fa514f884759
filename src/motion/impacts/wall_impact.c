#include "motion/impacts/wall_impact.h"

#include "motion/contacts/begin.h"
#include "motion/impacts/handover.h"
#include "motion/impacts/jointed_impact.h"
#include "motion/impacts/work_limit.h"
#include "motion/walls/frames.h"

static Surface surface_of(const Bodies *bodies, uint32_t row, uint32_t wall, double time) {
  if (wall >= bodies->circles) return FLAT;
  Shape shape = shape_of(bodies, wall, time);
  return shape.hollow && shape_holds(&shape, position_of(bodies, row)) ? HOLLOW : ROUND;
}

/* The same speed, turned just off the rim if it ran along it. */
static Vec off_the_rim(Vec velocity, Vec normal) {
  double speed = length(velocity);
  if (dot(velocity, normal) >= GRAZE * speed) return velocity;
  double along = cross(normal, velocity) < 0 ? -speed : speed;
  return add_scaled(scale(normal, GRAZE * speed), perpendicular(normal), along * sqrt(1 - GRAZE * GRAZE));
}

/* Between a wall that closes in and anything that does not give way, a ball gains speed without limit. So
 * does the rate of its impacts if it was put where it does not fit. */
static bool is_crushed(Impacts *impacts, const Impact *impact) {
  const Slice *slice = impacts->slice;
  Tracker *tracker = &impacts->trackers.items[impact->row];
  bool comes_back = tracker->last_wall != impact->other + 1;
  bool closes_in = dot(impact->carried, impact->normal) > 0;
  tracker->last_wall = impact->other + 1;
  if (!(closes_in && comes_back) && !(slice->bodies.flags[impact->row] & PLACED)) return false;
  if (tracker->crushes < CRUSH_HITS) tracker->crushes++;
  return tracker->crushes >= CRUSH_HITS;
}

static void lean(Solver *solver, const Impact *impact) {
  begin_wall_contact(solver, impact->row, impact->other, impact->normal, impact->surface, impact->time);
}

/* A ball that can go no way of its own moves with the wall, so it cannot pass through that. */
static void ride(Impacts *impacts, const Impact *impact) {
  Slice *slice = impacts->slice;
  lean(impacts->solver, impact);
  if (!(slice->bodies.flags[impact->row] & IN_SOLVER)) return;
  solver_jam(impacts->solver, impact->row, rank_of_wall(slice, impact->other));
  Bodies *bodies = &slice->bodies;
  double leg = impacts->solver->next_time - impact->time;
  set_velocity(bodies, impact->row,
               frame_velocity(bodies, impact->other, position_of(bodies, impact->row), impact->time, leg));
}

static void bounce_off_wall(Slice *slice, const Impact *impact, double restitution, bool scatters) {
  Bodies *bodies = &slice->bodies;
  uint32_t row = impact->row;
  Vec velocity = subtract(velocity_of(bodies, row), impact->carried);
  double rebound = (1 + restitution) * impact->closing;
  if (impact->closing > 0) {
    velocity = scatters ? scattered(slice->random, impact->normal, restitution * impact->speed)
                        : add_scaled(velocity, impact->normal, rebound);
  }
  if (impact->surface == HOLLOW) velocity = off_the_rim(velocity, impact->normal);
  set_velocity(bodies, row, add(velocity, impact->carried));
  if (impact->closing > 0 && impact->material.friction > 0 && !scatters)
    apply_friction(slice, impact, restitution, slip_of(slice, impact));
}

NOT_INLINED void collide_with_wall(Impacts *impacts, uint32_t row, uint32_t wall, Vec normal, double time) {
  Slice *slice = impacts->slice;
  Bodies *bodies = &slice->bodies;
  double course_time = time_on_course(slice, row, time);
  interrupt_flight(impacts, row, time);
  Vec carried = frame_velocity(bodies, wall, position_of(bodies, row), time, 0);
  Vec velocity = subtract(velocity_of(bodies, row), carried);
  Material material = material_between(&slice->rules, bodies, row, wall);
  Impact impact = {.row = row,
                   .other = wall,
                   .normal = normal,
                   .time = time,
                   .carried = carried,
                   .course_time = course_time,
                   .closing = -dot(velocity, normal),
                   .speed = length(velocity),
                   .share = 1,
                   .material = material,
                   .surface = surface_of(bodies, row, wall, time)};
  if (bodies->flags[row] & (JAMMED | HELD)) {
    ride(impacts, &impact);
    return;
  }

  bool crushed = is_crushed(impacts, &impact);
  if (crushed && material.restitution == 1) report_inexact(slice);
  bool bounces = !crushed && !is_too_slow_to_bounce(slice, &impact);
  double restitution = bounces ? material.restitution : 0;
  bool is_hit = bounces && impact.closing > 0;
  bool scatters = bounces && slice->rules.collisions == CAROM_COLLISIONS_SCATTER && impact.surface == ROUND &&
                  is_solid_circle(bodies, wall);
  if (!(bodies->flags[row] & JOINTED && is_hit && !scatters && bounce_through_joints(impacts, &impact))) {
    double impulse = (1 + restitution) * impact.closing * mass_of(bodies, row);
    if (is_hit) report_hit(slice, row, wall, scale(normal, -1), impulse, time);
    bounce_off_wall(slice, &impact, restitution, scatters);
  }

  double parting = dot(subtract(velocity_of(bodies, row), carried), normal);
  track_collapse(slice, &impact);
  if (crushed || begins_contact(slice, &impact, parting)) lean(impacts->solver, &impact);
  solver_note_impact(impacts->solver, row, restitution < 1 || impact.closing <= 0);
  limit_work(impacts, row, time);
}
