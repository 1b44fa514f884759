#include "layout/relax/lbfgs.h"

enum {
  /* The rings have a spare slot for the step that is being tried. */
  RING = LBFGS_MEMORY + 1,
  MAX_BACKTRACKS = 12,
  /* Progress towards the goal is judged after every so many iterations. A descent goes on if this many more
   * such windows, at the same rate, would reach it. */
  WINDOW = 6,
  WINDOWS_AHEAD = 6,
  WORK_PER_PAIR = 5,
};

/* A step must gain at least this share of what the slope promises. This is Armijo's condition. */
#define SUFFICIENT_DECREASE 1e-4
#define BACKTRACK 0.3
#define FIRST_STEP 0.25

typedef struct History {
  /* This is the slot of the next step. The `count` slots before it hold the latest ones. */
  uint32_t next, count;
  /* This is the estimate of the inverse Hessian, as a multiple of the identity, that the steps correct. */
  double inverse_stiffness;
} History;

Lbfgs lbfgs_create(Job *job, uint32_t capacity) {
  Lbfgs lbfgs = {.job = job};
  lbfgs.point = job_array(job, capacity, sizeof(Vec));
  lbfgs.gradient = job_array(job, capacity, sizeof(Vec));
  lbfgs.trial_point = job_array(job, capacity, sizeof(Vec));
  lbfgs.trial_gradient = job_array(job, capacity, sizeof(Vec));
  for (int slot = 0; slot < RING; slot++) {
    lbfgs.steps[slot] = job_array(job, capacity, sizeof(Vec));
    lbfgs.changes[slot] = job_array(job, capacity, sizeof(Vec));
  }
  return lbfgs;
}

static double inner(const Vec *a, const Vec *b, uint32_t count) {
  Vec sum = both(0);
  for (uint32_t i = 0; i < count; i++) sum = add(sum, multiply(a[i], b[i]));
  return sum.x + sum.y;
}

/* Sets `out` to a + factor * b, and returns its inner product with `next`. One pass does both, since the
 * recursion below is bound by memory. */
static double combine(Vec *out, const Vec *a, const Vec *b, double factor, const Vec *next, uint32_t count) {
  Vec sum = both(0);
  Vec factors = both(factor);
  for (uint32_t i = 0; i < count; i++) {
    Vec value = add(a[i], multiply(b[i], factors));
    out[i] = value;
    sum = add(sum, multiply(value, next[i]));
  }
  return sum.x + sum.y;
}

static void rescale(Vec *out, const Vec *in, double factor, uint32_t count) {
  for (uint32_t i = 0; i < count; i++) out[i] = scale(in[i], factor);
}

/* An age of 0 is the latest step. */
INLINE uint32_t slot_of(const History *history, uint32_t age) {
  return (history->next + RING - 1 - age) % RING;
}

/* Writes the quasi-Newton step, by the two-loop recursion. */
static void plan_step(const Lbfgs *lbfgs, const History *history, Vec *step, uint32_t count) {
  if (!history->count) {
    rescale(step, lbfgs->gradient, -history->inverse_stiffness, count);
    return;
  }
  double shares[LBFGS_MEMORY];
  rescale(step, lbfgs->gradient, -1, count);
  double product = inner(step, lbfgs->steps[slot_of(history, 0)], count);
  for (uint32_t age = 0; age < history->count; age++) {
    uint32_t slot = slot_of(history, age);
    const Vec *next =
        age + 1 < history->count ? lbfgs->steps[slot_of(history, age + 1)] : lbfgs->changes[slot];
    shares[age] = product / lbfgs->curvatures[slot];
    product = combine(step, step, lbfgs->changes[slot], -shares[age], next, count);
  }
  rescale(step, step, history->inverse_stiffness, count);
  product *= history->inverse_stiffness;
  for (uint32_t age = history->count; age-- > 0;) {
    uint32_t slot = slot_of(history, age);
    const Vec *next = age ? lbfgs->changes[slot_of(history, age - 1)] : step;
    product =
        combine(step, step, lbfgs->steps[slot], shares[age] - product / lbfgs->curvatures[slot], next, count);
  }
}

/* Shortens the step until it descends enough, and leaves its end in the trial point. Returns the value there,
 * or NEVER if no step does. */
static double search_line(Lbfgs *lbfgs, const Objective *objective, Vec *step, double value) {
  uint32_t count = objective->count;
  double slope = inner(step, lbfgs->gradient, count);
  for (int backtracks = 0; slope < 0 && backtracks < MAX_BACKTRACKS; backtracks++) {
    for (uint32_t i = 0; i < count; i++) lbfgs->trial_point[i] = add(lbfgs->point[i], step[i]);
    double trial = objective->evaluate(objective->context, lbfgs->trial_point, lbfgs->trial_gradient);
    if (trial < value + SUFFICIENT_DECREASE * slope) return trial;
    rescale(step, step, BACKTRACK, count);
    slope *= BACKTRACK;
  }
  return NEVER;
}

static void swap_arrays(Vec **a, Vec **b) {
  Vec *held = *a;
  *a = *b;
  *b = held;
}

/* Moves to the trial point. A step over which the function is not convex is left out of the history. */
static void take_step(Lbfgs *lbfgs, History *history, uint32_t count) {
  uint32_t slot = history->next;
  Vec *change = lbfgs->changes[slot];
  double curvature = combine(change, lbfgs->trial_gradient, lbfgs->gradient, -1, lbfgs->steps[slot], count);
  swap_arrays(&lbfgs->point, &lbfgs->trial_point);
  swap_arrays(&lbfgs->gradient, &lbfgs->trial_gradient);
  double change_squared = inner(change, change, count);
  if (!(curvature > 0 && change_squared > 0)) {
    /* The slope has not lessened, so the next step can be bolder. */
    history->inverse_stiffness *= 2;
    return;
  }
  lbfgs->curvatures[slot] = curvature;
  history->inverse_stiffness = curvature / change_squared;
  history->next = (slot + 1) % RING;
  if (history->count < LBFGS_MEMORY) history->count++;
}

double lbfgs_minimise(Lbfgs *lbfgs, Objective objective, Stop stop) {
  uint32_t count = objective.count;
  History history = {.inverse_stiffness = FIRST_STEP};
  double value = objective.evaluate(objective.context, lbfgs->point, lbfgs->gradient);
  double value_before_window = value;
  for (uint32_t iteration = 1; iteration <= stop.iterations && !lbfgs->job->status; iteration++) {
    if (inner(lbfgs->gradient, lbfgs->gradient, count) <= square(stop.tolerance)) break;
    lbfgs->job->work += WORK_PER_PAIR * count;
    Vec *step = lbfgs->steps[history.next];
    plan_step(lbfgs, &history, step, count);
    objective.limit_step(objective.context, step);
    double lower = search_line(lbfgs, &objective, step, value);
    if (lower < NEVER) {
      value = lower;
      take_step(lbfgs, &history, count);
    } else if (history.count) {
      /* The history misleads, so the descent starts afresh. */
      history = (History){.inverse_stiffness = FIRST_STEP};
      value = objective.evaluate(objective.context, lbfgs->point, lbfgs->gradient);
    } else {
      break;
    }
    if (iteration % WINDOW) continue;
    if (value - WINDOWS_AHEAD * (value_before_window - value) > stop.goal) break;
    value_before_window = value;
  }
  return value;
}
