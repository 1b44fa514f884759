/* A newcomer need only be clear of what it would collide with. If circles collide, a round drops newcomers on
 * top of the chosen circles, pushes them all apart, and strikes out any that still overlap. A round that
 * gains nothing is undone, and each round adds less than the one before. */
#include "world/spawn/make_room.h"

#include "world/push_apart.h"

enum {
  MAX_MISSES = 1024,    /* proposals in a row that land on a body */
  MAX_ITERATIONS = 200, /* in a round */
  MAX_BARREN_ROUNDS = 8,
};

/* Of the area that is covered already: what the first round adds. It takes a half to about 70%. */
#define FIRST_GROWTH 0.35
/* Each round adds this share of what the last one did, since a gain leaves less room and a failure shows as
 * much. */
#define GROWTH_DECAY (1.0 / 3)
/* Circles that have speed are kept this many times as far apart as touching ones, so they cover about 70% at
 * most. Packed tighter they would jam, and a step would be nothing but hits. */
#define SPACING_OF_MOVING 1.05

/* Work is counted in circles and pairs looked at. */
#define ROOM_WORK_LIMIT 4e6
#define ROOM_WORK_PER_CIRCLE 400

typedef struct Relaxation {
  Spawner *spawner;
  Grid *obstacles; /* the bodies that a new circle would collide with, by row */
  Circles trial;   /* the chosen circles, then the newcomers */
  double spacing;  /* the least distance between two of them, over the sum of their radii */
  Grid grid;       /* of the trial circles, with their radii times the spacing */
  bool pushed;     /* whether the current iteration has moved any */
  double work_left;
} Relaxation;

static bool circles_collide(const World *world) {
  return world->motion.rules.collisions != CAROM_COLLISIONS_NONE;
}

static bool is_obstacle(const Spawner *spawner, uint32_t row, const carom_body *newcomer) {
  const Bodies *bodies = &spawner->world->motion.bodies;
  if (bodies->ids[row] == spawner->options->within) return true;
  if (bodies->flags[row] & SENSOR || (is_solid_circle(bodies, row) && !circles_collide(spawner->world)))
    return false;
  return traits_meet(bodies->traits[row], &(Traits){.group = newcomer->group, .mask = newcomer->mask});
}

static bool index_obstacles(const Spawner *spawner) {
  World *world = spawner->world;
  const Bodies *bodies = &world->motion.bodies;
  if (!claim_grid(world, bodies->count)) return false;
  carom_body newcomer;
  carom_body_defaults(&newcomer);
  for (uint32_t row = 0; row < bodies->count; row++) {
    world->grid.bounds[row] = is_obstacle(spawner, row, &newcomer) ? bound_of(bodies, row) : ABSENT;
  }
  grid_build(&world->grid);
  return true;
}

static Found obstacles_near(Relaxation *relaxation, Circle circle) {
  Found near = grid_query(relaxation->obstacles, circle);
  relaxation->work_left -= 1.0 + near.count;
  return near;
}

static bool is_clear_of_obstacles(Relaxation *relaxation, Circle circle) {
  Found near = obstacles_near(relaxation, circle);
  for (uint32_t i = 0; i < near.count; i++) {
    Shape shape = shape_of(&relaxation->spawner->world->motion.bodies, near.items[i], 0);
    if (shape_overlaps(&shape, circle)) return false;
  }
  return true;
}

/* Adds newcomers until they cover `area`, or there are as many as are wanted. False if there is no memory. */
static bool add_newcomers(Relaxation *relaxation, Circles *circles, double area) {
  uint32_t wanted = relaxation->spawner->options->count;
  for (int misses = 0;
       circles->count < wanted && area > 0 && misses < MAX_MISSES && relaxation->work_left > 0;) {
    Circle circle = propose(relaxation->spawner);
    if (circle.r < 0 || !is_clear_of_obstacles(relaxation, circle)) {
      misses++;
      continue;
    }
    if (!ARRAY_PUSH(*circles, circle)) return false;
    area -= PI * square(circle.r);
    misses = 0;
  }
  return true;
}

static bool push_pairs_apart(void *context, const uint32_t *firsts, const uint32_t *seconds, uint32_t count) {
  Relaxation *relaxation = context;
  for (uint32_t i = 0; i < count; i++) {
    Circle *a = &relaxation->trial.items[firsts[i]];
    Circle *b = &relaxation->trial.items[seconds[i]];
    Vec offset = subtract(centre(*b), centre(*a));
    double depth = relaxation->spacing * (a->r + b->r) - length(offset);
    if (depth <= 0) continue;
    push_circles_apart(a, b, direction(offset), depth);
    relaxation->pushed = true;
  }
  relaxation->work_left -= count;
  return relaxation->work_left > 0;
}

static void push_off_walls(Relaxation *relaxation, Circle *circle) {
  const Spawner *spawner = relaxation->spawner;
  Vec start = centre(*circle);
  Found near = obstacles_near(relaxation, *circle);
  for (uint32_t i = 0; i < near.count; i++) {
    Shape shape = shape_of(&spawner->world->motion.bodies, near.items[i], 0);
    Nearest wall = shape_nearest(&shape, centre(*circle), circle->r);
    if (wall.distance < circle->r) push_off_wall(circle, wall);
  }
  Vec margin = both(circle->r);
  Vec inside = confine(centre(*circle), add(spawner->box.low, margin), subtract(spawner->box.high, margin));
  *circle = circle_at(inside, circle->r);
  relaxation->pushed |= !is_zero(subtract(inside, start));
}

static void index_trial(Relaxation *relaxation) {
  for (uint32_t i = 0; i < relaxation->trial.count; i++) {
    Circle circle = relaxation->trial.items[i];
    relaxation->grid.bounds[i] = circle_at(centre(circle), relaxation->spacing * circle.r);
  }
  grid_build(&relaxation->grid);
}

static void push_all_apart(Relaxation *relaxation) {
  relaxation->pushed = true;
  for (int i = 0; i < MAX_ITERATIONS && relaxation->pushed && relaxation->work_left > 0; i++) {
    relaxation->pushed = false;
    index_trial(relaxation);
    grid_pairs(&relaxation->grid, push_pairs_apart, relaxation);
    for (uint32_t i = 0; i < relaxation->trial.count; i++)
      push_off_walls(relaxation, &relaxation->trial.items[i]);
  }
}

static bool overlaps_earlier_circle(Grid *grid, uint32_t item) {
  Circle circle = grid->bounds[item];
  Found near = grid_query(grid, circle);
  for (uint32_t i = 0; i < near.count; i++) {
    Circle other = grid->bounds[near.items[i]];
    if (near.items[i] < item && other.r > 0 && distance(centre(circle), centre(other)) < circle.r + other.r)
      return true;
  }
  return false;
}

/* Pushing may not have finished, and may have put a circle through a wall. */
static void strike_out_misfits(Relaxation *relaxation) {
  index_trial(relaxation);
  Grid *grid = &relaxation->grid;
  relaxation->trial.count = 0;
  for (uint32_t item = 0; item < grid->count; item++) {
    Circle circle = relaxation->trial.items[item];
    bool fits = is_in_container(relaxation->spawner, centre(circle)) &&
                !overlaps_earlier_circle(grid, item) && is_clear_of_obstacles(relaxation, circle);
    if (fits) {
      relaxation->trial.items[relaxation->trial.count++] = circle;
    } else {
      grid->bounds[item] = ABSENT;
    }
  }
}

static bool run_round(Relaxation *relaxation, double growth) {
  Circles *chosen = &relaxation->spawner->chosen;
  Circles *trial = &relaxation->trial;
  double covered =
      PI * square(relaxation->spawner->options->min_radius); /* so that the first round adds some */
  trial->count = 0;
  for (uint32_t i = 0; i < chosen->count; i++) {
    if (!ARRAY_PUSH(*trial, chosen->items[i])) return false;
    covered += PI * square(chosen->items[i].r);
  }
  if (!add_newcomers(relaxation, trial, growth * covered)) return false;
  if (trial->count == chosen->count) return true;

  if (!grid_resize(&relaxation->grid, trial->count)) return false;
  push_all_apart(relaxation);
  strike_out_misfits(relaxation);
  if (trial->count > chosen->count) {
    Circles fewer = *chosen;
    *chosen = *trial;
    *trial = fewer;
  }
  return true;
}

static bool run_rounds(Relaxation *relaxation) {
  const Spawner *spawner = relaxation->spawner;
  double growth = FIRST_GROWTH;
  for (int barren = 0; barren < MAX_BARREN_ROUNDS && still_wanted(spawner) && relaxation->work_left > 0;) {
    uint32_t before = spawner->chosen.count;
    if (!run_round(relaxation, growth)) return false;
    barren = spawner->chosen.count > before ? 0 : barren + 1;
    growth *= GROWTH_DECAY;
  }
  return true;
}

bool make_room(Spawner *spawner) {
  if (!index_obstacles(spawner)) return false;
  bool collide = circles_collide(spawner->world);
  uint32_t circles = collide ? spawner->chosen.count : spawner->options->count;
  Relaxation relaxation = {.spawner = spawner,
                           .obstacles = &spawner->world->grid,
                           .spacing = spawner->options->max_speed > 0 ? SPACING_OF_MOVING : 1,
                           .work_left = ROOM_WORK_LIMIT + ROOM_WORK_PER_CIRCLE * (double)circles};
  bool had_memory =
      collide ? run_rounds(&relaxation) : add_newcomers(&relaxation, &spawner->chosen, INFINITY);
  free(relaxation.trial.items);
  grid_free(&relaxation.grid);
  return had_memory;
}
