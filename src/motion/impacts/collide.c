/* With n the normal, g the relative velocity at the point of contact and m the reduced mass, the impulse is
 * Jn = -(1 + e) m gn along the normal, and Jt = -sign(gt) min(friction Jn, m |gt| / 3) across it. The 3 is
 * because a disk's rim yields three times as easily as its centre. */
#include "motion/impacts/collide.h"

#include "motion/flight.h"
#include "motion/impacts/handover.h"
#include "motion/walls/kinematics.h"

void report_hit(Slice *slice, uint32_t row, uint32_t other, Vec normal, double impulse, double time) {
  const Bodies *bodies = &slice->bodies;
  Vec point = add_scaled(position_of(bodies, row), normal, bodies->r[row]);
  /* Adding 0 turns -0 into 0. */
  carom_event hit = {.time = slice->start + time,
                     .x = point.x,
                     .y = point.y,
                     .nx = normal.x + 0,
                     .ny = normal.y + 0,
                     .impulse = impulse,
                     .a = bodies->ids[row],
                     .b = other == EDGE ? 0 : bodies->ids[other],
                     .type = CAROM_HIT};
  slice->report->stats.hits++;
  allocated(slice, ARRAY_PUSH(slice->report->events, hit));
}

/* ---- Limits ---- */

static void hold(Impacts *impacts, uint32_t row, double time) {
  interrupt_flight(impacts, row, time);
  change_state(&impacts->slice->bodies, row, HELD);
  report_inexact(impacts->slice);
}

void limit_work(Impacts *impacts, uint32_t row, double time) {
  if (!is_overworked(impacts, row)) return;
  BallState state = state_of(&impacts->slice->bodies, row);
  if (state == FLYING) hold(impacts, row, time);
  if (state == TOUCHING) solver_jam(impacts->solver, row);
  report_inexact(impacts->slice);
}

/* Impacts that lose energy soon end, unless the ball has no room. Elastic ones may go on for any number. */
static void note_solver_hit(Impacts *impacts, uint32_t row, bool may_jam) {
  Solver *solver = impacts->solver;
  if (!(impacts->slice->bodies.flags[row] & IN_SOLVER)) return;
  SolverBody *body = solver_body(solver, row);
  if (body->footing != NONE) solver->footings.items[body->footing].gliding = false;
  if (may_jam && ++body->hit_count > JAM_HITS) solver_jam(solver, row);
}

/* ---- Impulses ---- */

/* A velocity of that speed, at random among those that lead along `away`. */
static Vec scattered(Random *random, Vec away, double speed) {
  Vec heading = random_direction(random);
  return scale(heading, dot(heading, away) < 0 ? -speed : speed);
}

/* `slip` is gt, measured along perpendicular(normal). It is the same for both balls of a pair. */
static void apply_friction(Slice *slice, const Impact *impact, double rebound, double slip) {
  Bodies *bodies = &slice->bodies;
  double limit = impact->material.friction * rebound;
  double change = clamp(-slip / 3, -limit, limit) * impact->share;
  set_velocity(bodies, impact->row,
               add_scaled(velocity_of(bodies, impact->row), perpendicular(impact->normal), change));
  change_spin(slice, impact->row, -2 * change / bodies->r[impact->row], impact->time);
}

/* ---- Two balls ---- */

/* A held ball does not make way, so one that would follow it must stop too. */
static void keep_off_held_ball(Impacts *impacts, const Impact *impact) {
  Bodies *bodies = &impacts->slice->bodies;
  Vec velocity = velocity_of(bodies, impact->row);
  double approach = -dot(velocity, impact->normal);
  if (state_of(bodies, impact->other) != HELD || !(approach >= 0)) return;
  if (state_of(bodies, impact->row) == FLYING) hold(impacts, impact->row, impact->time);
  if (state_of(bodies, impact->row) == TOUCHING) {
    set_velocity(bodies, impact->row, add_scaled(velocity, impact->normal, approach));
    solver_jam(impacts->solver, impact->row);
  }
}

/* Two balls at the time of their impact. */
typedef struct Meeting {
  uint32_t a, b;
  Vec normal;     /* from a to b */
  double closing; /* px/s along the normal */
  double mass_a, mass_b;
  bool is_cramped; /* They were put on top of each other. */
} Meeting;

INLINE Meeting bring_together(Impacts *impacts, uint32_t a, uint32_t b, double time) {
  const Bodies *bodies = &impacts->slice->bodies;
  interrupt_flight(impacts, a, time);
  interrupt_flight(impacts, b, time);
  Vec offset = subtract(position_of(bodies, b), position_of(bodies, a));
  Vec normal = direction(offset);
  return (Meeting){.a = a,
                   .b = b,
                   .normal = normal,
                   .closing = dot(subtract(velocity_of(bodies, a), velocity_of(bodies, b)), normal),
                   .mass_a = mass_of(bodies, a),
                   .mass_b = mass_of(bodies, b),
                   .is_cramped = length(offset) < (1 - MAX_OVERLAP / 2) * (bodies->r[a] + bodies->r[b])};
}

/* The impulse along the normal. */
INLINE void push_apart(Bodies *bodies, const Meeting *meeting, double restitution) {
  double rebound = (1 + restitution) * meeting->closing;
  double total = meeting->mass_a + meeting->mass_b;
  Vec velocity_a =
      add_scaled(velocity_of(bodies, meeting->a), meeting->normal, -rebound * (meeting->mass_b / total));
  Vec velocity_b =
      add_scaled(velocity_of(bodies, meeting->b), meeting->normal, rebound * (meeting->mass_a / total));
  set_velocity(bodies, meeting->a, velocity_a);
  set_velocity(bodies, meeting->b, velocity_b);
}

static void scatter(Slice *slice, uint32_t row, Vec away, double restitution) {
  double speed = restitution * length(velocity_of(&slice->bodies, row));
  set_velocity(&slice->bodies, row, scattered(slice->random, away, speed));
}

INLINE void bounce(Slice *slice, const Meeting *meeting, double restitution, double time) {
  double impulse = (1 + restitution) * meeting->closing / (1 / meeting->mass_a + 1 / meeting->mass_b);
  report_hit(slice, meeting->a, meeting->b, meeting->normal, impulse, time);
  if (slice->rules.collisions == CAROM_COLLISIONS_SCATTER) {
    scatter(slice, meeting->a, scale(meeting->normal, -1), restitution);
    scatter(slice, meeting->b, meeting->normal, restitution);
  } else {
    push_apart(&slice->bodies, meeting, restitution);
  }
}

static void rub_together(Slice *slice, const Impact sides[2], double restitution) {
  const Bodies *bodies = &slice->bodies;
  uint32_t a = sides[0].row;
  uint32_t b = sides[1].row;
  double slip = cross(sides[0].normal, subtract(velocity_of(bodies, a), velocity_of(bodies, b))) -
                bodies->spin[a] * bodies->r[a] - bodies->spin[b] * bodies->r[b];
  apply_friction(slice, &sides[0], (1 + restitution) * sides[0].closing, slip);
  apply_friction(slice, &sides[1], (1 + restitution) * sides[1].closing, slip);
}

static void hand_over(Impacts *impacts, const Impact sides[2], bool bounced) {
  Slice *slice = impacts->slice;
  const Bodies *bodies = &slice->bodies;
  double parting =
      dot(subtract(velocity_of(bodies, sides[0].row), velocity_of(bodies, sides[1].row)), sides[0].normal);
  bool first_lasts = should_last(slice, &sides[0], parting);
  bool second_lasts = should_last(slice, &sides[1], parting);
  if ((bodies->flags[sides[0].row] | bodies->flags[sides[1].row]) & HELD) {
    keep_off_held_ball(impacts, &sides[0]);
    keep_off_held_ball(impacts, &sides[1]);
  } else if (first_lasts || second_lasts || !bounced) {
    begin_pair_contact(impacts, &sides[0]);
  }
}

/* Balls that were put on top of each other would rattle without end, so each is held after a few hits. */
INLINE void note_ball_hit(Impacts *impacts, uint32_t row, bool is_cramped, double time) {
  Tracker *tracker = &impacts->trackers.items[row];
  tracker->last_wall = 0;
  if (is_cramped && state_of(&impacts->slice->bodies, row) == FLYING && tracker->crushes++ >= CRUSH_HITS)
    hold(impacts, row, time);
  if (is_overworked(impacts, row)) limit_work(impacts, row, time);
}

/* The general case, in which the impact may be rough, or may begin a lasting contact. */
OUT_OF_LINE void collide_and_hand_over(Impacts *impacts, uint32_t a, uint32_t b, Material material,
                                       double time) {
  Slice *slice = impacts->slice;
  double flight_a = flight_time_of(slice, a, time);
  double flight_b = flight_time_of(slice, b, time);
  Meeting meeting = bring_together(impacts, a, b, time);
  double speed = distance(velocity_of(&slice->bodies, a), velocity_of(&slice->bodies, b));
  double total = meeting.mass_a + meeting.mass_b;
  Impact sides[2] = {{a, b, scale(meeting.normal, -1), time, flight_a, meeting.closing, speed,
                      meeting.mass_b / total, material, ROUND},
                     {b, a, meeting.normal, time, flight_b, meeting.closing, speed, meeting.mass_a / total,
                      material, ROUND}};

  bool bounces = !is_too_slow_to_bounce(slice, &sides[0]) && !is_too_slow_to_bounce(slice, &sides[1]);
  double restitution = bounces ? material.restitution : 0;
  if (meeting.closing > 0) {
    if (bounces) {
      bounce(slice, &meeting, restitution, time);
    } else {
      push_apart(&slice->bodies, &meeting, 0);
    }
    bool scatters = bounces && slice->rules.collisions == CAROM_COLLISIONS_SCATTER;
    if (material.friction > 0 && !scatters) rub_together(slice, sides, restitution);
  }
  hand_over(impacts, sides, bounces);
  for (const Impact *side = sides; side < sides + 2; side++) {
    note_solver_hit(impacts, side->row, restitution < 1 || meeting.is_cramped);
    note_ball_hit(impacts, side->row, meeting.is_cramped, time);
  }
}

void collide_balls(Impacts *impacts, uint32_t a, uint32_t b, double time) {
  Slice *slice = impacts->slice;
  Material material = material_between(&slice->rules, &slice->bodies, a, b);
  bool is_pulled = !is_zero(slice->rules.gravity) || slice->repulsions->count;
  bool is_unusual = (slice->bodies.flags[a] | slice->bodies.flags[b]) & (ANY_STATE | PUSHED);
  if (material.restitution < 1 || material.friction > 0 || is_pulled || is_unusual) {
    collide_and_hand_over(impacts, a, b, material, time);
    return;
  }
  /* Smooth, elastic balls that nothing pulls can only bounce. */
  Meeting meeting = bring_together(impacts, a, b, time);
  if (meeting.closing > 0) bounce(slice, &meeting, 1, time);
  note_ball_hit(impacts, a, meeting.is_cramped, time);
  note_ball_hit(impacts, b, meeting.is_cramped, time);
}

/* ---- A ball and a wall ---- */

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
  bool closes_in = dot(wall_velocity(slice, impact->other), impact->normal) > 0;
  tracker->last_wall = impact->other + 1;
  if (!(closes_in && comes_back) && !(slice->bodies.flags[impact->row] & PLACED)) return false;
  if (tracker->crushes < CRUSH_HITS) tracker->crushes++;
  return tracker->crushes >= CRUSH_HITS;
}

/* A ball that can go no way of its own goes the wall's way, which is sure not to take it through that wall.
 */
static void ride(Impacts *impacts, const Impact *impact) {
  Slice *slice = impacts->slice;
  begin_wall_contact(impacts, impact);
  if (!(slice->bodies.flags[impact->row] & IN_SOLVER)) return;
  solver_jam(impacts->solver, impact->row);
  solver_body(impacts->solver, impact->row)->riding = rank_of_wall(slice, impact->other);
  set_velocity(&slice->bodies, impact->row, wall_velocity(slice, impact->other));
}

static void bounce_off_wall(Slice *slice, const Impact *impact, double restitution, bool scatters) {
  Bodies *bodies = &slice->bodies;
  uint32_t row = impact->row;
  Vec carried = wall_velocity(slice, impact->other);
  Vec velocity = subtract(velocity_of(bodies, row), carried);
  double rebound = (1 + restitution) * impact->closing;
  if (impact->closing > 0) {
    velocity = scatters ? scattered(slice->random, impact->normal, restitution * impact->speed)
                        : add_scaled(velocity, impact->normal, rebound);
  }
  if (impact->surface == HOLLOW) velocity = off_the_rim(velocity, impact->normal);
  set_velocity(bodies, row, add(velocity, carried));
  if (impact->closing > 0 && impact->material.friction > 0 && !scatters) {
    double rims = bodies->spin[row] * bodies->r[row] + rim_speed(slice, impact->other, impact->surface);
    apply_friction(slice, impact, rebound, cross(impact->normal, velocity) - rims);
  }
}

void collide_with_wall(Impacts *impacts, uint32_t row, uint32_t wall, Vec normal, double time) {
  Slice *slice = impacts->slice;
  Bodies *bodies = &slice->bodies;
  double flight_time = flight_time_of(slice, row, time);
  interrupt_flight(impacts, row, time);
  Vec carried = wall_velocity(slice, wall);
  Vec velocity = subtract(velocity_of(bodies, row), carried);
  Material material = material_between(&slice->rules, bodies, row, wall);
  Impact impact = {row,
                   wall,
                   normal,
                   time,
                   flight_time,
                   -dot(velocity, normal),
                   length(velocity),
                   1,
                   material,
                   surface_of(bodies, row, wall, time)};
  if (bodies->flags[row] & (JAMMED | HELD)) {
    ride(impacts, &impact);
    return;
  }

  bool crushed = is_crushed(impacts, &impact);
  if (crushed && material.restitution == 1) report_inexact(slice);
  bool bounces = !crushed && !is_too_slow_to_bounce(slice, &impact);
  double restitution = bounces ? material.restitution : 0;
  if (bounces && impact.closing > 0)
    report_hit(slice, row, wall, scale(normal, -1), (1 + restitution) * impact.closing * mass_of(bodies, row),
               time);
  bool scatters = bounces && slice->rules.collisions == CAROM_COLLISIONS_SCATTER && impact.surface == ROUND &&
                  is_solid_circle(bodies, wall);
  bounce_off_wall(slice, &impact, restitution, scatters);

  double parting = dot(subtract(velocity_of(bodies, row), carried), normal);
  if (should_last(slice, &impact, parting) || crushed) begin_wall_contact(impacts, &impact);
  note_solver_hit(impacts, row, restitution < 1 || impact.closing <= 0);
  limit_work(impacts, row, time);
}
