/* Motion is the whole state of the simulation. step.c runs the stages of a step, and explains how they fit
 * together. */
#pragma once

#include "motion/impacts/impacts.h"
#include "motion/overlaps.h"
#include "motion/sleep/sleep.h"
#include "motion/walls/drags.h"

/* Steps reuse this memory. Nothing in it has any meaning between slices. */
typedef struct Scratch {
  KinematicIndex kinematics;
  Impacts impacts;
  Solver solver;
  Sensors sensors;
  Overlaps overlaps;
  Tethers tethers;
  Islands islands;
  Rows to_wake;
  ARRAY(double) row_times;
} Scratch;

typedef struct Motion {
  /* This is the configuration. */
  Rules rules;

  /* This state persists between steps. */
  Bodies bodies;
  Random random;
  Drags drags;
  Repulsions repulsions;
  ContactCache contacts;
  /* This pairs each sensor with each circle that is in it. */
  PairMap sensed;
  Progress progress;
  uint32_t slice_count;
  /* A call has changed a body or a rule since the last slice. */
  bool changed;
  /* Steps will change nothing until another call changes the world. */
  bool resting;
  /* A wall or a rule has changed, so every ball must be woken and checked for overlaps. */
  bool rearranged;

  /* This describes the last step. */
  Report report;

  Scratch scratch;
} Motion;

Motion motion_create(const carom_world_options *options);
void motion_free(Motion *motion);

/* Advances the simulation by dt >= 0 seconds. */
carom_status motion_step(Motion *motion, double dt);
