#include "motion/impacts/ball_impact.h"

#include "motion/contacts/begin.h"
#include "motion/impacts/handover.h"
#include "motion/impacts/jointed_impact.h"
#include "motion/impacts/work_limit.h"

/* A held ball does not make way, so one that would follow it must stop too. */
static void keep_off_held_ball(Impacts *impacts, const Impact *impact) {
  Bodies *bodies = &impacts->slice->bodies;
  Vec velocity = velocity_of(bodies, impact->row);
  double approach = -dot(velocity, impact->normal);
  if (state_of(bodies, impact->other) != HELD || !(approach >= 0)) return;
  if (state_of(bodies, impact->row) == FLYING) hold(impacts, impact->row, impact->time);
  if (state_of(bodies, impact->row) == TOUCHING) {
    set_velocity(bodies, impact->row, add_scaled(velocity, impact->normal, approach));
    solver_jam(impacts->solver, impact->row, NO_WALL);
  }
}

/* Two balls at the time of their impact. */
typedef struct Meeting {
  uint32_t a, b;
  Vec normal;     /* from a to b */
  double closing; /* px/s along the normal */
  double mass_a, mass_b;
  bool is_cramped; /* They overlap past the bound. */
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
  double slip = slip_of(slice, &sides[0]);
  apply_friction(slice, &sides[0], restitution, slip);
  apply_friction(slice, &sides[1], restitution, slip);
}

static void hand_over(Impacts *impacts, const Impact sides[2], bool bounced) {
  Slice *slice = impacts->slice;
  const Bodies *bodies = &slice->bodies;
  double parting =
      dot(subtract(velocity_of(bodies, sides[0].row), velocity_of(bodies, sides[1].row)), sides[0].normal);
  track_collapse(slice, &sides[0]);
  track_collapse(slice, &sides[1]);
  if ((bodies->flags[sides[0].row] | bodies->flags[sides[1].row]) & HELD) {
    keep_off_held_ball(impacts, &sides[0]);
    keep_off_held_ball(impacts, &sides[1]);
  } else if (!bounced || begins_contact(slice, &sides[0], parting) ||
             begins_contact(slice, &sides[1], parting)) {
    begin_pair_contact(impacts->solver, sides[0].row, sides[1].row, sides[0].time);
  }
}

/* Balls that were put on top of each other would rattle without end, so each is held after a few hits. */
INLINE void note_ball_hit(Impacts *impacts, uint32_t row, bool is_cramped, double time) {
  Tracker *tracker = &impacts->trackers.items[row];
  tracker->last_wall = 0;
  if (is_cramped && state_of(&impacts->slice->bodies, row) == FLYING && tracker->cramped_hits++ >= CRUSH_HITS)
    hold(impacts, row, time);
  limit_work(impacts, row, time);
}

/* The general case, in which the impact may be rough, or may begin a lasting contact. */
OUT_OF_LINE void collide_and_hand_over(Impacts *impacts, uint32_t a, uint32_t b, Material material,
                                       double time) {
  Slice *slice = impacts->slice;
  double course_a = time_on_course(slice, a, time);
  double course_b = time_on_course(slice, b, time);
  Meeting meeting = bring_together(impacts, a, b, time);
  double speed = distance(velocity_of(&slice->bodies, a), velocity_of(&slice->bodies, b));
  Impact sides[2] = {{.row = a, .other = b, .normal = scale(meeting.normal, -1), .course_time = course_a},
                     {.row = b, .other = a, .normal = meeting.normal, .course_time = course_b}};
  for (Impact *side = sides; side < sides + 2; side++) {
    side->time = time;
    side->closing = meeting.closing;
    side->speed = speed;
    side->share = mass_of(&slice->bodies, side->other) / (meeting.mass_a + meeting.mass_b);
    side->material = material;
    side->surface = ROUND;
  }

  bool bounces = !is_too_slow_to_bounce(slice, &sides[0]) && !is_too_slow_to_bounce(slice, &sides[1]);
  double restitution = bounces ? material.restitution : 0;
  bool scatters = bounces && slice->rules.collisions == CAROM_COLLISIONS_SCATTER;
  bool is_jointed = (slice->bodies.flags[a] | slice->bodies.flags[b]) & JOINTED;
  if (meeting.closing > 0 && !(is_jointed && bounces && !scatters && bounce_through_joints(impacts, sides))) {
    if (bounces) {
      bounce(slice, &meeting, restitution, time);
    } else {
      push_apart(&slice->bodies, &meeting, 0);
    }
    if (material.friction > 0 && !scatters) rub_together(slice, sides, restitution);
  }
  hand_over(impacts, sides, bounces);
  for (const Impact *side = sides; side < sides + 2; side++) {
    solver_note_impact(impacts->solver, side->row, meeting.is_cramped ? CRAMPED_STRAIN : restitution < 1);
    note_ball_hit(impacts, side->row, meeting.is_cramped, time);
  }
}

void collide_balls(Impacts *impacts, uint32_t a, uint32_t b, double time) {
  Slice *slice = impacts->slice;
  Material material = material_between(&slice->rules, &slice->bodies, a, b);
  bool is_pulled = !is_zero(slice->rules.gravity) || slice->repulsions->count;
  bool is_unusual = (slice->bodies.flags[a] | slice->bodies.flags[b]) & (ANY_STATE | PUSHED);
  if (is_lossy(material) || is_pulled || is_unusual) {
    collide_and_hand_over(impacts, a, b, material, time);
    return;
  }
  /* Smooth, elastic balls that nothing pulls can only bounce. */
  Meeting meeting = bring_together(impacts, a, b, time);
  if (meeting.closing > 0) bounce(slice, &meeting, 1, time);
  note_ball_hit(impacts, a, meeting.is_cramped, time);
  note_ball_hit(impacts, b, meeting.is_cramped, time);
}
