/* The thresholds that shape the motion. docs/motion.md explains what they mean to a user. Where one is a
 * number of radii, that is the smaller radius of the pair. */
#pragma once

/* ---- Impacts ---- */

/* px. An approach that would sink no deeper than this is rounding, not a hit. */
#define SLACK 1e-9
/* px. Flying balls that overlap by more than this are pushed apart. */
#define OVERLAP 1e-7
/* The sine of the flattest angle at which a ball leaves the rim of a round container. A ball that ran
 * exactly along the rim would hit it without end. */
#define GRAZE 0.005

/* ---- From impacts to lasting contacts ---- */

/* s. There is no bounce below the speed that a ball's pull gives it in this time. */
#define REST_TIME (1.0 / 30)
#define ELASTIC_REST_TIME (1.0 / 1000)
/* Of that speed. A ball that bounces off more slowly would only come straight back. */
#define HOP_SHARE 0.25
/* Radii. An impact is close on the last one if the ball has moved less than this since. */
#define CLOSE_TRAVEL 0.05
#define ELASTIC_CLOSE_TRAVEL 1e-4
/* So many close impacts in a row, divided by 1 - restitution, are an inelastic collapse. */
#define COLLAPSE_HITS 6
/* So many slow and close ones in a row are a rattle, even if they are elastic. */
#define RATTLE_HITS 16
/* A ball that closing walls hit this often in one slice is being crushed. */
#define CRUSH_HITS 16

/* ---- Lasting contacts ---- */

/* Radii. A contact ends when its gap is wider than this. */
#define CONTACT_MARGIN 0.1
/* Radii a second. A pair that parts more slowly stays in contact, whatever its pull. */
#define PARTING_SPEED 3
/* Radii a second. An inelastic contact leaves slower approaches to the solver; a faster one is an impact. */
#define ABSORBED_SPEED 16
/* Radii. An overlap this shallow is left alone while a ball is in the solver. */
#define ALLOWANCE 0.02
/* Radii. A step that leaves a deeper overlap is not exact. */
#define MAX_OVERLAP 0.1
/* Of the load: how inelastic contacts without friction resist sliding. */
#define SETTLING_RESISTANCE 0.04

/* ---- The solver ---- */

/* Substeps in a second, and how many a slice may take even if the work limit allows no more. */
#define SUBSTEP_RATE 1080
#define ASSURED_SUBSTEPS 72
/* A contact between balls is a spring and a damper. This is the spring's stiffness, in units of the pair's
 * reduced mass over a substep squared. One pass of the solver acts as a stiffness of 2, and a spring that
 * is stiffer than its solver feeds slow vibrations, so this must stay below 2. */
#define STIFFNESS 1.5
/* s. The damper over the spring: an overlap that nothing presses fades with this time constant. */
#define RELAXATION_TIME 0.03
/* Radii. Beyond the first depth, the spring's stiffness is 1 + n^2 times the usual, where n is the excess in
 * units of the second. It hardens up to a limit. */
#define HARDENING_DEPTH 0.03
#define HARDENING_SCALE 0.0035
#define MAX_HARDENING 128
/* A ball with more inelastic impacts than this in one substep has no room. One with a ball that it overlaps
 * past the bound counts as many. */
#define JAM_HITS 256
#define CRAMPED_STRAIN 32

/* ---- Overlaps ---- */

/* Balls have no room if moving them has not taken this share off their overlaps within so many slices,
 * and one more for each ball. */
#define LEAST_PROGRESS 0.03
#define PATIENCE 60

/* ---- Sleep ---- */

/* Radii a second. A slower ball is quiet. */
#define QUIET_SPEED 0.02
/* s. How long a whole island must be quiet. */
#define QUIET_TIME 0.5
/* In that time its top speed must fall to this share, or else it may be creeping on. */
#define QUIET_DECAY 0.25
/* Radii a second. Below this, a speed is rounding, and need not fall. */
#define STILL_SPEED 1e-5
/* Radii. A damped ball sleeps when it has less than this left to glide. */
#define QUIET_GLIDE 0.01

/* ---- Work ---- */

/* A step is cut into slices of at most this many seconds, up to a limit. */
#define LONGEST_SLICE (1.0 / 29)
#define MAX_SLICES 16

/* Work is counted in pairs looked at. Past the limit, balls that have had more than their share stop. */
#define WORK_LIMIT 2e6
#define WORK_LIMIT_PER_BODY 400
#define WORK_OF_SEARCH 24

/* With more near pairs than this, the most crowded balls ignore each other and are only pushed apart. */
#define PAIR_LIMIT (1 << 18)
#define PAIR_LIMIT_PER_BODY 32
/* The most pairs of a sensor and a circle in it that are followed. */
#define SENSED_LIMIT (1 << 22)
