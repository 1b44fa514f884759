#include "motion/solver.h"

enum { INTERLEAVED_PARTS = 4 };

/* A spring and damper, as what they do to one impulse in an implicit substep. */
typedef struct Spring {
  double push_rate; /* 1/s: the speed of parting for each px of depth */
  double give;      /* the share of the impulse so far that it lets go */
} Spring;

INLINE void apply(Member *a, Member *b, Vec impulse) {
  a->velocity = add_scaled(a->velocity, impulse, -a->inverse_mass);
  b->velocity = add_scaled(b->velocity, impulse, b->inverse_mass);
}

INLINE double parting_speed(const Member *a, const Member *b, Vec normal) {
  return dot(subtract(b->velocity, a->velocity), normal);
}

/* Changes the contact's impulse by `change`, but never to a pull. */
INLINE void adjust(Contact *contact, Member *a, Member *b, Vec normal, double change) {
  double sum = contact->impulse + change;
  double impulse = (sum + fabs(sum)) / 2;
  apply(a, b, scale(normal, impulse - contact->impulse));
  contact->impulse = impulse;
}

/* The gap and normal at a wall once the ball has moved. Along a curved one, the normal turns. */
INLINE Nearest wall_state(const Contact *contact, const Member *wall, const Member *ball) {
  Vec moved = subtract(ball->moved, wall->moved);
  if (contact->bend == 0) return (Nearest){contact->gap + dot(moved, contact->normal), contact->normal};
  Vec arm = add_scaled(contact->normal, moved, contact->bend);
  return (Nearest){contact->gap + (length(arm) - 1) / contact->bend, direction(arm)};
}

static void repeat_impulses(Motion *motion) {
  Member *members = motion->members.items;
  for (Contact *contact = motion->contacts.items, *end = contact + motion->contacts.count; contact < end;
       contact++) {
    apply(&members[contact->a], &members[contact->b], scale(contact->normal, contact->impulse));
  }
  for (uint32_t i = 0; i < motion->wall_contacts.count; i++) {
    const Contact *contact = &motion->wall_contacts.items[i];
    Member *wall = &members[contact->a];
    Member *ball = &members[contact->b];
    apply(wall, ball, scale(wall_state(contact, wall, ball).normal, contact->impulse));
  }
}

/* A pair that is still apart may close its gap within the substep, and no more. */
INLINE void solve_pair(Contact *contact, Member *a, Member *b, double rate, Spring spring) {
  double gap = contact->gap + dot(subtract(b->moved, a->moved), contact->normal);
  double speed = parting_speed(a, b, contact->normal);
  double change = -contact->mass * (speed + gap * rate);
  if (gap <= 0) {
    double push = spring.push_rate * greater(gap, -contact->allowance);
    change = -contact->mass * (speed + push) * (1 - spring.give) - spring.give * contact->impulse;
  }
  adjust(contact, a, b, contact->normal, change);
  contact->total += contact->impulse;
}

/* Neighbours in the list share a ball, so each would wait for the last. Taking from several parts of the list
 * in turn lets the processor work on them at once. */
static void solve_balls(Motion *motion, double rate, Spring spring) {
  Member *members = motion->members.items;
  Contact *contacts = motion->contacts.items;
  uint32_t count = motion->contacts.count;
  uint32_t stride = count / INTERLEAVED_PARTS + 1;
  for (uint32_t first = 0; first < stride; first++) {
    for (uint32_t i = first; i < count; i += stride) {
      solve_pair(&contacts[i], &members[contacts[i].a], &members[contacts[i].b], rate, spring);
    }
  }
}

static void solve_walls(Motion *motion, double rate) {
  for (uint32_t i = 0; i < motion->wall_contacts.count; i++) {
    Contact *contact = &motion->wall_contacts.items[i];
    Member *wall = &motion->members.items[contact->a];
    Member *ball = &motion->members.items[contact->b];
    Nearest state = wall_state(contact, wall, ball);
    double speed = parting_speed(wall, ball, state.normal) + greater(state.distance, 0) * rate;
    adjust(contact, wall, ball, state.normal, -contact->mass * speed);
    contact->total += contact->impulse;
  }
}

/* A light ball under a heavy one would need many passes to hold it up. It is given the inertia of a share of
 * its load instead, up to a share of the heaviest ball's. Its weight stays the same, so the pile rests where
 * it should. The load is a peak that fades slowly: an inertia that followed each wobble would feed it. */
static void stiffen_loaded_balls(Motion *motion) {
  Member *members = motion->members.items;
  Traits *traits = motion->bodies.traits;
  double gravity = length(gravity_of(motion));
  double heaviest = 0;
  double lightest = NEVER;
  for (uint32_t i = 0; i < motion->members.count; i++) {
    if (members[i].row == NONE) continue;
    heaviest = greater(heaviest, 1 / members[i].inverse_mass);
    lightest = lesser(lightest, 1 / members[i].inverse_mass);
  }
  if (gravity == 0 || heaviest <= MAX_LOAD * lightest) return;

  for (uint32_t i = 0; i < motion->contacts.count; i++) {
    const Contact *contact = &motion->contacts.items[i];
    double borne = motion->forces.entries.items[contact->memory].value / gravity;
    Traits *a = &traits[members[contact->a].row];
    Traits *b = &traits[members[contact->b].row];
    a->load = (float)clamp(borne, a->load, heaviest);
    b->load = (float)clamp(borne, b->load, heaviest);
  }
  for (Member *member = members; member < members + motion->members.count; member++) {
    if (member->row == NONE) continue;
    double overload = greater(traits[member->row].load * member->inverse_mass / MAX_LOAD, 1);
    member->inverse_mass /= overload;
    member->fall = scale(member->fall, 1 / overload);
    traits[member->row].load /= (float)(1 + motion->duration / LOAD_TIME);
  }
}

static void start_contacts(Motion *motion, const Contacts *contacts, double substep) {
  const Member *members = motion->members.items;
  for (uint32_t i = 0; i < contacts->count; i++) {
    Contact *contact = &contacts->items[i];
    contact->mass = 1 / (members[contact->a].inverse_mass + members[contact->b].inverse_mass);
    contact->impulse = motion->forces.entries.items[contact->memory].value * substep;
  }
}

/* Resists sliding once for the whole slice, and notes each force for the next. */
static void finish_contacts(Motion *motion, const Contacts *contacts, double rate) {
  for (uint32_t i = 0; i < contacts->count; i++) {
    const Contact *contact = &contacts->items[i];
    if (!(contact->total > 0)) continue;
    Member *a = &motion->members.items[contact->a];
    Member *b = &motion->members.items[contact->b];
    b->lossy |= b->pushed || contact->a != GROUND || contact->friction > 0;
    a->pushed = a->lossy = b->pushed = true;
    motion->forces.entries.items[contact->memory].value = contact->impulse * rate;

    Vec tangent = perpendicular(contact->normal);
    double weight = contact->mass * length(b->fall) * motion->duration;
    double grip =
        contact->friction * lesser(contact->total / 2, weight); /* the total counts two passes a substep */
    apply(a, b, scale(tangent, clamp(-contact->mass * parting_speed(a, b, tangent), -grip, grip)));
  }
}

/* Following a curve in straight substeps costs a little speed. A ball that only slides along an elastic
 * wall, as a pendulum does, gets it back. Its row still holds its velocity at the start. */
static void restore_speed(Motion *motion, const Contact *contact) {
  Member *ball = &motion->members.items[contact->b];
  if (ball->lossy || !(contact->total > 0)) return;
  Nearest wall = wall_state(contact, &motion->members.items[GROUND], ball);
  Vec moved = add_scaled(ball->moved, wall.normal, -lesser(wall.distance, 0));
  Vec start = velocity_of(&motion->bodies, ball->row);
  double ratio = (dot(start, start) + 2 * dot(ball->fall, moved)) / dot(ball->velocity, ball->velocity);
  if (between(ratio, 1 / MAX_RESTORED, MAX_RESTORED)) ball->velocity = scale(ball->velocity, sqrt(ratio));
}

static void run_substeps(Motion *motion) {
  int substeps = (int)clamp(ceil(motion->duration * SUBSTEP_RATE - 0.01), 1, MAX_SUBSTEPS);
  double substep = motion->duration / substeps;
  double rate = 1 / substep;
  /* Short slices keep the usual stiffness, so that a pile stands as high at any frame rate. */
  double frequency = 2 * PI * lesser(rate, SUBSTEP_RATE) / SPRING_PERIOD;
  double damped = 2 * SPRING_DAMPING + substep * frequency;
  Spring spring = {frequency / damped, 1 / (1 + substep * frequency * damped)};

  stiffen_loaded_balls(motion);
  start_contacts(motion, &motion->contacts, substep);
  start_contacts(motion, &motion->wall_contacts, substep);
  Member *members = motion->members.items;
  Member *end = members + motion->members.count;
  for (int i = 0; i < substeps; i++) {
    for (Member *member = members; member < end; member++) {
      member->velocity = add_scaled(member->velocity, member->fall, substep);
    }
    repeat_impulses(motion);
    /* A ball that has slid on to an outline's next segment remembers no force from it. The wall takes up
     * that load first, or the pile above would feel a jolt. */
    if (i == 0) solve_walls(motion, rate);
    solve_balls(motion, rate, spring);
    solve_walls(motion, rate);
    for (Member *member = members; member < end; member++) {
      member->moved = add_scaled(member->moved, member->velocity, substep);
    }
    solve_balls(motion, rate, (Spring){0, 0});
    solve_walls(motion, rate);
  }
  finish_contacts(motion, &motion->contacts, rate);
  finish_contacts(motion, &motion->wall_contacts, rate);
  for (uint32_t i = 0; i < motion->wall_contacts.count; i++)
    restore_speed(motion, &motion->wall_contacts.items[i]);
}

void solve_contacts(Motion *motion) {
  if (motion->contacts.count || motion->wall_contacts.count) run_substeps(motion);
  for (uint32_t i = 0; i < motion->members.count; i++) {
    const Member *member = &motion->members.items[i];
    if (member->row == NONE || !member->pushed) continue;
    set_velocity(&motion->bodies, member->row, member->velocity);
    motion->bodies.flags[member->row] |= LEANING | GUIDED;
  }
}
