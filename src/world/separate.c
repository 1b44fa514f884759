/* Undoes the overlaps between balls at once, with no time passing.
 *
 * A round pushes the balls apart for a number of iterations. If that hardly lessens their overlaps, there is
 * no room for them all, so it drops a share of the spare ones that overlap. The world changes only at the
 * end. */
#include "motion/edges.h"
#include "motion/tolerances.h"
#include "world/near_pairs.h"
#include "world/push_apart.h"

enum {
  ITERATIONS_PER_ROUND = 50,
  /* The first drop takes one in this many of the spare balls that overlap, and each later one twice the
     share. */
  OVERLAPPING_PER_DROP = 16,
};

/* Balls that cover more than this share of the box cannot be separated. */
#define JAMMED_COVER 0.85
/* Jammed balls are thinned to this share, at which they can still move. */
#define LOOSE_COVER 0.7

/* A round has stalled if its pushes add up to more than this share of the last round's. */
#define STALLED_SHARE 0.9

/* An overlap up to this share of the smaller radius is only rounding. */
#define ROUNDING_DEPTH 1e-9

/* A push is turned aside by up to this share of the smaller radius, so that balls in a line can leave it. */
#define JITTER 0.05

/* In one iteration, a ball moves by at most this share of its distance from the nearest wall. */
#define SAFE_SHARE 0.9
/* A ball whose centre is nearer to a wall than this share of its radius is moved by walls alone. Otherwise a
 * larger ball could press it ever closer, until it had no safe move left. */
#define PINNED_GAP 0.5

/* Work is counted in bodies and pairs looked at. */
#define SEPARATION_WORK_LIMIT 4e6
#define SEPARATION_WORK_PER_BODY 400

/* A body as the relaxation has it. The grid holds where it was when the iteration began. */
typedef struct Trial {
  Circle circle;    /* It is a wall's bound, or ABSENT for a sensor or a ball that has been dropped. */
  Circle off_walls; /* Where the pushes of walls alone would put it. */
  double wall_gap;  /* No wall is nearer than this to where the centre was. */
  bool overlapping; /* The last iteration pushed it. */
  bool spare;
} Trial;

typedef struct Separation {
  World *world;
  const carom_id *spare;
  uint32_t spare_count;
  Trial *trials; /* There is one for each row. */
  double tolerance;
  double work_left;
  double pushed; /* The balls have been pushed this many px in this round, in all. */
  Random random; /* It is a copy, so that the world's sequence is not disturbed. */
} Separation;

static bool is_dropped(const Trial *trial) { return trial->circle.r < 0; }

/* `radius` is that of the smaller ball. */
static bool is_tolerated(const Separation *separation, double depth, double radius) {
  return depth <= ROUNDING_DEPTH * radius || depth <= lesser(separation->tolerance, MAX_OVERLAP * radius);
}

static void separate_balls(Separation *separation, Trial *a, Trial *b) {
  Vec offset = subtract(centre(b->circle), centre(a->circle));
  double size = lesser(a->circle.r, b->circle.r);
  double depth = a->circle.r + b->circle.r - length(offset);
  if (is_tolerated(separation, depth, size)) return;
  Vec way = direction(add_scaled(offset, random_direction(&separation->random), JITTER * size));
  push_circles_apart(&a->circle, &b->circle, way, depth);
  a->overlapping = b->overlapping = true;
}

static void separate_from_wall(Separation *separation, uint32_t ball, uint32_t wall) {
  Trial *trial = &separation->trials[ball];
  Circle start = separation->world->grid.bounds[ball];
  Shape shape = shape_of(&separation->world->motion.bodies, wall, 0);
  Nearest nearest = shape_nearest(&shape, centre(start), start.r);
  bool buried = !shape.hollow && shape_holds(&shape, centre(start));
  if (buried && shape.outline) {
    /* The way out of a fill is across its nearest wall. */
    nearest = shape_nearest(&shape, centre(start), NEVER);
    nearest = (Nearest){-nearest.distance, scale(nearest.normal, -1)};
  }
  if (!buried) trial->wall_gap = lesser(trial->wall_gap, nearest.distance);
  if (is_tolerated(separation, start.r - nearest.distance, start.r)) return;
  push_off_wall(&trial->circle, nearest);
  push_off_wall(&trial->off_walls, nearest);
  trial->overlapping = true;
}

static bool separate_pairs(void *context, const uint32_t *firsts, const uint32_t *seconds, uint32_t count) {
  Separation *separation = context;
  const Motion *motion = &separation->world->motion;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t ball = firsts[i];
    uint32_t other = seconds[i];
    if (!order_colliding_pair(motion, &ball, &other)) continue;
    if (is_ball(&motion->bodies, other)) {
      separate_balls(separation, &separation->trials[ball], &separation->trials[other]);
    } else {
      separate_from_wall(separation, ball, other);
    }
  }
  separation->work_left -= count;
  return separation->work_left > 0;
}

static Circle inside_edges(const Rules *rules, Circle circle) {
  return circle_at(keep_in_bounds(rules, centre(circle), circle.r), circle.r);
}

/* Cuts a ball's move short of the walls, and then keeps it inside the edges, which outrank them. */
static void limit_move(const Rules *rules, Trial *trial, Circle start) {
  Circle goal = trial->wall_gap < PINNED_GAP * start.r ? trial->off_walls : trial->circle;
  Vec move = subtract(centre(goal), centre(start));
  trial->circle = start;
  shift(&trial->circle, direction(move), lesser(length(move), SAFE_SHARE * trial->wall_gap));
  trial->circle = inside_edges(rules, trial->circle);
}

/* Returns whether any ball overlapped. If the work runs out, no ball moves, and all count as overlapping. */
static bool iterate(Separation *separation) {
  const Motion *motion = &separation->world->motion;
  Grid *grid = &separation->world->grid;
  for (uint32_t row = 0; row < grid->count; row++) {
    Trial *trial = &separation->trials[row];
    grid->bounds[row] = trial->off_walls = trial->circle;
    trial->wall_gap = trial->circle.r;
    trial->overlapping = false;
  }
  grid_build(grid);
  separation->work_left -= grid->count;
  bool saw_all_pairs = grid_pairs(grid, separate_pairs, separation);

  bool any_overlapping = false;
  for (uint32_t row = 0; row < motion->bodies.circles; row++) {
    Trial *trial = &separation->trials[row];
    if (!saw_all_pairs) {
      trial->circle = grid->bounds[row];
      trial->overlapping = !is_dropped(trial);
    } else if (trial->overlapping) {
      separation->pushed += distance(centre(trial->circle), centre(grid->bounds[row]));
      limit_move(&motion->rules, trial, grid->bounds[row]);
    }
    any_overlapping |= trial->overlapping;
  }
  return any_overlapping;
}

/* Spare balls with no traits of their own all collide with each other, so their areas add up. */
static bool takes_up_room(const Separation *separation, uint32_t row) {
  const Motion *motion = &separation->world->motion;
  return separation->trials[row].spare && !(motion->bodies.flags[row] & OWN_TRAITS);
}

/* Saves the work of pushing balls whose area alone shows that they cannot fit. */
static void thin_if_jammed(Separation *separation) {
  const Motion *motion = &separation->world->motion;
  if (motion->rules.collisions == CAROM_COLLISIONS_NONE || has_edge(&motion->rules, CAROM_EDGES_OPEN)) return;
  double box = motion->rules.size.x * motion->rules.size.y;
  double covered = 0;
  for (uint32_t row = 0; row < motion->bodies.circles; row++) {
    if (takes_up_room(separation, row)) covered += PI * square(motion->bodies.r[row]);
  }
  if (covered <= JAMMED_COVER * box) return;
  for (uint32_t i = separation->spare_count; i-- > 0 && covered > LOOSE_COVER * box;) {
    uint32_t row = bodies_find(&motion->bodies, separation->spare[i]);
    Trial *trial = &separation->trials[row];
    if (!takes_up_room(separation, row) || is_dropped(trial)) continue;
    covered -= PI * square(trial->circle.r);
    trial->circle = ABSENT;
  }
}

/* Drops the last spare ball that overlaps, and every nth before it. Returns whether there was one. */
static bool drop_overlapping(Separation *separation, uint32_t nth) {
  uint32_t overlapping = 0;
  for (uint32_t i = separation->spare_count; i-- > 0;) {
    uint32_t row = bodies_find(&separation->world->motion.bodies, separation->spare[i]);
    Trial *trial = &separation->trials[row];
    if (!trial->spare || !trial->overlapping || is_dropped(trial)) continue;
    if (overlapping++ % nth == 0) trial->circle = ABSENT;
  }
  return overlapping > 0;
}

/* With half of the work spent, it no longer waits for a stall. With all of it spent, every spare ball that
 * may overlap is dropped. */
static void run_rounds(Separation *separation) {
  double half_of_work = separation->work_left / 2;
  double pushed_before = INFINITY;
  uint32_t nth = OVERLAPPING_PER_DROP;
  while (separation->work_left > 0) {
    separation->pushed = 0;
    for (int i = 0; i < ITERATIONS_PER_ROUND && separation->work_left > 0; i++) {
      if (!iterate(separation)) return;
    }
    if (separation->pushed > STALLED_SHARE * pushed_before || separation->work_left < half_of_work) {
      if (!drop_overlapping(separation, nth)) return;
      if (nth > 1) nth /= 2;
    }
    pushed_before = separation->pushed;
  }
  drop_overlapping(separation, 1);
}

static void begin_trials(Separation *separation) {
  const Motion *motion = &separation->world->motion;
  const Bodies *bodies = &motion->bodies;
  for (uint32_t row = 0; row < bodies->count; row++) {
    Circle bound = bodies->flags[row] & SENSOR ? ABSENT : bound_of(bodies, row);
    separation->trials[row] =
        (Trial){.circle = is_ball(bodies, row) ? inside_edges(&motion->rules, bound) : bound};
  }
  for (uint32_t i = 0; i < separation->spare_count; i++) {
    uint32_t row = bodies_find(bodies, separation->spare[i]);
    separation->trials[row].spare = is_ball(bodies, row);
  }
}

/* Removing a ball puts the last circle in its row, so the rows are taken from the last. */
static void apply_trials(const Separation *separation) {
  World *world = separation->world;
  const Bodies *bodies = &world->motion.bodies;
  for (uint32_t row = bodies->circles; row-- > 0;) {
    const Trial *trial = &separation->trials[row];
    if (!is_ball(bodies, row)) continue;
    if (is_dropped(trial)) {
      carom_world_remove(world, bodies->ids[row]);
    } else if (!is_zero(subtract(centre(trial->circle), position_of(bodies, row)))) {
      move_ball(world, row, centre(trial->circle));
    }
  }
}

carom_status carom_world_separate(World *world, double tolerance, const carom_id *spare, uint32_t count) {
  if (!world || !(tolerance >= 0) || (count && !spare)) return CAROM_BAD_ARGUMENT;
  for (uint32_t i = 0; i < count; i++) {
    if (!carom_world_has(world, spare[i])) return CAROM_BAD_ID;
  }
  const Motion *motion = &world->motion;
  uint32_t body_count = motion->bodies.count;
  if (!body_count) return CAROM_OK;
  ARRAY(Trial) trials = {0};
  if (!claim_grid(world, body_count) || !ARRAY_RESERVE(trials, body_count)) return CAROM_OUT_OF_MEMORY;

  Separation separation = {.world = world,
                           .spare = spare,
                           .spare_count = count,
                           .trials = trials.items,
                           .tolerance = tolerance,
                           .work_left = SEPARATION_WORK_LIMIT + SEPARATION_WORK_PER_BODY * (double)body_count,
                           .random = motion->random};
  begin_trials(&separation);
  thin_if_jammed(&separation);
  run_rounds(&separation);
  apply_trials(&separation);
  free(trials.items);
  return CAROM_OK;
}
