/* These thresholds shape the motion, and docs/motion.md explains what they mean to a user. A value "in radii"
 * is a multiple of the smaller radius of a pair of balls, or of the ball's own radius where only one ball is
 * concerned. A ball's "pull" is its acceleration: see pull_on in forces.h. */
#pragma once

/* ---- Impacts ---- */

/* An approach that would penetrate no deeper than this, in px, is a rounding error and not a hit. */
#define SLACK 1e-9
/* Flying balls that overlap by more than this, in px, are moved apart. */
#define OVERLAP 1e-7
/* This is the sine of the shallowest angle at which a ball leaves the rim of a round container. A ball that
 * ran exactly along the rim would hit it infinitely often. */
#define GRAZE 0.005

/* ---- From impacts to lasting contacts ---- */

/* A ball does not bounce below a closing speed of its pull times this time, in seconds. The second value is
 * for elastic pairs without friction. */
#define REST_TIME (1.0 / 30)
#define ELASTIC_REST_TIME (1.0 / 1000)
/* A ball that rebounds at less than this fraction of that speed would come straight back, so it begins a
 * lasting contact. */
#define HOP_SHARE 0.25
/* An impact is "close" if the ball has moved less than this, in radii, since its last one. The second value
 * is for elastic impacts with no friction or damping, where neither ball is in the solver. */
#define CLOSE_TRAVEL 0.05
#define ELASTIC_CLOSE_TRAVEL 1e-4
/* A run of COLLAPSE_HITS / (1 - restitution) close impacts is an inelastic collapse, and begins a contact. */
#define COLLAPSE_HITS 6
/* A run of this many slow, close impacts is a rattle, and begins a contact even if the impacts are
 * elastic. */
#define RATTLE_HITS 16
/* A ball is being crushed if closing walls hit it this many times in one slice. A flying ball is HELD after
 * more than this many impacts with balls that it overlaps deeply. */
#define CRUSH_HITS 16

/* ---- Lasting contacts ---- */

/* A contact ends when its gap is wider than this, in radii. */
#define CONTACT_MARGIN 0.1
/* A pair that separates more slowly than this, in radii a second, stays in contact whatever its pull. */
#define PARTING_SPEED 3
/* The solver absorbs approaches up to this speed, in radii a second, in an inelastic contact. A faster
 * approach is an impact. */
#define ABSORBED_SPEED 16
/* An overlap up to this depth, in radii, is left alone while a ball is in the solver. */
#define ALLOWANCE 0.02
/* A step is not exact if it leaves an overlap deeper than this, in radii. */
#define MAX_OVERLAP 0.1
/* An inelastic contact without friction resists sliding with this fraction of its load. */
#define SETTLING_RESISTANCE 0.04

/* ---- The solver ---- */

/* The solver aims for at least this many substeps in a second. */
#define SUBSTEP_RATE 1080
/* A slice may take this many substeps even if the work limit would allow fewer. */
#define ASSURED_SUBSTEPS 72
/* A contact between balls is a spring and a damper. This is the spring's stiffness, in units of the pair's
 * reduced mass divided by the square of a substep. It must stay below 2. In a pile, one pass of the solver
 * acts as a stiffness of 2, and a spring that is stiffer than that feeds slow vibrations. */
#define STIFFNESS 1.5
/* This is the damping coefficient divided by the stiffness, in seconds. An overlap that nothing presses
 * decays with this time constant. */
#define RELAXATION_TIME 0.03
/* A spring "hardens" when its overlap is deeper than HARDENING_DEPTH. Its stiffness is then multiplied by
 * 1 + n^2, where n is the excess depth divided by HARDENING_SCALE. Both constants are in radii. The factor is
 * limited to MAX_HARDENING. */
#define HARDENING_DEPTH 0.03
#define HARDENING_SCALE 0.0035
#define MAX_HARDENING 128
/* A constraint that gives way faster than this, in radii a second, should bear no load. See windup.h. */
#define WINDUP_SPEED 16
/* A ball that has more inelastic impacts than this in one substep has no room, and is JAMMED. */
#define JAM_HITS 256
/* An impact between balls that overlap deeply counts as this many towards JAM_HITS. */
#define CRAMPED_STRAIN 32

/* ---- Joints ---- */

/* A joint's "size" is its length, or the radius of its smaller ball if that is more. A step is not exact if
 * it leaves a rod or a rope off its length by more than this fraction of its size. */
#define MAX_STRETCH 0.01
/* In a substep, the rods and ropes share JOINT_PASS_BUDGET passes, but each gets from LEAST_JOINT_PASSES to
 * MOST_JOINT_PASSES. One that gets n passes is n / 2 times as stiff as a contact. A net of stiffer ones would
 * never stop trembling. */
#define JOINT_PASS_BUDGET 1024
#define LEAST_JOINT_PASSES 2
#define MOST_JOINT_PASSES 16
/* These stand in for RELAXATION_TIME, HARDENING_DEPTH and
 * HARDENING_SCALE. The last two are fractions of the joint's size. */
#define JOINT_RELAXATION_TIME 0.01
#define JOINT_HARDENING_STRETCH 0.001
#define JOINT_HARDENING_SCALE 0.0005
/* A joint that is stretched by more than this fraction of its size, or of its span, pulls no harder. */
#define RECOVERY_STRETCH 0.05
/* A ball with more joints than this shares its mass out among them, which makes each of them softer. */
#define JOINTS_PER_BALL 4
/* A ball's springs are integrated explicitly, which keeps their energy, while their summed stiffness is below
 * this. It is in units of the ball's mass divided by the square of a substep. */
#define EXPLICIT_STIFFNESS 0.5
/* An impact is passed on at once through this many rods and ropes, the nearest first. */
#define MAX_LINKAGE 64

/* ---- Drags ---- */

/* A throw takes its velocity from at most this many seconds of the drag. */
#define THROW_TIME 0.08
/* A last movement does not turn a throw if it is below this fraction of both the radius and the leg before.
 */
#define TWITCH 0.25

/* ---- Overlaps ---- */

/* A flying ball that begins a slice overlapping CLUMP_OVERLAPS others by more than CLUMP_DEPTH radii is in
 * a clump, and has no impacts with balls in that slice. Others that are known to be in one do not count. */
#define CLUMP_OVERLAPS 6
#define CLUMP_DEPTH 0.3
/* Nor does a ball below this fraction of its radius, or a few specks could make a cannonball miss. */
#define CLUMP_SIZE_RATIO 0.5

/* Balls are taken to have no room if moving them has not reduced their overlaps by the fraction
 * LEAST_PROGRESS within PATIENCE slices, plus one slice for each ball. */
#define LEAST_PROGRESS 0.03
#define PATIENCE 60

/* ---- Sleep ---- */

/* A ball is QUIET while it is slower than this, in radii a second. */
#define QUIET_SPEED 0.02
/* This is the same limit for a ball that has joints and touches nothing. */
#define SWINGING_QUIET_SPEED 0.002
/* A whole island must be quiet for this many seconds before it sleeps. */
#define QUIET_TIME 0.5
/* The island's speed must also fall to this fraction of its top speed in that time. Otherwise it may still be
 * creeping. */
#define QUIET_DECAY 0.25
/* A speed below this, in radii a second, is a rounding error, and need not fall any further. */
#define STILL_SPEED 1e-5
/* A damped ball in flight sleeps when it has less than this distance left to travel, in radii. */
#define QUIET_GLIDE 0.01

/* ---- Work ---- */

/* A step that is shorter than this, in seconds, does nothing. It would overflow the rates that follow from
 * it. */
#define SHORTEST_STEP 1e-100
/* A step is divided into slices of at most LONGEST_SLICE seconds, but into no more than MAX_SLICES. */
#define LONGEST_SLICE (1.0 / 29)
#define MAX_SLICES 16

/* Work is counted in pairs tested. A slice's limit is WORK_LIMIT, plus WORK_LIMIT_PER_BODY for each body.
 * Past the limit, the balls that have used more than an equal share are stopped. */
#define WORK_LIMIT 2e6
#define WORK_LIMIT_PER_BODY 400
/* Each search costs this much work, in addition to the pairs that it tests. */
#define WORK_OF_SEARCH 24

/* The broad phase allows PAIR_LIMIT nearby pairs, plus PAIR_LIMIT_PER_BODY for each circle. With more, the
 * most crowded balls have no impacts with other balls, and are only moved apart. */
#define PAIR_LIMIT (1 << 18)
#define PAIR_LIMIT_PER_BODY 32
/* At most this many pairs of a sensor and a circle inside it are tracked. */
#define SENSED_LIMIT (1 << 22)
