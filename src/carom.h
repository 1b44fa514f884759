/* Carom: circles that collide exactly.
 *
 * This header is the whole public C API, and its functions are the exports of carom.wasm.
 *
 * Units are px, seconds and radians; y points down. A call that returns CAROM_BAD_ARGUMENT,
 * CAROM_BAD_ID or CAROM_OVER_LIMIT has changed nothing. No call aborts or traps on a bad value or a
 * null pointer. A world or an outline may be used by one thread at a time.
 *
 * Structs only ever grow at the end, and stay within CAROM_STRUCT_BYTES, so C source and wasm hosts keep
 * working; a native program is to be rebuilt when the library's SOVERSION changes. carom_point, carom_circle
 * and carom_event never grow. Fill an options struct with its _defaults function, then change the fields
 * that you need.
 */
#ifndef CAROM_H
#define CAROM_H

#include <stdbool.h>
#include <stdint.h>

#if defined(CAROM_BUILD) && defined(__wasm__)
#define CAROM_API __attribute__((used, visibility("default")))
#elif defined(CAROM_BUILD)
#define CAROM_API __attribute__((visibility("default")))
#else
#define CAROM_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Limits and results ---- */

#define CAROM_MAX_MAGNITUDE                                                                                  \
  1e9                         /* of a coordinate, length, speed, acceleration, angle, spin, friction or dt */
#define CAROM_MIN_RADIUS 1e-6 /* of a body */
#define CAROM_MIN_MASS 1e-15
#define CAROM_MAX_MASS 1e30 /* INFINITY is allowed too */
#define CAROM_MAX_BODIES 2000000
#define CAROM_MAX_LINKS 8000000
#define CAROM_MAX_SEGMENTS 1000000 /* of an outline, once its curves are flattened */
#define CAROM_MAX_PATHS 1024
#define CAROM_STRUCT_BYTES 256

typedef enum carom_status {
  CAROM_OK = 0,
  CAROM_BAD_ARGUMENT = 1,
  CAROM_BAD_ID = 2,
  CAROM_OVER_LIMIT = 3,
  CAROM_OUT_OF_MEMORY = 4,
} carom_status;

/* Memory for arguments and results, for hosts with no allocator of their own. Null if there is none. */
CAROM_API void *carom_alloc(uint32_t bytes);
CAROM_API void carom_free(void *memory);

/* ---- Geometry ---- */

typedef struct carom_point {
  double x, y;
} carom_point;

/* A radius of 0 is a point. */
typedef struct carom_circle {
  double x, y, r;
} carom_circle;

/* What a is to b. */
typedef enum carom_relation {
  CAROM_APART = 0,
  CAROM_TOUCHING = 1,
  CAROM_OVERLAPPING = 2,
  CAROM_CONTAINS = 3,
  CAROM_CONTAINS_TOUCHING = 4,
  CAROM_INSIDE = 5,
  CAROM_INSIDE_TOUCHING = 6,
  CAROM_EQUAL = 7,
} carom_relation;

typedef struct carom_related {
  double gap;    /* from b's centre to a's boundary (negative inside), less b's radius */
  double nx, ny; /* the unit direction in which b leaves a; (1, 0) for equal centres */
  carom_relation relation;
} carom_related;

/* Rims that are within `tolerance` px of each other count as touching. */
CAROM_API carom_status carom_relate(const carom_circle *a, const carom_circle *b, double tolerance,
                                    carom_related *related);

typedef struct carom_crossings {
  carom_point points[2];
  uint32_t count;
} carom_crossings;

/* Where two rims meet. Equal circles have no such single points, and give none. */
CAROM_API carom_status carom_intersections(const carom_circle *a, const carom_circle *b,
                                           carom_crossings *crossings);

/* ---- Outlines ---- */

/* The boundary of the area that a path fills. */
typedef struct carom_outline carom_outline;

/* `path` holds `length` numbers: SVG path commands, each as its letter's code followed by one set of
 * arguments, such as {'M', 0, 0, 'h', 10, 'v', 10, 'z'}.
 *
 * One more command, {'P', evenodd, a, b, c, d, e, f}, starts a part with its own fill rule (1 for
 * evenodd, 0 for nonzero) and transform matrix. The outline is the union of its parts. Commands before
 * any 'P' are nonzero and untransformed. A subpath that lies on one straight line is a thin wall.
 *
 * Curves are flattened to within `tolerance` px; 0 stands for 1/20,000 of the shape's size.
 * Gives CAROM_BAD_ARGUMENT if the path is malformed or draws nothing, and CAROM_OVER_LIMIT if it has
 * too many segments, or too many that cross or lie side by side. */
CAROM_API carom_status carom_outline_create(const double *path, uint32_t length, double tolerance,
                                            carom_outline **outline);

/* Gives up the caller's hold. Bodies that use the outline keep it alive. */
CAROM_API void carom_outline_release(carom_outline *outline);

/* As carom_relate, with an outline for a. */
CAROM_API carom_status carom_outline_relate(const carom_outline *a, const carom_circle *b, double tolerance,
                                            carom_related *related);

/* ---- Worlds ---- */

typedef struct carom_world carom_world;

typedef enum carom_edges {
  CAROM_EDGES_BOUNCE = 0,
  CAROM_EDGES_WRAP = 1, /* once wholly out, back in from the far side */
  CAROM_EDGES_OPEN = 2,
} carom_edges;

/* What one edge does, where that is not what `edges` says. */
typedef enum carom_side {
  CAROM_SIDE_AS_EDGES = 0,
  CAROM_SIDE_BOUNCE = 1,
  CAROM_SIDE_WRAP = 2,
  CAROM_SIDE_OPEN = 3,
} carom_side;

typedef enum carom_collisions {
  CAROM_COLLISIONS_BOUNCE = 0,
  CAROM_COLLISIONS_SCATTER = 1, /* a random new heading, away from the hit */
  CAROM_COLLISIONS_NONE = 2,    /* circles pass through each other; containers and outlines still act */
} carom_collisions;

typedef struct carom_world_options {
  double width, height;        /* above 0 */
  double restitution;          /* 0 to 1 */
  double gravity_x, gravity_y; /* px/s^2 */
  double damping;              /* 1/s: speed and spin fall as exp(-damping * t) */
  carom_edges edges;
  carom_collisions collisions;
  uint32_t seed;             /* a change restarts the random sequence */
  bool sleep;                /* whether bodies that have come to rest are left out of the work of a step */
  double friction;           /* Coulomb's coefficient */
  double rolling_resistance; /* the torque against rolling, over load times radius; it needs friction */
  carom_side left, top, right, bottom;
} carom_world_options;

/* 800 by 600, bouncing, elastic, with no gravity, damping or friction; rolling resistance 0.05, seed 1,
 * sleep on. */
CAROM_API void carom_world_defaults(carom_world_options *options);
CAROM_API carom_status carom_world_create(const carom_world_options *options, carom_world **world);
CAROM_API void carom_world_destroy(carom_world *world);
/* Circles that new edges leave outside are brought in by the next step. */
CAROM_API carom_status carom_world_configure(carom_world *world, const carom_world_options *options);

/* ---- Bodies ---- */

/* Positive and below 2^31. A world never gives out the same id twice. */
typedef uint32_t carom_id;

typedef enum carom_role {
  CAROM_SOLID = 0,
  CAROM_CONTAINER = 1,      /* hollow and immovable: what is inside stays inside */
  CAROM_SENSOR_OVERLAP = 2, /* deflects nothing; reports the circles that share area with it */
  CAROM_SENSOR_INSIDE = 3,  /* deflects nothing; reports the circles that are wholly inside it */
} carom_role;

#define CAROM_MASS_FROM_AREA 0.0
#define CAROM_FROM_WORLD (-1.0)

typedef struct carom_body {
  double x, y;
  double r; /* ignored if there is an outline */
  double vx, vy;
  double angle;         /* clockwise about (x, y) */
  double mass;          /* INFINITY keeps its velocity whatever hits it, as all but solid circles do */
  double restitution;   /* 0 to 1, or CAROM_FROM_WORLD. A pair uses the lower */
  double damping;       /* 1/s, or CAROM_FROM_WORLD */
  double gravity_scale; /* times the world's gravity */
  uint32_t group, mask; /* a pair meets if each one's mask has a bit of the other's group */
  carom_role role;
  carom_outline *outline; /* null for a circle */
  double friction;        /* or CAROM_FROM_WORLD. A pair uses the lower */
  double spin;            /* rad/s, clockwise. An outline's must be 0 */
} carom_body;

/* A solid circle at rest at the origin, in group 1, that meets every group. Its radius is left to set. */
CAROM_API void carom_body_defaults(carom_body *body);
CAROM_API carom_status carom_world_add(carom_world *world, const carom_body *body, carom_id *id);
CAROM_API carom_status carom_world_get(const carom_world *world, carom_id id, carom_body *body);
/* The body jumps to its new place. A circle stays a circle, and an outline an outline. */
CAROM_API carom_status carom_world_set(carom_world *world, carom_id id, const carom_body *body);
CAROM_API carom_status carom_world_remove(carom_world *world, carom_id id);
CAROM_API bool carom_world_has(const carom_world *world, carom_id id);

/* The arrays in results belong to the world. They are for reading, and good until the next call on it. */
typedef struct carom_ids {
  uint32_t count;
  const carom_id *ids;
} carom_ids;

typedef struct carom_spawn_options {
  double min_radius, max_radius;
  double min_speed, max_speed;
  uint32_t count;
  carom_id within; /* a container, or 0 for the world's box */
} carom_spawn_options;

/* One circle of radius 10, at rest, anywhere in the box. */
CAROM_API void carom_spawn_defaults(carom_spawn_options *options);
/* Adds circles at random places, with random headings, clear of all that they would collide with. It adds
 * fewer than asked for if no more fit. Bodies that are already there do not move. */
CAROM_API carom_status carom_world_spawn(carom_world *world, const carom_spawn_options *options,
                                         carom_ids *spawned);

/* Moves the balls until none overlaps another ball, a wall or an edge. No time passes, no velocity changes,
 * and only an edge can put a ball across a wall. Use it to show a clean picture after radii or the box have
 * changed.
 *
 * `spare` lists `count` balls that may be removed if there is no room for them, the last first. It may be
 * null if `count` is 0. Any other ball that has no room is left overlapping. Under gravity, overlaps as
 * slight as those in a resting pile are left as they are. */
CAROM_API carom_status carom_world_separate(carom_world *world, const carom_id *spare, uint32_t count);

/* One row a circle, in an order that any call may change. Outlines have no row. */
typedef struct carom_columns {
  uint32_t count;
  const carom_id *ids;
  const double *x, *y, *r, *vx, *vy;
  const double *angle, *spin;
} carom_columns;

CAROM_API carom_status carom_world_columns(const carom_world *world, carom_columns *columns);

/* ---- Motion ---- */

/* In each step from now on the body travels to `target`, pushing circles aside; walls stop a circle.
 * A null target lets go: a movable circle keeps its last velocity, and any other body stops. */
CAROM_API carom_status carom_world_drag(carom_world *world, carom_id id, const carom_point *target);

/* During the next step, accelerates the circles whose centres are in `area` away from its middle: by
 * `strength` px/s^2 there, falling evenly to 0 at its rim. A negative strength attracts. A step of no length
 * uses it up too. */
CAROM_API carom_status carom_world_repel(carom_world *world, const carom_circle *area, double strength);

/* Moves a body's speed `fraction` (0 to 1) of the way to the nearest speed from min to max. It keeps its
 * heading, or gets a random one if it has none. */
CAROM_API carom_status carom_world_ease_speed(carom_world *world, carom_id id, double min, double max,
                                              double fraction);

/* Advances by dt >= 0 seconds. After CAROM_OUT_OF_MEMORY the world is sound, but the step was cut short. */
CAROM_API carom_status carom_world_step(carom_world *world, double dt);

typedef struct carom_stats {
  uint32_t hits; /* in the last step */
  bool exact;    /* false if the last step met the work limit, or left an overlap past the bound */
  bool resting;  /* true if steps will change nothing until another call does */
} carom_stats;

CAROM_API carom_status carom_world_stats(const carom_world *world, carom_stats *stats);

typedef enum carom_event_type {
  CAROM_HIT = 0,
  CAROM_ENTER = 1,
  CAROM_LEAVE = 2,
} carom_event_type;

typedef struct carom_event {
  double time;    /* from the start of the step */
  double x, y;    /* hits only: the point of contact */
  double nx, ny;  /* hits only: the unit normal, from a towards b */
  double impulse; /* hits only: mass * px/s */
  carom_id a;     /* in a hit, a movable circle; otherwise the sensor */
  carom_id b;     /* 0 for an edge */
  carom_event_type type;
} carom_event;

typedef struct carom_events {
  uint32_t count;
  const carom_event *events;
} carom_events;

/* The events of the last step, in time order. */
CAROM_API carom_status carom_world_events(carom_world *world, carom_events *events);

/* ---- Questions ---- */

typedef struct carom_links {
  uint32_t count;
  const uint32_t *a, *b; /* rows of the columns */
  const double *distance;
} carom_links;

/* Each pair of circles whose centres are at most `distance` apart, once. A point `hub`, unless null, is
 * linked as a circle is, and has the row after the last. */
CAROM_API carom_status carom_world_links(carom_world *world, double distance, const carom_point *hub,
                                         carom_links *links);

typedef struct carom_text {
  uint32_t length;
  const char *text; /* ASCII, with no terminator */
} carom_text;

/* The same links as SVG path data, in whole units of `unit` px. The box is cut into `tiles` by
 * `tiles` parts, and each gets one line of text for each of `bands` equal ranges of length, shortest first.
 */
CAROM_API carom_status carom_world_link_paths(carom_world *world, double distance, const carom_point *hub,
                                              uint32_t bands, uint32_t tiles, double unit, carom_text *paths);

/* The bodies that share area with `circle`. A container is hollow: only its rim counts. */
CAROM_API carom_status carom_world_query(carom_world *world, const carom_circle *circle, carom_ids *found);

typedef struct carom_cast_hit {
  double fraction; /* of the way along; 0 if the circle starts in the body */
  double x, y;     /* the point of contact */
  double nx, ny;   /* the body's unit normal there, pointing at the circle */
  carom_id id;     /* 0 if nothing was met */
} carom_cast_hit;

/* The first body that `circle` meets as it moves by (dx, dy). Sensors and edges are not met. */
CAROM_API carom_status carom_world_cast(carom_world *world, const carom_circle *circle, double dx, double dy,
                                        carom_cast_hit *hit);

typedef struct carom_contacts {
  uint32_t count;
  const carom_id *a; /* a movable circle */
  const carom_id *b; /* 0 for an edge */
} carom_contacts;

/* Each pair that touches now, once, whether it is asleep or not. Two bodies touch if they could collide, and
 * the gap between them is at most 1% of the smaller radius. */
CAROM_API carom_status carom_world_contacts(carom_world *world, carom_contacts *contacts);

typedef struct carom_measures {
  double energy;  /* of the movable circles: of speed and spin, plus potential from the box's lowest corner */
  double overlap; /* px: the deepest that one reaches into another, a wall or an edge */
} carom_measures;

CAROM_API carom_status carom_world_measure(carom_world *world, carom_measures *measures);

#ifdef __cplusplus
}
#endif
#endif
