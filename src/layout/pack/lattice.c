#include "layout/pack/lattice.h"

/* Circles are alike if they have this share of the size of the largest. */
#define ALIKE 0.85
/* They must have this share of the area of all, and be at least this many. */
#define LEAST_SHARE 0.7
enum { FEWEST_ALIKE = 7 };

/* The lattice covers the region's box, which may have at most this many times the area of the region. */
#define MOST_WASTE 20

/* The rows of a lattice are this share of its pitch apart. */
#define ROW_SPACING 0.8660254037844386

enum { WORK_OF_POINT = 30 };

/* The ring of circles along the boundary wastes room, so up to about this many fewer rows than the area
 * suggests may fit. */
#define ROWS_LOST 1.5

static uint32_t count_alike(const Crowd *crowd) {
  uint32_t count = 1;
  while (count < crowd->count && crowd->sizes[count] >= ALIKE * crowd->sizes[0]) count++;
  return count;
}

/* Returns the number of lattice points that all of the circles are worth. */
static double count_points(const Crowd *crowd) {
  uint32_t alike = count_alike(crowd);
  double points = alike;
  for (uint32_t i = alike; i < crowd->count; i++) points += square(crowd->sizes[i] / crowd->sizes[0]);
  return points;
}

static double pitch_for_area(const Crowd *crowd) {
  return sqrt(crowd->job->region.area / (ROW_SPACING * count_points(crowd)));
}

bool suits_lattice(const Crowd *crowd) {
  const Region *region = &crowd->job->region;
  Vec size = add(subtract(region->box.high, region->box.low), both(pitch_for_area(crowd)));
  uint32_t alike = count_alike(crowd);
  return alike >= FEWEST_ALIKE && alike >= LEAST_SHARE * count_points(crowd) &&
         size.x * size.y <= MOST_WASTE * region->area;
}

typedef struct Lattice {
  Vec origin;
  /* These lead to the next point in a row, and straight across to the next row. */
  Vec along, across;
} Lattice;

/* Its rows run along one side of the box, and lie evenly about the middle, so that they can fill a box. */
static Lattice random_lattice(Job *job, double pitch) {
  bool is_upright = random_between(&job->random, 0, 1) < 0.5;
  Vec along = is_upright ? vec(0, pitch) : vec(pitch, 0);
  Vec across = scale(swapped(along), ROW_SPACING);
  Vec origin = midpoint(job->region.box.low, job->region.box.high);
  origin = add_scaled(origin, along, random_between(&job->random, 0, 1));
  origin = add_scaled(origin, across, floor(random_between(&job->random, 0, 2)) / 2);
  return (Lattice){origin, along, across};
}

/* Returns how many of these steps lead from the middle of the box to beyond its side. */
static int steps_to_side(Box box, Vec step) {
  return (int)(dot(subtract(box.high, box.low), step) / dot(step, step) / 2) + 2;
}

bool place_on_lattice(Packer *packer) {
  Job *job = packer->job;
  Crowd *crowd = &packer->crowd;
  double pitch =
      pitch_for_area(crowd) / (1 + random_between(&job->random, 0, ROWS_LOST) / sqrt(count_points(crowd)));
  Lattice lattice = random_lattice(job, pitch);
  int rows = steps_to_side(job->region.box, lattice.across);
  int columns = steps_to_side(job->region.box, lattice.along);

  ARRAY(Vec) points = {0};
  Heap deepest = {0};
  for (int row = -rows; row <= rows; row++) {
    Vec start = add_scaled(add_scaled(lattice.origin, lattice.across, row), lattice.along, (row & 1) / 2.0);
    for (int column = -columns; column <= columns; column++) {
      Vec point = add_scaled(start, lattice.along, column);
      double depth = region_depth(&job->region, point, &job->work);
      job->work += WORK_OF_POINT;
      if (depth > 0)
        job_allocated(job, heap_push(&deepest, -depth, points.count) && ARRAY_PUSH(points, point));
    }
  }
  uint32_t alike = count_alike(crowd);
  bool has_enough = points.count >= alike && pitch > job->gap && !job->status;
  if (has_enough) {
    for (uint32_t i = 0; i < alike; i++) crowd->centres[i] = points.items[heap_pop(&deepest).value];
    for (uint32_t i = alike; i < crowd->count; i++) packer->loose[i] = true;
    crowd->scale = (pitch - job->gap) / (2 * crowd->sizes[0]);
    if (alike < crowd->count) drop_loose(packer);
  }
  free(points.items);
  free(deepest.items);
  return has_enough;
}
