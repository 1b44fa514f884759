#include "motion/joints/fitting.h"

#include "base/pair_map.h"
#include "motion/joint_geometry.h"
#include "motion/sleep/wake.h"
#include "motion/walls/placement.h"

/* A joint fits if it is within this fraction of its length, or of its ball's radius if that is more. */
#define FIT_TOLERANCE 1e-6

typedef struct FittedBall {
  /* The key is {row, 0}. */
  PairKey key;
  Vec origin;
} FittedBall;

typedef struct FittedJoint {
  const carom_joint *fields;
  JointEnds ends;
  /* The first end makes up this share of the stretch, and the other end the rest. */
  double share;
} FittedJoint;

typedef struct Fitting {
  PairMap balls;
  ARRAY(FittedJoint) joints;
} Fitting;

static bool is_stretched(const Bodies *bodies, const carom_joint *joint, uint32_t ball, double stretch) {
  return fabs(stretch) > FIT_TOLERANCE * greater(joint->length, bodies->r[ball]);
}

bool needs_fitting(const Bodies *bodies, const Joint *joint) {
  const carom_joint *fields = &joint->fields;
  if (is_spring(fields) || !is_zero(joint->force)) return false;
  uint32_t ball = ends_of(bodies, fields).ball;
  return !(bodies->flags[ball] & KINEMATIC) && is_stretched(bodies, fields, ball, stretch_of(bodies, fields));
}

static bool add_ball(Fitting *fitting, const Bodies *bodies, uint32_t row) {
  FittedBall *ball = pair_map_ensure(&fitting->balls, (PairKey){row, 0});
  if (ball) ball->origin = position_of(bodies, row);
  return ball;
}

static bool add_joints_of(Fitting *fitting, const Bodies *bodies, uint32_t row) {
  FOR_EACH_JOINT (joint, &bodies->joints, bodies->ids[row]) {
    if (is_spring(&joint->fields)) continue;
    FittedJoint fitted = {&joint->fields, ends_of(bodies, &joint->fields), 1};
    JointEnds ends = fitted.ends;
    if (ends.is_between_balls) {
      if (!add_ball(fitting, bodies, ends.ball == row ? ends.other : ends.ball)) return false;
      fitted.share = 1 / (1 + mass_of(bodies, ends.ball) / mass_of(bodies, ends.other));
    }
    if (ends.ball == row && !ARRAY_PUSH(fitting->joints, fitted)) return false;
  }
  return true;
}

/* Returns false if memory runs out. */
static bool gather(Fitting *fitting, const Bodies *bodies) {
  for (uint32_t i = 0; i < bodies->joints.all.count; i++) {
    const Joint *joint = &bodies->joints.all.items[i];
    if (!needs_fitting(bodies, joint)) continue;
    JointEnds ends = ends_of(bodies, &joint->fields);
    uint32_t flags = bodies->flags[ends.ball] | (ends.is_between_balls ? bodies->flags[ends.other] : 0);
    if (flags & PLACED && !add_ball(fitting, bodies, ends.ball)) return false;
  }
  /* The map of balls is the queue of a breadth-first search. */
  for (uint32_t i = 0; i < fitting->balls.count; i++) {
    const FittedBall *ball = pair_map_at(&fitting->balls, i);
    if (!add_joints_of(fitting, bodies, ball->key.a)) return false;
  }
  return true;
}

/* Gives a joint its length, and returns whether that took a move. */
static bool fit(Bodies *bodies, const FittedJoint *joint) {
  JointEnds ends = joint->ends;
  Vec at = position_of(bodies, ends.ball);
  Vec other_at = end_position(bodies, joint->fields, ends.other);
  Vec offset = multiply(subtract(at, other_at), axes_of(joint->fields));
  double stretch = length(offset) - joint->fields->length;
  if ((joint->fields->rope && stretch < 0) || is_zero(offset) ||
      !is_stretched(bodies, joint->fields, ends.ball, stretch))
    return false;
  Vec excess = scale(direction(offset), stretch);
  set_position(bodies, ends.ball, add_scaled(at, excess, -joint->share));
  if (ends.is_between_balls) set_position(bodies, ends.other, add_scaled(other_at, excess, 1 - joint->share));
  return true;
}

static void relax(const Fitting *fitting, Slice *slice) {
  uint32_t count = fitting->joints.count;
  bool has_moved = count > 0;
  for (double work = 0; has_moved && work < slice->work_limit; work += 2 * count) {
    has_moved = false;
    for (uint32_t i = 0; i < count; i++) has_moved |= fit(&slice->bodies, &fitting->joints.items[i]);
    for (uint32_t i = count; i-- > 0;) has_moved |= fit(&slice->bodies, &fitting->joints.items[i]);
  }
}

/* Takes each ball back to where it began, and moves it from there as far as walls allow. */
static void heed_walls(const Fitting *fitting, Slice *slice) {
  Bodies *bodies = &slice->bodies;
  for (uint32_t i = 0; i < fitting->balls.count; i++) {
    const FittedBall *ball = pair_map_at(&fitting->balls, i);
    uint32_t row = ball->key.a;
    Vec target = keep_in_range(position_of(bodies, row));
    set_position(bodies, row, ball->origin);
    if (out_of_work(slice)) continue;
    set_position(bodies, row, reachable(slice, row, target, (WallFilter){.kind = ALL_WALLS}));
    disturb(bodies, row);
    mark(slice, row, PLACED | state_of(bodies, row));
  }
}

void fit_joints(Slice *slice) {
  if (!(slice->flags_seen & PLACED)) return;
  Fitting fitting = {.balls = PAIR_MAP_OF(FittedBall)};
  if (allocated(slice, gather(&fitting, &slice->bodies))) {
    relax(&fitting, slice);
    heed_walls(&fitting, slice);
  }
  pair_map_free(&fitting.balls);
  free(fitting.joints.items);
}
