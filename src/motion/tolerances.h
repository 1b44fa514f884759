/* The thresholds that shape the motion. docs/motion.md explains what they mean to a user. */
#pragma once

/* ---- Impacts ---- */

/* px. An approach that would sink no deeper than this is rounding, not a hit. */
#define SLACK 1e-9
/* px. Overlaps deeper than this are pushed apart. */
#define OVERLAP 1e-7
/* The sine of the flattest angle at which a ball leaves the rim of a round container. A ball that ran
 * exactly along the rim would hit it without end. */
#define GRAZE 0.005

/* ---- Lasting contacts ---- */

/* s. A pair that meets slower than gravity makes it in this time does not bounce. */
#define REST_TIME (1.0 / 30)
#define ELASTIC_REST_TIME (1.0 / 1000)
/* s. Nor does a bounce go on within a slice, if gravity would stop it in this share of that time. */
#define HOP_SHARE 0.25
/* Of a radius. How near a slow pair must be to go to the solver. */
#define CONTACT_MARGIN 0.1
/* Of a radius. How deep a lasting contact may be before it counts as an overlap. */
#define ALLOWANCE 0.05
/* Of a radius. How much deeper it may sink within a slice before that counts as a hit. */
#define SINKING 0.02

/* The solver's steps in a second, and the most that a slice takes. */
#define SUBSTEP_RATE 720
#define MAX_SUBSTEPS 48
/* Contacts between balls are springs that take this many substeps to a cycle, damped by this ratio. */
#define SPRING_PERIOD 4
#define SPRING_DAMPING 10
/* In its own weights: a ball that bears more is given more inertia. */
#define MAX_LOAD 8
/* s. How long a load takes to fade. */
#define LOAD_TIME 1
/* A factor of kinetic energy. A change beyond this is a landing, not a slide. */
#define MAX_RESTORED 2.0
/* Of the pressing force, up to a ball's own weight: the resistance to sliding that brings an inelastic pile
 * to rest. */
#define FRICTION 0.04

/* ---- Sleep ---- */

/* Radii a second, for a ball that friction holds, and for one that is elastic or only damped. */
#define QUIET_SPEED 0.2
#define QUIET_GLIDING_SPEED 0.01
/* A ball in a pile is judged by how far it goes. One that only trembles in place may be this much faster. */
#define QUIET_TREMOR 4
/* s. How long a whole island must be quiet. */
#define QUIET_TIME 0.5

/* ---- Work ---- */

/* A step is cut into slices of at most this many seconds, up to a limit. */
#define LONGEST_SLICE (1.0 / 29)
#define MAX_SLICES 16

/* Each hit strains a ball; at a strain of 1 it is held still for the rest of the slice. */
#define STRAIN_OF_HIT (1.0 / 8192)
#define STRAIN_OF_COLLAPSE (1.0 / 6) /* times 1 - restitution, for a hit right after another */
#define STRAIN_OF_CRUSH (1.0 / 16)   /* for a hit while overlapping, or by a moving wall */

/* Work is counted in pairs looked at. Past the limit each hit holds its balls; past twice that, all stop. */
#define WORK_LIMIT 2e6
#define WORK_LIMIT_PER_BODY 400
#define WORK_OF_PLAN 24

/* With more near pairs than this, balls ignore each other for the slice and are only pushed apart. */
#define PAIR_LIMIT (1 << 18)
#define PAIR_LIMIT_PER_BODY 32
/* The most pairs of a sensor and a circle in it that are followed. */
#define SENSED_LIMIT (1 << 22)
