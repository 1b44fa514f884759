/* Sets how fast balls move, and keeps them at that pace. Elastic hits share out energy equally, so without
 * this the small balls of a crowd would end up much faster than they began. */
#include "motion/edges.h"
#include "world/world.h"

/* The mean speed may be this share away from its target. Within that, it is left to the hits. */
#define MEAN_TOLERANCE 0.02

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

/* Returns the ball's drift, reversed along each axis on which the ball has bounced back against it. */
static Vec present_drift(const Motion *motion, const carom_drift *drifts, uint32_t row) {
  Vec drift = drift_of(drifts, motion->bodies.ids[row]);
  Vec along = multiply(drift, velocity_of(&motion->bodies, row));
  if (along.x < 0 && edge_bounces(edge_facing(&motion->rules, (Vec){-drift.x, 0}))) drift.x = -drift.x;
  if (along.y < 0 && edge_bounces(edge_facing(&motion->rules, (Vec){0, -drift.y}))) drift.y = -drift.y;
  return drift;
}

carom_status carom_world_change_drift(World *world, const carom_drift *from, const carom_drift *to,
                                      const carom_id *ids, uint32_t count) {
  if (!world || !drift_is_valid(from) || !drift_is_valid(to) || (count && !ids)) return CAROM_BAD_ARGUMENT;
  const Bodies *bodies = &world->motion.bodies;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t row = bodies_find(bodies, ids[i]);
    if (row == NONE || bodies->flags[row] & KINEMATIC) continue;
    Vec own = subtract(velocity_of(bodies, row), present_drift(&world->motion, from, row));
    change_velocity(world, row, add(own, drift_of(to, ids[i])));
  }
  return CAROM_OK;
}

/* These are the arguments of carom_world_keep_pace, which its stages share. */
typedef struct Thermostat {
  World *world;
  const carom_pace *pace;
  const carom_drift *drifts;
  carom_ids balls;
  /* This is the middle of the range of speeds. */
  double target;
} Thermostat;

/* A ball's velocity is the sum of its drift and its own velocity. */
typedef struct PacedBall {
  uint32_t row;
  Vec drift, own;
} PacedBall;

/* Returns false unless the id is that of a ball whose speed nothing else governs. */
static bool find_paced(const Thermostat *thermostat, carom_id id, PacedBall *ball) {
  const Motion *motion = &thermostat->world->motion;
  ball->row = bodies_find(&motion->bodies, id);
  if (ball->row == NONE || motion->bodies.flags[ball->row] & (KINEMATIC | JOINTED | OWN_FORCES)) return false;
  ball->drift = present_drift(motion, thermostat->drifts, ball->row);
  ball->own = subtract(velocity_of(&motion->bodies, ball->row), ball->drift);
  return true;
}

/* These are sums over the balls: of their own velocities, and of how far their own speeds are above the
 * target and below it. */
typedef struct Totals {
  double count, excess, shortfall;
  Vec velocity;
} Totals;

static Totals ease_into_range(const Thermostat *thermostat) {
  World *world = thermostat->world;
  const carom_pace *pace = thermostat->pace;
  Totals totals = {0, 0, 0, {0, 0}};
  PacedBall ball;
  for (uint32_t i = 0; i < thermostat->balls.count; i++) {
    if (!find_paced(thermostat, thermostat->balls.ids[i], &ball)) continue;
    double speed = length(ball.own);
    double outside = fabs(speed - clamp(speed, pace->min_speed, pace->max_speed));
    /* A speed that only rounding has put outside the range is left as it is. */
    if (outside > 0 && outside > SLACK * (speed + length(ball.drift))) {
      ball.own = eased(&world->motion.random, ball.own, pace->min_speed, pace->max_speed, pace->fraction);
      change_velocity(world, ball.row, add(ball.drift, ball.own));
      speed = length(ball.own);
    }
    totals.count++;
    totals.excess += positive_part(speed - thermostat->target);
    totals.shortfall += positive_part(thermostat->target - speed);
    totals.velocity = add(totals.velocity, ball.own);
  }
  return totals;
}

/* Takes `bias` from each own velocity, and then moves its speed a fraction of the way into a range. */
static void correct_means(const Thermostat *thermostat, Vec bias, double min, double max, double fraction) {
  World *world = thermostat->world;
  PacedBall ball;
  for (uint32_t i = 0; i < thermostat->balls.count; i++) {
    if (!find_paced(thermostat, thermostat->balls.ids[i], &ball)) continue;
    Vec own = subtract(ball.own, bias);
    if (!between(length(own), min, max))
      own = eased(&world->motion.random, own, min, max, fraction);
    else if (is_zero(bias))
      continue;
    change_velocity(world, ball.row, add(ball.drift, own));
  }
}

static bool is_drifting(const carom_drift *drifts) {
  return drifts->min_x != 0 || drifts->max_x != 0 || drifts->min_y != 0 || drifts->max_y != 0;
}

carom_status carom_world_keep_pace(World *world, const carom_pace *pace, const carom_drift *drift,
                                   const carom_id *ids, uint32_t count) {
  if (!world || !pace || !drift_is_valid(drift) || (count && !ids) ||
      !easing_is_valid(pace->min_speed, pace->max_speed, pace->fraction) || !between(pace->speed_up, 0, 1) ||
      !between(pace->slow_down, 0, 1))
    return CAROM_BAD_ARGUMENT;
  double target = (pace->min_speed + pace->max_speed) / 2;
  Thermostat thermostat = {world, pace, drift, {count, ids}, target};
  Totals totals = ease_into_range(&thermostat);
  if (target == 0 || totals.count == 0) return CAROM_OK;

  /* Whatever turns balls back takes momentum from the crowd, which would wear a slow drift away. */
  Vec bias = scale(totals.velocity, is_drifting(drift) ? pace->fraction / totals.count : 0);
  /* Only the speeds on one side of the target move, so a few fast balls never slow the others. */
  double error = totals.excess - totals.shortfall;
  double beyond = fabs(error) - MEAN_TOLERANCE * target * totals.count;
  if (beyond > 0 && error > 0) {
    correct_means(&thermostat, bias, 0, target, lesser(beyond / totals.excess, pace->slow_down));
  } else if (beyond > 0) {
    correct_means(&thermostat, bias, target, NEVER, lesser(beyond / totals.shortfall, pace->speed_up));
  } else if (!is_zero(bias)) {
    correct_means(&thermostat, bias, 0, NEVER, 0);
  }
  return CAROM_OK;
}
