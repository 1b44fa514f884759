/* An Untangler moves circles of fixed radii until none overlaps, while springs keep each near its home. */
#pragma once

#include "layout/place/occupancy.h"
#include "layout/relax/crowd.h"

typedef struct Untangler {
  Job *job;
  /* These are the caller's circles. Those that have been added are the members of the crowd. */
  Circle *circles;
  Crowd crowd;
  /* For each member, these are its index among the circles, and its home. */
  uint32_t *indices;
  Vec *homes;
  /* Once the overlaps are cleared, this holds the members. */
  Occupancy occupancy;
} Untangler;

/* Check the job's status before adding to it, and free it either way. */
Untangler untangler_create(Job *job, Circle *circles, uint32_t count);
void untangler_free(Untangler *untangler);

/* Makes a circle a member. It starts from where it is, which must be in the region. */
void untangler_add(Untangler *untangler, uint32_t index, Vec home);

/* Removes a member, and puts the last one in its place. */
void untangler_remove(Untangler *untangler, uint32_t member);

/* Returns a stiffness of the springs at which the members, as they are now, would overlap by about a
 * radius. */
double crushing_stiffness(const Untangler *untangler);

/* Relaxes the members on ever weaker springs, which tends to the least sum of squares of their moves.
 * `weights` are those of a move in x and in y, and `hardening` is that of the springs. Small overlaps
 * remain. */
void pull_towards_homes(Untangler *untangler, Vec weights, double hardening);

/* Pushes the members apart with no springs, and writes them to the caller's circles. Returns whether they
 * then keep the layouts' promise. If they do not, they are jammed, and the crowd's stresses say where. */
bool clear_overlaps(Untangler *untangler);
