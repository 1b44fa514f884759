/* Finds the places in a job's region that the circles of an Occupancy leave empty.
 *
 * The "room" at a point is the radius of the largest circle that may lie there. It changes by no more than
 * the point moves, so the room at the middle of a cell bounds it in all of the cell. Both searches are branch
 * and bound on that: they halve the most promising cell, and drop those that cannot have enough room. */
#pragma once

#include "base/heap.h"
#include "layout/place/occupancy.h"

typedef struct VacancyCell {
  Vec middle;
  /* This is the offset from the middle to the bottom right corner. */
  Vec half;
  /* This is the region's depth at the middle. */
  double depth;
} VacancyCell;

/* To start one, set `occupancy` and zero the rest. */
typedef struct Vacancies {
  const Occupancy *occupancy;
  ARRAY(VacancyCell) cells;
  /* This ranks the cells that are still of interest, with the most promising first. */
  Heap queue;
} Vacancies;

void vacancies_clear(Vacancies *vacancies);
void vacancies_free(Vacancies *vacancies);

/* Returns about the largest circle that is empty, in a region that is bounded. It looks hardest when a circle
 * of radius `r` may only just fit. Its centre is in the region, though its radius may be below `r`, or below
 * 0.
 *
 * Adding circles only lessens the room, so each search goes on from the cells of the one before. Clear the
 * vacancies when the occupancy is cleared. */
Circle largest_vacancy(Vacancies *vacancies, double r);

/* Moves a circle to some place, and returns whether the occupancy admits it there. That is mostly the largest
 * vacancy. In a region with no bounds, it is to the right of all the occupants. */
bool move_to_any_vacancy(Vacancies *vacancies, Circle *circle);

/* Moves a circle to about the nearest place at which the occupancy admits it. Returns false, and leaves the
 * circle alone, if it finds none in `cell_limit` cells. */
bool move_to_nearest_vacancy(const Occupancy *occupancy, Circle *circle, uint32_t cell_limit);
