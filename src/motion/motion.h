/* A world in motion. step.c runs the stages of a step, and says how they fit together. */
#pragma once

#include "motion/impacts/impacts.h"
#include "motion/overlaps.h"
#include "motion/sleep/sleep.h"
#include "motion/walls/drags.h"

/* Memory that steps reuse. Nothing in it means anything between slices. */
typedef struct Scratch {
  KinematicIndex kinematics;
  Impacts impacts;
  Solver solver;
  Sensors sensors;
  Overlaps overlaps;
  Islands islands;
  Rows to_wake;
  ARRAY(double) row_times;
} Scratch;

typedef struct Motion {
  /* What is configured. */
  Rules rules;

  /* What lasts between steps. */
  Bodies bodies;
  Random random;
  Drags drags;
  Repulsions repulsions;
  ContactCache contacts;
  PairMap sensed; /* each sensor, with each circle that is in it */
  Progress progress;
  uint32_t slice_count;
  bool changed;    /* A call has changed a body or a rule since the last slice. */
  bool resting;    /* Steps will change nothing until a call does. */
  bool rearranged; /* A wall or a rule has changed, so every ball must look again at where it stands. */

  /* What the last step did. */
  Report report;

  Scratch scratch;
} Motion;

Motion motion_create(const carom_world_options *options);
void motion_free(Motion *motion);

/* Advances by dt >= 0 seconds. */
carom_status motion_step(Motion *motion, double dt);
