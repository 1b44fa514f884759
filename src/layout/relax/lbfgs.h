/* Minimises a smooth function of many variables by L-BFGS, with a line search that backtracks. The variables
 * come in pairs, so that each operation works on a Vec. */
#pragma once

#include "layout/job.h"

typedef struct Objective {
  /* This is the number of pairs of variables. */
  uint32_t count;
  void *context;
  /* Returns the function's value at a point, and writes its gradient. */
  double (*evaluate)(void *context, const Vec *point, Vec *gradient);
  /* Shortens the parts of a step that would not be safe. The last point evaluated is the step's start. */
  void (*limit_step)(void *context, Vec *step);
} Objective;

/* A descent ends as soon as any of these says so. */
typedef struct Stop {
  uint32_t iterations;
  /* It ends when the gradient is no longer than this. */
  double tolerance;
  /* It gives up if, at its present rate, it will not get below this value. It may be NEVER. */
  double goal;
} Stop;

/* This many of the latest steps shape the next one. */
enum { LBFGS_MEMORY = 5 };

typedef struct Lbfgs {
  Job *job;
  /* The caller writes the start of a descent here, and reads its end from here. */
  Vec *point;
  Vec *gradient, *trial_point, *trial_gradient;
  /* These are rings of the latest steps, of the change in gradient over each, and of the products of the
   * two. */
  Vec *steps[LBFGS_MEMORY + 1], *changes[LBFGS_MEMORY + 1];
  double curvatures[LBFGS_MEMORY + 1];
} Lbfgs;

/* Makes room for `capacity` pairs of variables, in the job's memory. */
Lbfgs lbfgs_create(Job *job, uint32_t capacity);

/* Descends from `lbfgs->point`, and returns the value at the end. The function's second derivatives should be
 * of the order of 1, since that sets the length of the first step. */
double lbfgs_minimise(Lbfgs *lbfgs, Objective objective, Stop stop);
