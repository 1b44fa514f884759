/* Moves circles as little as it can, until none overlaps.
 *
 * 1. Each circle gets a home: where it is, or else the nearest place in the region.
 * 2. The circles are untangled on springs to their homes. Where they jam, some are taken out.
 * 3. Those that were left out go to the nearest vacancies, if there are any.
 * 4. Any that remain are pushed into the largest vacancies, and that is kept if it places more.
 * 5. Circles trade places, or return home, where that shortens their moves. */
#include <string.h>

#include "layout/place/homing.h"
#include "layout/place/vacancies.h"
#include "layout/separate/multilevel.h"
#include "layout/sort.h"
#include "layout/verify.h"

/* Circles in disorder jam when they cover about this share of a region. */
#define JAMMED_COVER 0.84
/* A good packing can cover this share, so circles are left out from the start only if they cover more. */
#define PACKED_COVER 0.95

/* A circle is part of a jam if its stress is at least this share of the highest. */
#define JAM_STRESS 0.25

/* The rest are pushed in up to this many times, while the placed circles cover less than this share. */
enum { MOST_PUSHES = 4 };
#define ROOMY_COVER 0.75

/* A circle that overlaps is first shaken by this share of its radius, so that circles in a line can leave
 * it. */
#define SHAKE 1e-3

/* Each stage gets this much work. After that a jam is eased no further, and the searches for the nearest
 * vacancies are brief. */
#define BASE_WORK 5e7
#define WORK_PER_CIRCLE 1e4
enum { THOROUGH_CELLS = 50000, BRIEF_CELLS = 100 };

typedef struct Separation {
  Job job;
  uint32_t count;
  Circle *circles;
  Vec *homes;
  /* The first marks the circles that fit in the region at all, and the second those that have their place. */
  bool *has_home, *placed;
  Untangler untangler;
  /* These are the vacancies in the untangler's occupancy. */
  Vacancies vacancies;
  /* This is scratch memory, with room for twice the circles. */
  Ranked *order;
  /* The present stage may take the job's work up to this. */
  double work_limit;
} Separation;

static void begin_stage(Separation *separation) {
  separation->work_limit = separation->job.work + BASE_WORK + WORK_PER_CIRCLE * separation->count;
}

static bool has_work_left(const Separation *separation) {
  return separation->job.work < separation->work_limit;
}

/* Moves a circle to a place that admits it, as near as can be found. Returns false if there is none. */
static bool find_place(Separation *separation, Circle *circle) {
  Job *job = &separation->job;
  const Occupancy *occupancy = &separation->untangler.occupancy;
  Circle place = circle_at(region_confine(&job->region, *circle, &job->work), circle->r);
  if (!occupancy_admits(occupancy, place)) {
    /* Some vacancy is found first, since that is quick, and proving that there is none nearby is slow. */
    place = *circle;
    if (!move_to_any_vacancy(&separation->vacancies, &place)) return false;
    uint32_t cell_limit = has_work_left(separation) ? THOROUGH_CELLS : BRIEF_CELLS;
    if (move_to_nearest_vacancy(occupancy, circle, cell_limit)) return true;
  }
  *circle = place;
  return true;
}

static void find_homes(Separation *separation) {
  begin_stage(separation);
  for (uint32_t i = 0; i < separation->count && !separation->job.status; i++) {
    separation->has_home[i] = find_place(separation, &separation->circles[i]);
    separation->homes[i] = centre(separation->circles[i]);
  }
  vacancies_clear(&separation->vacancies);
}

/* Places each circle that is admitted where it is now. Returns whether all that have a home are. */
static bool place_in_turn(Separation *separation) {
  Occupancy *occupancy = &separation->untangler.occupancy;
  bool all_placed = true;
  occupancy_clear(occupancy);
  for (uint32_t i = 0; i < separation->count && !separation->job.status; i++) {
    separation->placed[i] = separation->has_home[i] && occupancy_try_add(occupancy, separation->circles[i]);
    all_placed &= separation->placed[i] == separation->has_home[i];
  }
  return all_placed;
}

/* Returns the share of the region that the marked circles cover, with their gaps. */
static double cover_of(const Separation *separation, const bool *marked) {
  const Job *job = &separation->job;
  double area = 0;
  for (uint32_t i = 0; i < separation->count; i++) {
    if (marked[i]) area += PI * square(separation->circles[i].r + job->gap / 2);
  }
  return area / region_area_with_margin(&job->region, job->gap / 2);
}

/* The earlier circles come first, if the region cannot take them all. Points take up no room, so they
 * wait. */
static void choose_members(Separation *separation) {
  Job *job = &separation->job;
  Untangler *untangler = &separation->untangler;
  bool is_overfull = cover_of(separation, separation->has_home) > PACKED_COVER;
  double room = is_overfull ? JAMMED_COVER * region_area_with_margin(&job->region, job->gap / 2) : NEVER;
  for (uint32_t i = 0; i < separation->count; i++) {
    Circle *circle = &separation->circles[i];
    double r = circle->r + job->gap / 2;
    if (!separation->has_home[i] || r == 0 || (PI * square(r) > room && untangler->crowd.count)) continue;
    room -= PI * square(r);
    if (!separation->placed[i]) {
      *circle = circle_at(add_scaled(centre(*circle), random_direction(&job->random), SHAKE * r), circle->r);
    }
    untangler_add(untangler, i, separation->homes[i]);
  }
}

/* A relaxation cannot bring a centre into an outline. */
static void bring_members_inside(Untangler *untangler) {
  Job *job = untangler->job;
  Crowd *crowd = &untangler->crowd;
  for (uint32_t i = 0; i < crowd->count && job->region.outline; i++) {
    if (region_depth(&job->region, crowd->centres[i], &job->work) > 0) continue;
    Vec inside = region_confine(&job->region, crowd_circle(crowd, i), &job->work);
    crowd->centres[i] = region_depth(&job->region, inside, &job->work) > 0 ? inside : untangler->homes[i];
  }
}

/* Takes the latest circles out of the jam, until their area makes up for the overlaps. */
static void ease_jam(Untangler *untangler, Ranked *order) {
  const Crowd *crowd = &untangler->crowd;
  double half_gap = untangler->job->gap / 2;
  double excess = 0;
  double highest_stress = 0;
  for (uint32_t i = 0; i < crowd->count; i++) {
    excess += crowd_stress(crowd, i) * square(crowd->sizes[i] + half_gap);
    highest_stress = greater(highest_stress, crowd_stress(crowd, i));
  }
  uint32_t jammed = 0;
  for (uint32_t i = 0; i < crowd->count; i++) {
    if (crowd_stress(crowd, i) >= JAM_STRESS * highest_stress)
      order[jammed++] = (Ranked){-(double)untangler->indices[i], i};
  }
  sort_ranked(order, jammed, order + jammed);
  uint32_t leaving = 0;
  for (; leaving < jammed && excess >= 0; leaving++) {
    excess -= square(crowd->sizes[order[leaving].value] + half_gap);
    order[leaving].key = -(double)order[leaving].value;
  }
  /* A removal moves the last member, so the later ones go first. */
  sort_ranked(order, leaving, order + jammed);
  for (uint32_t i = 0; i < leaving; i++) untangler_remove(untangler, order[i].value);
}

/* Afterwards, just those members that are clear of the rest are placed. */
static void place_members(Separation *separation) {
  Job *job = &separation->job;
  Untangler *untangler = &separation->untangler;
  begin_stage(separation);
  while (!clear_overlaps(untangler) && !job->status && has_work_left(separation))
    ease_jam(untangler, separation->order);
  if (job->status) return;

  occupancy_clear(&untangler->occupancy);
  vacancies_clear(&separation->vacancies);
  memset(separation->placed, false, separation->count);
  for (uint32_t member = 0; member < untangler->crowd.count; member++) {
    uint32_t i = untangler->indices[member];
    separation->placed[i] = occupancy_try_add(&untangler->occupancy, separation->circles[i]);
  }
}

static void untangle(Separation *separation) {
  Untangler *untangler = &separation->untangler;
  choose_members(separation);
  bring_members_inside(untangler);
  spread_dense_crowd(untangler);
  bring_members_inside(untangler);
  pull_towards_homes(untangler, both(1), 0);
  place_members(separation);
}

static void place_the_rest(Separation *separation) {
  begin_stage(separation);
  for (uint32_t i = 0; i < separation->count && !separation->job.status; i++) {
    if (separation->placed[i] || !separation->has_home[i]) continue;
    Circle *circle = &separation->circles[i];
    *circle = circle_at(separation->homes[i], circle->r);
    separation->placed[i] = find_place(separation, circle);
    if (separation->placed[i]) occupancy_add(&separation->untangler.occupancy, *circle);
  }
}

static uint32_t count_marked(const bool *marked, uint32_t count) {
  uint32_t total = 0;
  for (uint32_t i = 0; i < count; i++) total += marked[i];
  return total;
}

/* Makes members of the placed circles, and of the others at the largest vacancies, up to a jam. */
static void push_in_the_rest(Separation *separation) {
  Job *job = &separation->job;
  Untangler *untangler = &separation->untangler;
  double area = region_area_with_margin(&job->region, job->gap / 2);
  double room = (JAMMED_COVER - cover_of(separation, separation->placed)) * area;
  untangler->crowd.count = 0;
  for (uint32_t i = 0; i < separation->count && !job->status; i++) {
    Circle *circle = &separation->circles[i];
    double own_area = PI * square(circle->r + job->gap / 2);
    if (!separation->has_home[i] || own_area == 0 || (!separation->placed[i] && own_area > room)) continue;
    if (!separation->placed[i]) {
      room -= own_area;
      *circle = circle_at(centre(largest_vacancy(&separation->vacancies, circle->r)), circle->r);
      occupancy_add(&untangler->occupancy, *circle);
    }
    untangler_add(untangler, i, separation->homes[i]);
  }
}

/* An island may have room for a circle only if those on it make way. */
static void make_way_for_the_rest(Separation *separation) {
  Job *job = &separation->job;
  uint32_t count = separation->count;
  for (int push = 0; push < MOST_PUSHES && region_is_bounded(&job->region); push++) {
    uint32_t placed_before = count_marked(separation->placed, count);
    if (placed_before == count_marked(separation->has_home, count)) return;
    if (cover_of(separation, separation->placed) > ROOMY_COVER) return;
    const Circle *circles = job_copy(job, separation->circles, count);
    bool *placed = job_array(job, count, sizeof *placed);
    if (job->status) return;
    memcpy(placed, separation->placed, count);

    push_in_the_rest(separation);
    place_members(separation);
    place_the_rest(separation);
    if (count_marked(separation->placed, count) > placed_before) continue;
    memcpy(separation->circles, circles, count * sizeof *circles);
    memcpy(separation->placed, placed, count);
    return;
  }
}

static void shorten_moves(Separation *separation) {
  Job *job = &separation->job;
  Occupancy *occupancy = &separation->untangler.occupancy;
  begin_stage(separation);
  trade_places(job, separation->circles, separation->homes, separation->placed, separation->count,
               separation->work_limit);
  occupancy_clear(occupancy);
  for (uint32_t i = 0; i < separation->count && !job->status; i++) {
    if (separation->placed[i]) occupancy_add(occupancy, separation->circles[i]);
  }
  return_home(occupancy, separation->circles, separation->homes, separation->placed, separation->count);
}

static void separate(Separation *separation) {
  find_homes(separation);
  if (place_in_turn(separation) || separation->job.status) return;
  untangle(separation);
  place_the_rest(separation);
  make_way_for_the_rest(separation);
  shorten_moves(separation);
}

void carom_separate_defaults(carom_separate_options *options) {
  if (options) *options = (carom_separate_options){0};
}

carom_status carom_separate(Circle *circles, uint32_t count, const carom_separate_options *options,
                            bool *placed) {
  if (!options || (count && !placed)) return CAROM_BAD_ARGUMENT;
  Separation separation = {.count = count};
  Job *job = &separation.job;
  carom_status status = job_start(job, circles, count, options->within, options->gap);
  if (status) return status;
  for (uint32_t i = 0; i < count; i++) {
    if (!in_range(circles[i].x) || !in_range(circles[i].y)) return CAROM_BAD_ARGUMENT;
  }

  separation.circles = job_copy(job, circles, count);
  separation.homes = job_array(job, count, sizeof(Vec));
  separation.has_home = job_array(job, count, sizeof(bool));
  separation.placed = job_array(job, count, sizeof(bool));
  separation.order = job_array(job, 2 * count, sizeof(Ranked));
  separation.untangler = untangler_create(job, separation.circles, count);
  separation.vacancies.occupancy = &separation.untangler.occupancy;
  if (!job->status) separate(&separation);
  untangler_free(&separation.untangler);
  vacancies_free(&separation.vacancies);

  if (verify_layout(job, separation.circles, separation.placed, count)) {
    for (uint32_t i = 0; i < count; i++) {
      placed[i] = separation.placed[i];
      if (placed[i]) circles[i] = separation.circles[i];
    }
  }
  return job_finish(job);
}
