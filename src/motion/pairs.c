#include "motion/pairs.h"

#include "motion/contacts.h"
#include "motion/edges.h"
#include "motion/flight.h"
#include "motion/forecast.h"
#include "motion/overlaps.h"

/* Balls with any of these do not simply fall as all others do. */
enum { UNUSUAL = OWN_FORCES | PRESSED | JAMMED | ASLEEP | FIXED };

enum { WORD_BITS = 64 };

static Circle careful_bound(const Motion *motion, uint32_t row) {
  uint32_t flags = motion->bodies.flags[row];
  double r = motion->bodies.r[row];
  if (flags & FIXED) return ABSENT;
  Path path = path_of(motion, row, 0);
  Circle bound = path_bound(&path, look_ahead(motion, &path, r, motion->duration), r);
  if (flags & (PRESSED | JAMMED)) bound.r += CONTACT_MARGIN * r;
  return bound;
}

/* Gives whether any ball is fast enough for the stride to matter. */
static bool bound_balls(Motion *motion) {
  const Bodies bodies = motion->bodies;
  Circle *bounds = motion->balls.bounds;
  uint32_t *watched = motion->watched.items;
  uint32_t count = 0;
  double dt = motion->duration;
  Vec gravity = gravity_of(motion);
  double drop = length(gravity) * square(dt);
  /* A ball is watched if it may get out of the box, or barely moves, or there are fixtures to meet. */
  bool open = motion->rules.edges == CAROM_EDGES_OPEN;
  Vec middle = open ? both(0) : scale(size_of(&motion->rules), 0.5);
  Vec half = scale(open ? both(CAROM_MAX_MAGNITUDE) : middle, 1 - SLACK); /* short by more than rounding */
  double quiet_reach = motion->fixture_rows.count ? NEVER : QUIET_SPEED * dt;
  bool any_fast = false;

  for (uint32_t row = 0; row < bodies.circles; row++) {
    Path path = {position_of(&bodies, row), velocity_of(&bodies, row), gravity};
    double r = bodies.r[row];
    Circle bound = path_bound(&path, dt, r);
    double reach = bound.r + drop - r;
    bool fast = reach > 2 * r; /* look_ahead cuts no slower bound short */
    if (fast || bodies.flags[row] & (UNUSUAL | QUIET)) {
      bounds[row] = careful_bound(motion, row);
      any_fast |= fast;
      if (!(bodies.flags[row] & (FIXED | ASLEEP))) watched[count++] = row;
      continue;
    }
    bounds[row] = bound;
    Vec room = subtract(half, magnitudes(subtract(centre(bound), middle)));
    if (reach < quiet_reach * r || room.x <= bound.r || room.y <= bound.r) watched[count++] = row;
  }
  motion->watched.count = count;
  return any_fast;
}

static void assign_pair(Motion *motion, uint32_t a, uint32_t b) {
  const Bodies *bodies = &motion->bodies;
  if (!groups_meet(bodies, a, b)) return;
  if ((bodies->flags[a] | bodies->flags[b]) & (PRESSED | JAMMED)) try_contact(motion, a, b);
  Vec offset = subtract(position_of(bodies, b), position_of(bodies, a));
  if (dot(offset, offset) < square(closest_allowed(bodies, a, b))) suspect(motion, a);

  /* A ball that is awake and pressed plans afresh once the solver has set its course. */
  bool a_replans = (bodies->flags[a] & (PRESSED | ASLEEP)) == PRESSED;
  bool b_replans = (bodies->flags[b] & (PRESSED | ASLEEP)) == PRESSED;
  if (!a_replans && !b_replans) forecast_pair(motion, a, b);
}

/* Most pairs are dismissed without a branch: the gap, |p|^2 - R^2, cannot close faster than it does now. */
static bool visit_pairs(void *context, const uint32_t *a, const uint32_t *b, uint32_t count) {
  Motion *motion = context;
  const Bodies bodies = motion->bodies;
  double dt = motion->duration;
  for (uint32_t first = 0; first < count; first += WORD_BITS) {
    uint64_t kept = 0;
    for (uint32_t i = count - first < WORD_BITS ? count : first + WORD_BITS; i-- > first;) {
      Vec p = subtract(position_of(&bodies, b[i]), position_of(&bodies, a[i]));
      Vec v = subtract(velocity_of(&bodies, b[i]), velocity_of(&bodies, a[i]));
      double gap = dot(p, p) - square(bodies.r[a[i]] + bodies.r[b[i]]);
      bool may_meet = (gap < 0) | (gap + 2 * dt * dot(p, v) < 0);
      bool unusual = (bodies.flags[a[i]] | bodies.flags[b[i]]) & UNUSUAL;
      bool both_asleep = bodies.flags[a[i]] & bodies.flags[b[i]] & ASLEEP;
      kept = 2 * kept + ((may_meet | unusual) & !both_asleep);
    }
    for (; kept; kept &= kept - 1) {
      uint32_t i = first + (uint32_t)__builtin_ctzll(kept);
      assign_pair(motion, a[i], b[i]);
    }
  }
  motion->work += count;
  return motion->work <= PAIR_LIMIT + PAIR_LIMIT_PER_BODY * (double)bodies.circles;
}

static bool search_pairs(Motion *motion) {
  motion->work = 0;
  grid_build(&motion->balls);
  if (grid_pairs(&motion->balls, visit_pairs, motion)) return true;
  motion->forecasts.count = motion->agenda.count = 0;
  motion->contacts.count = motion->wall_contacts.count = 0;
  return false;
}

void pair_balls(Motion *motion) {
  motion->colliding = motion->rules.collisions != CAROM_COLLISIONS_NONE;
  motion->stride = 1.5 * sqrt(motion->rules.width * motion->rules.height / (motion->bodies.circles + 1));
  bool any_fast = bound_balls(motion);
  if (!motion->colliding || search_pairs(motion)) return;

  /* The stride took the balls to be spread over the box. If they are bunched, a shorter one may do. */
  if (any_fast) {
    motion->stride = 0;
    bound_balls(motion);
    if (search_pairs(motion)) return;
  }
  motion->colliding = false;
  motion->stats.exact = false;
}
