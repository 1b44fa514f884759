#include "motion/contacts.h"

#include "motion/edges.h"
#include "motion/fixtures.h"
#include "motion/sleep.h"

enum { TIDY_THRESHOLD = 1024 };

/* Something that a ball might lean on. */
typedef struct Candidate {
  uint32_t row;
  uint32_t other; /* a row or EDGE */
  PairKey key;
  Vec normal; /* towards the ball */
  double gap, bend;
  double size; /* px: the smaller radius */
} Candidate;

bool reset_contacts(Motion *motion) {
  motion->members.count = motion->contacts.count = motion->wall_contacts.count = 0;
  return ARRAY_PUSH(motion->members, (Member){.row = NONE});
}

static PairKey key_of_pair(const Motion *motion, uint32_t a, uint32_t b) {
  carom_id first = motion->bodies.ids[a];
  carom_id second = motion->bodies.ids[b];
  return first < second ? (PairKey){first, second, 0} : (PairKey){second, first, 0};
}

/* Whether a force was left by the last slice in which the ball was awake. */
static bool is_current(const Motion *motion, const PairEntry *entry, uint32_t row) {
  return entry && (motion->slice - entry->stamp <= 1 || motion->bodies.flags[row] & (WOKEN | ASLEEP));
}

bool in_contact(const Motion *motion, uint32_t a, uint32_t b) {
  const PairEntry *entry = pair_map_find(&motion->forces, key_of_pair(motion, a, b));
  return entry && (entry->stamp == motion->slice || motion->bodies.flags[a] & (WOKEN | ASLEEP));
}

/* How far away something can be, and still be leant on before the slice ends. */
static double reach_of(const Motion *motion, double size, double closing, double weight) {
  return CONTACT_MARGIN * size + (greater(closing, 0) + weight * motion->duration) * motion->duration;
}

/* A pair that was in contact, jammed or sank in stays with the solver; otherwise it must meet too slowly for
 * a bounce to show. An elastic pair stays out unless it lies all but still, since the solver loses energy. */
static bool will_last(const Motion *motion, const Candidate *candidate, double closing, bool persists) {
  Vec fall = fall_of(motion, candidate->row);
  if (restitution_between(motion, candidate->row, candidate->other) < 1) {
    return persists || candidate->gap < -OVERLAP || fabs(closing) < length(fall) * REST_TIME;
  }
  if (persists) return fabs(closing) < length(fall) * REST_TIME;
  double lying = fabs(dot(fall, candidate->normal)) * ELASTIC_REST_TIME;
  return fabs(closing) < lying && candidate->gap < lying * ELASTIC_REST_TIME;
}

/* Room for the member must have been reserved. */
static uint32_t join(Motion *motion, uint32_t row) {
  Bodies *bodies = &motion->bodies;
  uint32_t *member = &motion->flights.items[row].member;
  if (*member) return *member;
  *member = motion->members.count++;
  bool is_ball = !(bodies->flags[row] & FIXED);
  motion->members.items[*member] = (Member){.velocity = velocity_of(bodies, row),
                                            .fall = is_ball ? fall_of(motion, row) : (Vec){0, 0},
                                            .inverse_mass = is_ball ? 1 / mass_of(bodies, row) : 0,
                                            .row = is_ball ? row : NONE,
                                            .parent = *member};
  if (!(bodies->flags[row] & PRESSED)) bodies->traits[row].load = 0;
  if (is_ball) bodies->flags[row] |= PRESSED;
  return *member;
}

static void try_candidate(Motion *motion, const Candidate *candidate) {
  const Bodies *bodies = &motion->bodies;
  uint32_t row = candidate->row;
  uint32_t other = candidate->other;
  double closing = dot(subtract(wall_velocity(motion, other), velocity_of(bodies, row)), candidate->normal);
  if (candidate->gap > reach_of(motion, candidate->size, closing, length(fall_of(motion, row)))) return;

  uint32_t other_flags = other == EDGE ? FIXED : bodies->flags[other];
  PairEntry *entry = pair_map_find(&motion->forces, candidate->key);
  bool continues = bodies->flags[row] & PRESSED && is_current(motion, entry, row);
  bool persists = continues || (bodies->flags[row] | other_flags) & JAMMED;
  if (!will_last(motion, candidate, closing, persists)) return;

  /* A sleeper is a wall for this slice, and awake for the next. */
  bool is_wall = other_flags & (FIXED | ASLEEP);
  Contacts *contacts = is_wall ? &motion->wall_contacts : &motion->contacts;
  if (!entry) entry = pair_map_add(&motion->forces, candidate->key);
  if (!allocated(motion, entry && ARRAY_RESERVE(*contacts, contacts->count + 1) &&
                             ARRAY_RESERVE(motion->members, motion->members.count + 2))) {
    return;
  }
  if (other_flags & ASLEEP) sound_alarm(motion, other);
  *entry = (PairEntry){candidate->key, motion->slice, continues ? entry->value : 0};

  Contact *contact = &contacts->items[contacts->count++];
  *contact = (Contact){.a = is_wall && is_zero(wall_velocity(motion, other)) ? GROUND : join(motion, other),
                       .normal = candidate->normal,
                       .gap = candidate->gap,
                       .bend = is_wall ? candidate->bend : ALLOWANCE * candidate->size,
                       .friction = restitution_between(motion, row, other) < 1 ? (float)FRICTION : 0,
                       .memory = (uint32_t)(entry - motion->forces.entries.items)};
  contact->b = join(motion, row);
}

void try_contact(Motion *motion, uint32_t a, uint32_t b) {
  const Bodies *bodies = &motion->bodies;
  uint32_t row = bodies->flags[a] & ASLEEP ? b : a;
  uint32_t other = row == a ? b : a;
  Vec offset = subtract(position_of(bodies, row), position_of(bodies, other));
  double reach = bodies->r[a] + bodies->r[b];
  try_candidate(motion, &(Candidate){row, other, key_of_pair(motion, a, b), direction(offset),
                                     length(offset) - reach, 1 / reach, lesser(bodies->r[a], bodies->r[b])});
}

void try_wall_contacts(Motion *motion, uint32_t row) {
  const Bodies *bodies = &motion->bodies;
  Vec at = position_of(bodies, row);
  Vec velocity = velocity_of(bodies, row);
  double r = bodies->r[row];
  double weight = length(fall_of(motion, row));
  carom_id id = bodies->ids[row];

  double reach = r + reach_of(motion, r, length(velocity), weight);
  if (motion->rules.edges == CAROM_EDGES_BOUNCE && !clear_of_edges(&motion->rules, circle_at(at, reach))) {
    for (int i = 0; i < EDGE_COUNT; i++) {
      Edge edge = edge_of(&motion->rules, i);
      double gap = dot(subtract(at, edge.point), edge.normal) - r;
      if (2 * r < edge.across)
        try_candidate(motion, &(Candidate){row, EDGE, {id, 0, (uint32_t)i}, edge.normal, gap, 0, r});
    }
  }

  Found walls = walls_near(motion, row, circle_at(at, reach));
  for (uint32_t i = 0; i < walls.count; i++) {
    uint32_t wall = walls.items[i];
    Shape shape = shape_of(bodies, wall, 0);
    Support supports[MAX_SUPPORTS];
    /* A ball that is not already pressed or jammed must be slow along the normal to come to lean. */
    double closing = bodies->flags[row] & (PRESSED | JAMMED) ? distance(velocity, velocity_of(bodies, wall))
                                                             : weight * REST_TIME;
    int count = shape_supports(&shape, at, r + reach_of(motion, r, closing, weight), supports);
    for (const Support *support = supports; support < supports + count; support++) {
      try_candidate(motion, &(Candidate){row,
                                         wall,
                                         {id, bodies->ids[wall], support->part + 1},
                                         support->nearest.normal,
                                         support->nearest.distance - r,
                                         support->bend,
                                         r});
    }
  }
}

static bool is_live(void *context, PairEntry *entry) {
  const Motion *motion = context;
  uint32_t row = bodies_find(&motion->bodies, entry->key.a);
  return row != NONE && is_current(motion, entry, row);
}

void tidy_contacts(Motion *motion) {
  if (motion->forces.entries.count < 2 * motion->forces_kept + TIDY_THRESHOLD) return;
  pair_map_filter(&motion->forces, is_live, motion);
  motion->forces_kept = motion->forces.entries.count;
}
