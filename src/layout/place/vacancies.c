#include "layout/place/vacancies.h"

enum {
  WORK_OF_CELL = 30,
  /* The search for the largest vacancy keeps this many cells, and this many more for each circle. Only a very
   * thin region needs more, and there it tries some random points instead. */
  BASE_CELLS = 4096,
  CELLS_PER_CIRCLE = 32,
  RANDOM_POINTS = 4,
  /* A circle that all but fits the largest vacancy is also tried at this many random points. */
  RANDOM_TRIES = 32,
};

/* A search may miss the best vacancy by these shares of a radius: where that decides whether a circle fits,
 * and where it does not. */
#define FINE_TOLERANCE 0.03
#define COARSE_TOLERANCE 0.4

/* A circle all but fits a vacancy that has this share of its radius. */
#define NEAR_FIT 0.9

void vacancies_clear(Vacancies *vacancies) { vacancies->cells.count = vacancies->queue.count = 0; }

void vacancies_free(Vacancies *vacancies) {
  free(vacancies->cells.items);
  free(vacancies->queue.items);
}

static VacancyCell cell_of_box(Job *job, Box box) {
  Vec middle = midpoint(box.low, box.high);
  return (VacancyCell){middle, subtract(box.high, middle), region_depth(&job->region, middle, &job->work)};
}

/* Returns the half of a cell that lies before its middle if `sign` is -1, and after it if `sign` is 1. */
static VacancyCell half_of(Job *job, VacancyCell cell, double sign) {
  Vec step = cell.half.y > cell.half.x ? vec(0, cell.half.y / 2) : vec(cell.half.x / 2, 0);
  Vec middle = add_scaled(cell.middle, step, sign);
  double depth = cell.depth > length(step) ? region_depth_inside(&job->region, middle, &job->work)
                                           : region_depth(&job->region, middle, &job->work);
  return (VacancyCell){middle, subtract(cell.half, step), depth};
}

static double room_at(const Occupancy *occupancy, Vec point, double depth) {
  Job *job = occupancy->job;
  job->work += WORK_OF_CELL;
  return lesser(depth, occupancy_clearance(occupancy, point, depth + job->gap) - job->gap);
}

/* Stores a cell at `index`, which may be one past the end, and queues it. */
static void queue_cell(Vacancies *vacancies, uint32_t index, VacancyCell cell, double key) {
  Job *job = vacancies->occupancy->job;
  if (!job_allocated(job, ARRAY_RESERVE(vacancies->cells, index + 1))) return;
  if (index == vacancies->cells.count) vacancies->cells.count++;
  vacancies->cells.items[index] = cell;
  job_allocated(job, heap_push(&vacancies->queue, key, index));
}

/* ---- The largest vacancy. A cell's key is minus the most room that it may have. ---- */

/* Returns the most room that the cell may have, and updates the best vacancy so far. */
static double inspect(const Occupancy *occupancy, VacancyCell cell, Circle *best) {
  double room = room_at(occupancy, cell.middle, cell.depth);
  if (cell.depth > 0 && room > best->r) *best = circle_at(cell.middle, room);
  return room + length(cell.half);
}

/* A cell that lies wholly outside the region, or inside a circle, is of no further interest. */
static void queue_by_room(Vacancies *vacancies, uint32_t index, VacancyCell cell, double most_room) {
  if (cell.depth + length(cell.half) <= 0 || most_room < -vacancies->occupancy->job->gap) return;
  queue_cell(vacancies, index, cell, -most_room);
}

static bool is_good_enough(double room, double most_room, double r, double gap) {
  bool fit_is_open = room < r && most_room >= r;
  double tolerance = fit_is_open ? FINE_TOLERANCE : COARSE_TOLERANCE;
  return most_room - room <= tolerance * (greater(room, r) + gap / 2);
}

static Circle best_of_random_points(const Occupancy *occupancy, Circle best) {
  Job *job = occupancy->job;
  for (int i = 0; i < RANDOM_POINTS; i++) {
    Vec point = region_sample(&job->region, &job->random, &job->work);
    double depth = region_depth(&job->region, point, &job->work);
    double room = room_at(occupancy, point, depth);
    if ((depth > 0 && room > best.r) || best.r == -NEVER) best = circle_at(point, room);
  }
  return best;
}

static uint32_t cell_limit_of(const Occupancy *occupancy) {
  return BASE_CELLS + CELLS_PER_CIRCLE * occupancy->occupants.count;
}

Circle largest_vacancy(Vacancies *vacancies, double r) {
  const Occupancy *occupancy = vacancies->occupancy;
  Job *job = occupancy->job;
  if (!vacancies->cells.count) {
    /* The first cell has a random margin, or else circles would line up on the cuts and stay in line. */
    Box box = job->region.box;
    Vec size = subtract(box.high, box.low);
    box.high.x += random_between(&job->random, 0, size.x / 2);
    box.high.y += random_between(&job->random, 0, size.y / 2);
    queue_cell(vacancies, 0, cell_of_box(job, box), -NEVER);
  }

  Circle best = {0, 0, -NEVER};
  uint32_t cell_limit = cell_limit_of(occupancy);
  while (vacancies->queue.count && vacancies->cells.count < cell_limit && !job->status) {
    if (is_good_enough(best.r, -vacancies->queue.items[0].key, r, job->gap)) return best;
    Ranked top = heap_pop(&vacancies->queue);
    VacancyCell cell = vacancies->cells.items[top.value];
    double most_room = inspect(occupancy, cell, &best);
    bool was_stale = most_room < -top.key;
    if (was_stale || is_good_enough(best.r, most_room, r, job->gap)) {
      queue_by_room(vacancies, top.value, cell, most_room);
      continue;
    }
    VacancyCell first = half_of(job, cell, -1);
    VacancyCell second = half_of(job, cell, 1);
    queue_by_room(vacancies, top.value, first, inspect(occupancy, first, &best));
    queue_by_room(vacancies, vacancies->cells.count, second, inspect(occupancy, second, &best));
  }
  return best_of_random_points(occupancy, best);
}

bool move_to_any_vacancy(Vacancies *vacancies, Circle *circle) {
  const Occupancy *occupancy = vacancies->occupancy;
  Job *job = occupancy->job;
  double r = circle->r;
  if (!region_is_bounded(&job->region)) {
    circle->x = occupancy_bound(occupancy).high.x + 2 * (r + job->gap);
    return occupancy_admits(occupancy, *circle);
  }
  /* Where the walls leave just enough room, the search is too rough to tell which places are free. */
  Circle vacancy = largest_vacancy(vacancies, r);
  bool is_cut_short = vacancies->cells.count >= cell_limit_of(occupancy);
  int tries = vacancy.r >= NEAR_FIT * r || is_cut_short ? RANDOM_TRIES : 0;
  for (Vec point = centre(vacancy);; point = region_sample(&job->region, &job->random, &job->work)) {
    *circle = circle_at(region_confine(&job->region, circle_at(point, r), &job->work), r);
    if (occupancy_admits(occupancy, *circle)) return true;
    if (!tries--) return false;
  }
}

/* ---- The nearest vacancy. A cell's key is its distance from the circle. ---- */

static void queue_by_distance(Vacancies *vacancies, VacancyCell cell, Vec from) {
  Vec offset = highest(subtract(magnitudes(subtract(from, cell.middle)), cell.half), both(0));
  queue_cell(vacancies, vacancies->cells.count, cell, length(offset));
}

/* Returns a box that has the nearest vacancy, if there is one. In a region with no bounds, there is always
 * room just beyond the occupants. */
static Box box_to_search(const Occupancy *occupancy, Circle circle) {
  Job *job = occupancy->job;
  Box taken = box_including(occupancy_bound(occupancy), centre(circle));
  Vec margin = both(4 * (circle.r + job->gap) + box_size(taken));
  Region box = region_of_box(job->region.box);
  Box wide =
      region_is_bounded(&job->region) ? box.box : (Box){subtract(taken.low, margin), add(taken.high, margin)};
  return (Box){region_confine(&box, circle_at(wide.low, circle.r), &job->work),
               region_confine(&box, circle_at(wide.high, circle.r), &job->work)};
}

bool move_to_nearest_vacancy(const Occupancy *occupancy, Circle *circle, uint32_t cell_limit) {
  Job *job = occupancy->job;
  Vec from = centre(*circle);
  Box box = box_to_search(occupancy, *circle);
  if (box.high.x < box.low.x || box.high.y < box.low.y) return false;
  Vacancies search = {.occupancy = occupancy};
  queue_by_distance(&search, cell_of_box(job, box), from);

  Circle best = *circle;
  double shortest_move = NEVER;
  while (search.queue.count && search.cells.count < cell_limit && !job->status) {
    Ranked top = heap_pop(&search.queue);
    if (top.key >= (1 - FINE_TOLERANCE) * shortest_move) break;
    VacancyCell cell = search.cells.items[top.value];
    double room = room_at(occupancy, cell.middle, cell.depth);
    double reach = length(cell.half);
    if (room + reach < circle->r) continue;

    Circle trial = circle_at(cell.middle, circle->r);
    if (distance(from, cell.middle) < shortest_move && occupancy_admits(occupancy, trial)) {
      best = trial;
      shortest_move = distance(from, cell.middle);
    }
    /* A point has no radius to set the tolerance by, so its distance serves. */
    double size = circle->r + job->gap > 0 ? circle->r + job->gap : top.key / 2;
    if (reach < FINE_TOLERANCE * size) continue;
    queue_by_distance(&search, half_of(job, cell, -1), from);
    queue_by_distance(&search, half_of(job, cell, 1), from);
  }
  vacancies_free(&search);
  if (shortest_move == NEVER) return false;
  *circle = circle_at(occupancy_slide(occupancy, best, from), circle->r);
  return true;
}
