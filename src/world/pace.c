/* Sets how fast balls move, and keeps them at that pace. Elastic hits share out energy equally, so without
 * this the small balls of a crowd would end up much faster than they began. */
#include "motion/edges.h"
#include "world/world.h"

/* The mean speed may be this share away from its target. Within that, it is left to the hits. */
#define MEAN_TOLERANCE 0.04

/* Returns a velocity whose speed has gone a fraction of the way into a range. */
static Vec eased(Random *random, Vec velocity, double min, double max, double fraction) {
  double speed = length(velocity);
  Vec heading = speed > 0 ? direction(velocity) : random_direction(random);
  return scale(heading, speed * (1 - fraction) + clamp(speed, min, max) * fraction);
}

static void change_velocity(World *world, uint32_t row, Vec velocity) {
  set_velocity(&world->motion.bodies, row, keep_in_range(velocity));
  unsettle(world, row);
}

static bool easing_is_valid(double min, double max, double fraction) {
  return between(min, 0, max) && in_range(max) && between(fraction, 0, 1);
}

carom_status carom_world_ease_speed(World *world, carom_id id, double min, double max, double fraction) {
  uint32_t row;
  carom_status status = find_body(world, id, easing_is_valid(min, max, fraction), &row);
  if (status) return status;
  Vec velocity = velocity_of(&world->motion.bodies, row);
  if (!between(length(velocity), min, max))
    change_velocity(world, row, eased(&world->motion.random, velocity, min, max, fraction));
  return CAROM_OK;
}

static bool drift_is_valid(const carom_drift *drift) {
  return drift && between(drift->min_x, -CAROM_MAX_MAGNITUDE, drift->max_x) && in_range(drift->max_x) &&
         between(drift->min_y, -CAROM_MAX_MAGNITUDE, drift->max_y) && in_range(drift->max_y);
}

static Vec drift_of(const carom_drift *drift, carom_id id) {
  if (drift->min_x == drift->max_x && drift->min_y == drift->max_y) return vec(drift->min_x, drift->min_y);
  /* Looks are seeded with the id itself, and a drift must not follow them. */
  Random random = {~(uint64_t)id};
  double x = random_between(&random, drift->min_x, drift->max_x);
  double y = random_between(&random, drift->min_y, drift->max_y);
  return (Vec){x, y};
}

carom_status carom_world_add_drift(World *world, const carom_drift *drift, double factor, const carom_id *ids,
                                   uint32_t count) {
  if (!world || !drift_is_valid(drift) || !between(factor, -1, 1) || (count && !ids))
    return CAROM_BAD_ARGUMENT;
  const Bodies *bodies = &world->motion.bodies;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t row = bodies_find(bodies, ids[i]);
    if (row == NONE || bodies->flags[row] & KINEMATIC) continue;
    change_velocity(world, row, add_scaled(velocity_of(bodies, row), drift_of(drift, ids[i]), factor));
  }
  return CAROM_OK;
}

/* Returns the ball's drift, reversed along each axis on which the ball has bounced back against it. */
static Vec present_drift(const Motion *motion, const carom_drift *drifts, uint32_t row) {
  Vec drift = drift_of(drifts, motion->bodies.ids[row]);
  Vec along = multiply(drift, velocity_of(&motion->bodies, row));
  if (along.x < 0 && edge_bounces(edge_facing(&motion->rules, (Vec){-drift.x, 0}))) drift.x = -drift.x;
  if (along.y < 0 && edge_bounces(edge_facing(&motion->rules, (Vec){0, -drift.y}))) drift.y = -drift.y;
  return drift;
}

/* Returns NONE unless the id is that of a ball whose speed nothing else governs. */
static uint32_t paced_row(const Bodies *bodies, carom_id id) {
  uint32_t row = bodies_find(bodies, id);
  return row == NONE || bodies->flags[row] & (KINEMATIC | JOINTED | OWN_FORCES) ? NONE : row;
}

/* These are the means of the balls' own speeds, and of their own velocities. */
typedef struct Means {
  double speed;
  Vec velocity;
} Means;

/* Eases each own speed towards the range, and returns the means. They are 0 if there are no balls. */
static Means ease_own_speeds(World *world, const carom_pace *pace, const carom_drift *drifts,
                             carom_ids balls) {
  Motion *motion = &world->motion;
  Means sums = {0, {0, 0}};
  uint32_t count = 0;
  for (uint32_t i = 0; i < balls.count; i++) {
    uint32_t row = paced_row(&motion->bodies, balls.ids[i]);
    if (row == NONE) continue;
    Vec drift = present_drift(motion, drifts, row);
    Vec own = subtract(velocity_of(&motion->bodies, row), drift);
    double speed = length(own);
    double excess = fabs(speed - clamp(speed, pace->min_speed, pace->max_speed));
    /* A speed that only rounding has put outside the range is left as it is. */
    if (excess > 0 && excess > SLACK * (speed + length(drift))) {
      own = eased(&motion->random, own, pace->min_speed, pace->max_speed, pace->fraction);
      change_velocity(world, row, add(drift, own));
      speed = length(own);
    }
    sums.speed += speed;
    sums.velocity = add(sums.velocity, own);
    count++;
  }
  return count ? (Means){sums.speed / count, scale(sums.velocity, 1.0 / count)} : sums;
}

/* Takes `bias` from each own velocity, and then scales it. */
static void correct_own_velocities(World *world, Vec bias, double factor, const carom_drift *drifts,
                                   carom_ids balls) {
  const Bodies *bodies = &world->motion.bodies;
  for (uint32_t i = 0; i < balls.count; i++) {
    uint32_t row = paced_row(bodies, balls.ids[i]);
    if (row == NONE) continue;
    Vec drift = present_drift(&world->motion, drifts, row);
    Vec own = subtract(velocity_of(bodies, row), add(drift, bias));
    change_velocity(world, row, add_scaled(drift, own, factor));
  }
}

static bool is_drifting(const carom_drift *drifts) {
  return drifts->min_x != 0 || drifts->max_x != 0 || drifts->min_y != 0 || drifts->max_y != 0;
}

carom_status carom_world_keep_pace(World *world, const carom_pace *pace, const carom_id *ids,
                                   uint32_t count) {
  if (!world || !pace || (count && !ids)) return CAROM_BAD_ARGUMENT;
  carom_drift drifts = {pace->min_drift_x, pace->max_drift_x, pace->min_drift_y, pace->max_drift_y};
  if (!drift_is_valid(&drifts) || !easing_is_valid(pace->min_speed, pace->max_speed, pace->fraction))
    return CAROM_BAD_ARGUMENT;

  carom_ids balls = {count, ids};
  Means means = ease_own_speeds(world, pace, &drifts, balls);
  double target = (pace->min_speed + pace->max_speed) / 2;
  /* Balls that are at rest have no headings to speed up along. */
  if (!pace->holds_mean || target == 0 || means.speed <= SLACK * target) return CAROM_OK;

  double allowed = clamp(means.speed, target * (1 - MEAN_TOLERANCE), target * (1 + MEAN_TOLERANCE));
  /* Whatever turns balls back takes momentum from the crowd, which would wear a slow drift away. */
  Vec bias = scale(means.velocity, is_drifting(&drifts) ? pace->fraction : 0);
  if (allowed != means.speed || !is_zero(bias))
    correct_own_velocities(world, bias, allowed / means.speed, &drifts, balls);
  return CAROM_OK;
}
