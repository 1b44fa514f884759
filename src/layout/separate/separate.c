/* Moves circles as little as it can, until none overlaps.
 *
 * 1. Each circle gets a home: where it is, or else the nearest place in the region.
 * 2. The circles are untangled on springs to their homes. Where they jam, some are taken out.
 * 3. Those that were left out go to the nearest vacancies, if there are any. */
#include "layout/place/vacancies.h"
#include "layout/promise.h"
#include "layout/separate/heaps.h"
#include "layout/sort.h"

/* Circles in disorder jam when they cover about this share of a region, so no more are untangled. */
#define JAMMED_COVER 0.84

/* A circle that overlaps is first shaken by this share of its radius, so that circles in a line can leave it.
 */
#define SHAKE 1e-3

/* Finding homes, easing jams and placing the rest each get this much work. After that a jam is eased no
 * further, and the searches for the nearest vacancies are brief. */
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
    place = any_vacancy(&separation->vacancies, *circle);
    if (!occupancy_admits(occupancy, place)) return false;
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

/* The earlier circles come first, if the region cannot take them all. Points take up no room, so they wait.
 */
static void choose_members(Separation *separation) {
  Job *job = &separation->job;
  Untangler *untangler = &separation->untangler;
  double room = JAMMED_COVER * region_area_with_margin(&job->region, job->gap / 2);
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

/* Takes out the members that are squeezed hardest, until their area makes up for the overlaps. `order` has
 * room for twice the members. */
static void ease_jam(Untangler *untangler, Ranked *order) {
  const Crowd *crowd = &untangler->crowd;
  double half_gap = untangler->job->gap / 2;
  uint32_t count = crowd->count;
  double excess = 0;
  for (uint32_t i = 0; i < count; i++) {
    order[i] = (Ranked){-crowd_stress(crowd, i), i};
    excess += crowd_stress(crowd, i) * square(crowd->sizes[i] + half_gap);
  }
  sort_ranked(order, count, order + count);
  uint32_t leaving = 0;
  do {
    Ranked *member = &order[leaving++];
    excess -= square(crowd->sizes[member->value] + half_gap);
    member->key = -(double)member->value;
  } while (leaving < count && excess > 0);
  /* A removal moves the last member, so the later ones go first. */
  sort_ranked(order, leaving, order + count);
  for (uint32_t i = 0; i < leaving; i++) untangler_remove(untangler, order[i].value);
}

static void untangle(Separation *separation) {
  Job *job = &separation->job;
  Untangler *untangler = &separation->untangler;
  Ranked *order = job_array(job, 2 * separation->count, sizeof *order);
  choose_members(separation);
  bring_members_inside(untangler);
  spread_heaps(untangler);
  bring_members_inside(untangler);
  pull_towards_homes(untangler, both(1), 0);
  begin_stage(separation);
  while (!clear_overlaps(untangler) && !job->status && has_work_left(separation)) ease_jam(untangler, order);
  if (job->status) return;

  occupancy_clear(&untangler->occupancy);
  for (uint32_t i = 0; i < separation->count; i++) separation->placed[i] = false;
  for (uint32_t member = 0; member < untangler->crowd.count; member++) {
    uint32_t i = untangler->indices[member];
    separation->placed[i] = occupancy_try_add(&untangler->occupancy, separation->circles[i]);
  }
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

static void separate(Separation *separation) {
  find_homes(separation);
  if (place_in_turn(separation) || separation->job.status) return;
  untangle(separation);
  place_the_rest(separation);
  return_home(&separation->untangler.occupancy, separation->circles, separation->homes, separation->placed,
              separation->count);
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
  separation.untangler = untangler_create(job, separation.circles, count);
  separation.vacancies.occupancy = &separation.untangler.occupancy;
  if (!job->status) separate(&separation);
  untangler_free(&separation.untangler);
  vacancies_free(&separation.vacancies);

  if (keeps_promise(job, separation.circles, separation.placed, count)) {
    for (uint32_t i = 0; i < count; i++) {
      placed[i] = separation.placed[i];
      if (placed[i]) circles[i] = separation.circles[i];
    }
  }
  return job_finish(job);
}
