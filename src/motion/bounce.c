#include "motion/bounce.h"

#include "motion/fixtures.h"
#include "motion/flight.h"

/* `normal` points from the ball at what it hit. */
static void report_hit(Motion *motion, uint32_t row, uint32_t other, Vec normal, double impulse,
                       double time) {
  Vec point = add_scaled(position_of(&motion->bodies, row), normal, motion->bodies.r[row]);
  motion->stats.hits++;
  /* Adding 0 turns -0 into 0. */
  carom_event hit = {
      motion->start + time, point.x,  point.y, normal.x + 0, normal.y + 0, impulse, id_of(motion, row),
      id_of(motion, other), CAROM_HIT};
  allocated(motion, ARRAY_PUSH(motion->events, hit));
}

/* A velocity of that speed, at random among those that lead along `away`. */
static Vec scattered(Motion *motion, Vec away, double speed) {
  Vec heading = random_direction(&motion->random);
  return scale(heading, dot(heading, away) < 0 ? -speed : speed);
}

/* Ends a run of ever smaller hops. If gravity would bring the ball straight back onto what it has just
 * left at that speed, it leans on it instead, and the solver takes over in the next slice. */
static void stop_hopping(Motion *motion, uint32_t row, Vec away, double parting, double restitution) {
  uint32_t *flags = &motion->bodies.flags[row];
  double rest_time = restitution < 1 ? REST_TIME : ELASTIC_REST_TIME;
  double pull = -dot(fall_of(motion, row), away);
  bool starts_to_slide = is_zero(velocity_of(&motion->bodies, row)) && !is_zero(fall_of(motion, row));
  if (starts_to_slide) *flags |= LEANING | PRESSED | JAMMED;
  if (pull > 0 && parting < HOP_SHARE * rest_time * pull) *flags |= LEANING | PRESSED;
}

/* Inelastic balls in a cluster can meet infinitely often in a finite time, and elastic ones that are pressed
 * together rattle almost as fast. The sign of both is that they meet again having hardly moved. */
static double collapse_strain(const Motion *motion, uint32_t row, double speed, double restitution,
                              double time) {
  if (speed * (time - motion->flights.items[row].time) >= ALLOWANCE * motion->bodies.r[row]) return 0;
  bool rattles = motion->bodies.flags[row] & LEANING && speed < length(fall_of(motion, row)) * REST_TIME;
  return greater((1 - restitution) * STRAIN_OF_COLLAPSE, rattles ? STRAIN_OF_CRUSH : 0);
}

/* Gives whether that held the ball. A collapse is a lasting contact in the making; any other hold is the
 * work limit at work. */
static bool strain(Motion *motion, uint32_t row, double collapse, double crush) {
  float *total = &motion->flights.items[row].strain;
  *total += (float)(STRAIN_OF_HIT + collapse + crush);
  bool overworked = motion->work > motion->work_limit;
  if (*total < 1 && !overworked) return false;
  if (overworked || (collapse == 0 && !(motion->bodies.flags[row] & (HELD | LEANING))))
    motion->stats.exact = false;
  hold(motion, row);
  return true;
}

void meet_ball(Motion *motion, uint32_t a, uint32_t b, double time) {
  Bodies *bodies = &motion->bodies;
  uint32_t rows[2] = {a, b};
  double restitution = restitution_between(motion, a, b);
  double collapse[2] = {0, 0};
  for (int i = 0; i < 2; i++) {
    if (restitution < 1 || bodies->flags[rows[i]] & LEANING) {
      double speed = distance(velocity_of(bodies, a), velocity_of(bodies, b));
      collapse[i] = collapse_strain(motion, rows[i], speed, restitution, time);
    }
    land(motion, rows[i], time);
  }

  Vec offset = subtract(position_of(bodies, b), position_of(bodies, a));
  Vec normal = direction(offset);
  double closing = dot(subtract(velocity_of(bodies, a), velocity_of(bodies, b)), normal);
  double masses[2] = {mass_of(bodies, a), mass_of(bodies, b)};
  double crush = length(offset) < (bodies->r[a] + bodies->r[b]) * (1 - ALLOWANCE) ? STRAIN_OF_CRUSH : 0;
  if (closing > 0) {
    report_hit(motion, a, b, normal, (1 + restitution) * closing / (1 / masses[0] + 1 / masses[1]), time);
  }

  bool by_held = (bodies->flags[a] | bodies->flags[b]) & HELD;
  for (int i = 0; i < 2; i++) {
    uint32_t row = rows[i];
    Vec away = scale(normal, i ? 1 : -1);
    double share = masses[1 - i] / (masses[0] + masses[1]);
    Vec velocity = velocity_of(bodies, row);
    if (closing > 0) {
      velocity = motion->rules.collisions == CAROM_COLLISIONS_SCATTER
                     ? scattered(motion, away, restitution * length(velocity))
                     : add_scaled(velocity, away, (1 + restitution) * closing * share);
      set_velocity(bodies, row, velocity);
    }
    /* A held ball does not make way, so one that would follow it must wait too. */
    if (by_held && dot(velocity, away) < 0) hold(motion, row);
    if (bodies->flags[rows[1 - i]] & (LEANING | HELD | OWN_FORCES)) {
      stop_hopping(motion, row, away, by_held ? dot(velocity, away) : restitution * closing, restitution);
    }
    /* A heavy ball hardly feels a light one, so it is not the one to hold. */
    strain(motion, row, collapse[i] * lesser(2 * share, 1), crush);
  }
}

/* The same speed, turned just off the rim if it ran along it. */
static Vec off_the_rim(Vec velocity, Vec normal) {
  double speed = length(velocity);
  if (dot(velocity, normal) >= GRAZE * speed) return velocity;
  double along = cross(normal, velocity) < 0 ? -speed : speed;
  return add_scaled(scale(normal, GRAZE * speed), perpendicular(normal), along * sqrt(1 - GRAZE * GRAZE));
}

void meet_wall(Motion *motion, uint32_t row, uint32_t wall, Vec normal, double time) {
  Bodies *bodies = &motion->bodies;
  Vec carried = wall_velocity(motion, wall);
  double restitution = restitution_between(motion, row, wall);
  double collapse =
      collapse_strain(motion, row, distance(velocity_of(bodies, row), carried), restitution, time);
  land(motion, row, time);

  Vec velocity = subtract(velocity_of(bodies, row), carried);
  double closing = -dot(velocity, normal);
  if (closing > 0) {
    report_hit(motion, row, wall, scale(normal, -1), (1 + restitution) * closing * mass_of(bodies, row),
               time);
    velocity =
        motion->rules.collisions == CAROM_COLLISIONS_SCATTER && wall != EDGE && is_solid_circle(bodies, wall)
            ? scattered(motion, normal, restitution * length(velocity))
            : add_scaled(velocity, normal, (1 + restitution) * closing);
  }
  if (wall < bodies->circles && bodies->flags[wall] & CONTAINER) {
    Shape container = shape_of(bodies, wall, time);
    if (shape_holds(&container, position_of(bodies, row))) velocity = off_the_rim(velocity, normal);
  }
  set_velocity(bodies, row, add(velocity, carried));
  stop_hopping(motion, row, normal, dot(velocity, normal), restitution);

  /* Between a wall that closes in and one that does not, a ball gains speed without limit. It is caught
   * and carried instead. */
  bool closes_in = dot(carried, normal) > 0;
  bool crushed = closes_in || bodies->flags[row] & PLACED;
  if (strain(motion, row, collapse, crushed ? STRAIN_OF_CRUSH : 0) && closes_in)
    set_velocity(bodies, row, carried);
}

/* Whether the walls that are near one end of a jump leave the ball free, and on the side that it is on now.
 */
static bool walls_allow_jump(Motion *motion, uint32_t row, Vec end, Vec to, double time) {
  const Bodies *bodies = &motion->bodies;
  double r = bodies->r[row];
  Found walls = walls_near(motion, row, circle_at(end, r));
  for (uint32_t i = 0; i < walls.count; i++) {
    Shape wall = shape_of(bodies, walls.items[i], time);
    bool changes_side = shape_holds(&wall, to) != shape_holds(&wall, position_of(bodies, row));
    if (changes_side || shape_nearest(&wall, to, r).distance < r) return false;
  }
  return true;
}

/* Whether a ball can jump there without landing on anything, or leaving a container. */
static bool can_jump(Motion *motion, uint32_t row, Vec to, double time) {
  const Bodies *bodies = &motion->bodies;
  double r = bodies->r[row];
  Found balls = motion->colliding ? grid_query(&motion->balls, circle_at(to, r)) : (Found){0};
  motion->work += balls.count;
  for (uint32_t i = 0; i < balls.count; i++) {
    uint32_t other = balls.items[i];
    if (other == row || !groups_meet(bodies, row, other)) continue;
    if (distance(path_of(motion, other, time).at, to) < r + bodies->r[other]) return false;
  }
  Vec from = position_of(bodies, row);
  return walls_allow_jump(motion, row, from, to, time) && walls_allow_jump(motion, row, to, to, time);
}

void meet_edge(Motion *motion, uint32_t row, Vec normal, double time) {
  if (motion->rules.edges == CAROM_EDGES_WRAP) {
    Bodies *bodies = &motion->bodies;
    land(motion, row, time);
    Vec to = position_of(bodies, row);
    double r = bodies->r[row];
    if (normal.x != 0) to.x = normal.x > 0 ? motion->rules.width + r : -r;
    if (normal.y != 0) to.y = normal.y > 0 ? motion->rules.height + r : -r;
    /* If its place on the far side is taken, it turns back here, where nobody sees it. */
    if (can_jump(motion, row, to, time)) {
      set_position(bodies, row, to);
      strain(motion, row, 0, 0);
      return;
    }
  }
  meet_wall(motion, row, EDGE, normal, time);
}
