/* Carom simulates circles that collide exactly. This header is its public C API, but for the layouts of
 * carom_layout.h. The functions declared here are the exports of carom.wasm.
 *
 * Units are px, seconds and radians. The y axis points down, so a positive angle is clockwise on the screen.
 *
 * Most functions return a carom_status, and write their result, if they have one, through their last
 * argument. They return CAROM_BAD_ARGUMENT for a NaN, a value out of range, or a null pointer that is not
 * optional. Any that takes an id may return CAROM_BAD_ID, and any that needs memory may return
 * CAROM_OUT_OF_MEMORY. A function's comment lists only its other failures. No function aborts or traps on a
 * bad value or a null pointer.
 *
 * A call that returns CAROM_BAD_ARGUMENT, CAROM_BAD_ID or CAROM_OVER_LIMIT has changed nothing.
 *
 * The arrays in a result belong to the world. Do not write to them or free them. They are valid until the
 * next call on that world.
 *
 * A world or an outline may be used by only one thread at a time. A call on a world also uses the outlines of
 * its bodies.
 *
 * To fill in an options struct, call its _defaults function and then change the fields that you need. Later
 * versions may add fields to a struct, but only at its end and within CAROM_STRUCT_BYTES, so C source and
 * wasm hosts keep working. A native program must be rebuilt when the library's SOVERSION changes. The structs
 * carom_point, carom_circle, carom_event, carom_disc_style and carom_discs never grow. */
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

/* No coordinate, length, speed, acceleration, angle, spin, friction, damping or time step may have an
 * absolute value larger than this. */
#define CAROM_MAX_MAGNITUDE 1e9
/* A body's radius must be at least this. A circle that is only used in a query may be smaller. */
#define CAROM_MIN_RADIUS 1e-6
/* A body's mass must be in this range, unless it is INFINITY or CAROM_MASS_FROM_AREA. */
#define CAROM_MIN_MASS 1e-15
#define CAROM_MAX_MASS 1e30
/* An outline can spin at up to this many rad/s, either way. A drag turns it no faster. */
#define CAROM_MAX_OUTLINE_SPIN 300
/* A spring's frequency can be at most this many Hz. */
#define CAROM_MAX_FREQUENCY 100
/* A world can hold this many bodies at once, with each joint counted as a body. */
#define CAROM_MAX_BODIES 2000000
/* One call can return at most this many links. It is also the most pairs that carom_world_contacts or
 * carom_world_measure will test. */
#define CAROM_MAX_LINKS 8000000
/* An outline can have this many segments, once its curves are flattened. */
#define CAROM_MAX_SEGMENTS 1000000
/* One call of carom_world_link_paths can write this many paths. */
#define CAROM_MAX_PATHS 1024
/* No struct in this header will ever be larger than this, so a wasm host can use it as the size of each. */
#define CAROM_STRUCT_BYTES 256

/* A status says whether a call succeeded, and if not, why it failed. */
typedef enum carom_status {
  CAROM_OK = 0,
  CAROM_BAD_ARGUMENT = 1,  /* A pointer is null, or a value is not allowed. */
  CAROM_BAD_ID = 2,        /* The world has no body, or no joint, with that id. */
  CAROM_OVER_LIMIT = 3,    /* The call would exceed a limit on size or work. */
  CAROM_OUT_OF_MEMORY = 4, /* An allocation failed. */
  CAROM_NO_ROOM = 5,       /* A layout could not fit its circles in. */
} carom_status;

/* Allocates uninitialised memory, or returns null if memory runs out. It lets a host with no allocator of its
 * own, such as a wasm host, make room for arguments and results. */
CAROM_API void *carom_alloc(uint32_t bytes);

/* Frees memory that carom_alloc returned. It does nothing if `memory` is null. */
CAROM_API void carom_free(void *memory);

/* ---- Geometry ---- */

/* A point's coordinates are in px. */
typedef struct carom_point {
  double x, y;
} carom_point;

/* A circle has its centre at (x, y) and a radius r >= 0. A circle of radius 0 is a point. */
typedef struct carom_circle {
  double x, y, r;
} carom_circle;

/* A relation says how a shape `a` lies relative to a circle `b`. */
typedef enum carom_relation {
  CAROM_APART = 0,             /* They have no point in common. */
  CAROM_TOUCHING = 1,          /* They touch from the outside, and share no area. */
  CAROM_OVERLAPPING = 2,       /* They share area, and neither contains the other. */
  CAROM_CONTAINS = 3,          /* b is inside a, and does not touch its boundary. */
  CAROM_CONTAINS_TOUCHING = 4, /* b is inside a, and touches its boundary. */
  CAROM_INSIDE = 5,            /* a is inside b, and does not touch its rim. */
  CAROM_INSIDE_TOUCHING = 6,   /* a is inside b, and touches its rim. */
  CAROM_EQUAL = 7,             /* Their boundaries coincide. */
} carom_relation;

/* This is the result of comparing a shape `a` with a circle `b`. */
typedef struct carom_related {
  /* The gap is the signed distance from a's boundary to b's centre, minus b's radius. That distance is
   * negative if the centre is inside a. The two share area if the gap is below 0. */
  double gap;
  /* This is the unit direction in which to move b to take it out of a, or further away. It is (1, 0) for
   * circles with the same centre. */
  double nx, ny;
  carom_relation relation;
} carom_related;

/* Compares two circles, and writes their relation, gap and normal to `related`. Rims that are within
 * `tolerance` px of each other count as touching. The tolerance must be at least 0. */
CAROM_API carom_status carom_relate(const carom_circle *a, const carom_circle *b, double tolerance,
                                    carom_related *related);

/* These are the points at which two rims meet. Only the first `count` of them are valid: 0, 1 or 2. */
typedef struct carom_crossings {
  carom_point points[2];
  uint32_t count;
} carom_crossings;

/* Writes the points at which the rims of two circles meet to `crossings`. Equal circles meet everywhere and
 * not at separate points, so their count is 0. */
CAROM_API carom_status carom_intersections(const carom_circle *a, const carom_circle *b,
                                           carom_crossings *crossings);

/* ---- Outlines ---- */

/* An outline is the boundary of the area that an SVG path fills or strokes. It may be concave and have holes.
 * It is reference counted, so any number of bodies can share it. */
typedef struct carom_outline carom_outline;

/* Creates an outline from a path, and writes it to `*outline`. Release it with carom_outline_release.
 *
 * `path` is an array of `length` numbers that encodes SVG path commands. Each command is the character code
 * of its letter, followed by exactly one set of arguments, as in {'M', 0, 0, 'h', 10, 'v', 10, 'z'}. Open
 * subpaths are closed. A subpath that lies on one straight line becomes a thin wall.
 *
 * The extra command {'P', evenodd, a, b, c, d, e, f} starts a new part with its own fill rule and
 * transform. `evenodd` is 1 for the evenodd rule and 0 for the nonzero rule, and a to f are an SVG transform
 * matrix. The outline is the union of its parts. Commands before the first 'P' use the nonzero rule and no
 * transform.
 *
 * The extra command {'W', width} makes the present part a stroke in place of a fill. It must be the first
 * command of the path, or come straight after a 'P'. The stroke has round ends and joins, and is made before
 * the part's transform. {'w', width} makes it after the transform instead, like SVG's non-scaling-stroke. In
 * a stroke, only 'Z' closes a subpath, and a subpath of zero length is a dot. The width must be at least 0. A
 * width of 0 makes thin walls, and no dots.
 *
 * Curves are flattened into segments that stay within `tolerance` px of them. A tolerance of 0 selects the
 * default, which is 1/20,000 of the shape's size.
 *
 * Returns CAROM_BAD_ARGUMENT if the path is malformed or draws nothing. Returns CAROM_OVER_LIMIT if it has
 * more than CAROM_MAX_SEGMENTS segments, or too many that cross or lie side by side. */
CAROM_API carom_status carom_outline_create(const double *path, uint32_t length, double tolerance,
                                            carom_outline **outline);

/* Adds a reference to an outline, for the caller to release. The call does nothing if `outline` is null. */
CAROM_API void carom_outline_retain(carom_outline *outline);

/* Releases the caller's reference to an outline. The outline is freed once no body uses it either. The call
 * does nothing if `outline` is null. */
CAROM_API void carom_outline_release(carom_outline *outline);

/* Compares an outline with a circle, in the same way as carom_relate. The circle is given in the outline's
 * own coordinates. */
CAROM_API carom_status carom_outline_relate(const carom_outline *a, const carom_circle *b, double tolerance,
                                            carom_related *related);

/* This is `length` numbers that encode path commands, as for carom_outline_create. */
typedef struct carom_path {
  uint32_t length;
  double *commands;
} carom_path;

/* Writes an outline's walls to `path`, for drawing. Free `path->commands` with carom_free.
 *
 * The only commands are 'M', 'L' and 'Z', in the outline's own coordinates. The loops come first. Each ends
 * with 'Z' and has the fill on its right, so the nonzero rule fills the outline's area. The thin walls
 * follow, as subpaths with no 'Z'. */
CAROM_API carom_status carom_outline_path(const carom_outline *outline, carom_path *path);

/* Writes commands from which carom_outline_create makes the same outline again, for instance in another wasm
 * module. Curves and strokes are already flattened in them. Free `path->commands` with carom_free. */
CAROM_API carom_status carom_outline_flattened(const carom_outline *outline, carom_path *path);

/* ---- Worlds ---- */

/* A world holds bodies and moves them. Its "box" is the rectangle from (0, 0) to (width, height), and its
 * "edges" are the four sides of that box. */
typedef struct carom_world carom_world;

/* This says what happens to a circle that reaches an edge. */
typedef enum carom_edges {
  CAROM_EDGES_BOUNCE = 0, /* It bounces off the edge. */
  CAROM_EDGES_WRAP = 1,   /* Once it is completely outside, it comes back in from the opposite side. */
  CAROM_EDGES_OPEN = 2,   /* It passes through, and keeps going. */
} carom_edges;

/* This overrides the option `edges` for one edge. CAROM_SIDE_AS_EDGES leaves that edge as `edges` sets it,
 * and the other values have the same meanings as in carom_edges. */
typedef enum carom_side {
  CAROM_SIDE_AS_EDGES = 0,
  CAROM_SIDE_BOUNCE = 1,
  CAROM_SIDE_WRAP = 2,
  CAROM_SIDE_OPEN = 3,
} carom_side;

/* This says what happens when two circles collide. */
typedef enum carom_collisions {
  /* They bounce according to their masses, restitution and friction. */
  CAROM_COLLISIONS_BOUNCE = 0,
  /* Each leaves in a random direction away from the hit, at its own speed times the restitution. */
  CAROM_COLLISIONS_SCATTER = 1,
  /* They pass through each other. Containers, outlines and edges still deflect them. */
  CAROM_COLLISIONS_NONE = 2,
} carom_collisions;

/* These are a world's settings. A body can override the restitution, damping and friction. */
typedef struct carom_world_options {
  /* This is the size of the box, in px. Both must be above 0. */
  double width, height;
  /* Restitution ranges from 0, for no bounce, to 1, for a perfectly elastic bounce. */
  double restitution;
  /* Gravity is an acceleration, in px/s^2. */
  double gravity_x, gravity_y;
  /* Speed and spin decay as exp(-damping * t). Damping is in 1/s, and must be at least 0. */
  double damping;
  /* This applies to all four edges, unless `left`, `top`, `right` or `bottom` overrides it. */
  carom_edges edges;
  carom_collisions collisions;
  /* This seeds the world's random numbers. Changing it restarts the sequence. */
  uint32_t seed;
  /* If this is true, bodies that have come to rest fall asleep, and steps skip them until they are woken. */
  bool sleep;
  /* This is the coefficient of Coulomb friction. It must be at least 0. */
  double friction;
  /* This is the torque that opposes rolling, divided by the normal force and the radius. It must be at least
   * 0, and it acts only where there is friction. */
  double rolling_resistance;
  carom_side left, top, right, bottom;
} carom_world_options;

/* Writes the default options. The box is 800 by 600, edges and circles bounce, and restitution is 1. There is
 * no gravity, damping or friction. Rolling resistance is 0.05, the seed is 1, and sleep is on. */
CAROM_API void carom_world_defaults(carom_world_options *options);

/* Creates an empty world with a copy of `options`, and writes it to `*world`. Free it with
 * carom_world_destroy. */
CAROM_API carom_status carom_world_create(const carom_world_options *options, carom_world **world);

/* Frees a world and its bodies, and releases their outlines. It does nothing if `world` is null. */
CAROM_API void carom_world_destroy(carom_world *world);

/* Replaces all of a world's options. The next step wakes every body, and moves back inside any movable circle
 * that the new edges leave outside. */
CAROM_API carom_status carom_world_configure(carom_world *world, const carom_world_options *options);

/* Writes a world's options to `options`. `edges` comes back as the left edge, and only a side that differs
 * from it has an override. */
CAROM_API carom_status carom_world_get_options(const carom_world *world, carom_world_options *options);

/* ---- Bodies ---- */

/* An id names a body or a joint in one world. It is positive and below 2^31. A world never gives out the same
 * id twice, so the id of a removed body never names another. */
typedef uint32_t carom_id;

/* A body's role says how it acts on circles. A "movable circle" is a solid circle of finite mass that is not
 * being dragged. Every other body is kinematic: it keeps its velocity and its spin whatever hits it, and
 * ignores gravity, damping and repulsion. */
typedef enum carom_role {
  /* Circles collide with the outside of the body. */
  CAROM_SOLID = 0,
  /* The body is hollow. Circles that are inside it stay inside, and those that are outside stay outside. */
  CAROM_CONTAINER = 1,
  /* The body deflects nothing. It reports enter and leave events for the circles that share area with it. */
  CAROM_SENSOR_OVERLAP = 2,
  /* The body deflects nothing. It reports enter and leave events for the circles completely inside it. */
  CAROM_SENSOR_INSIDE = 3,
} carom_role;

/* As a body's mass, this makes the mass equal to the circle's area. */
#define CAROM_MASS_FROM_AREA 0.0
/* As a body's restitution, damping or friction, this makes the body use the world's value. */
#define CAROM_FROM_WORLD (-1.0)

/* This describes a body, which is either a circle or an outline. The world copies it in and out. */
typedef struct carom_body {
  /* This is the position of a circle's centre, or of an outline's origin. */
  double x, y;
  /* This is a circle's radius. It is ignored if the body has an outline. */
  double r;
  /* This is the velocity, in px/s. */
  double vx, vy;
  /* The body is rotated clockwise about (x, y) by this angle. */
  double angle;
  /* The mass is a positive number, CAROM_MASS_FROM_AREA or INFINITY. A circle of infinite mass is kinematic.
   * So are all outlines, containers and sensors, whatever their mass. */
  double mass;
  /* This is from 0 to 1, or CAROM_FROM_WORLD. A collision uses the lower value of the two bodies. */
  double restitution;
  /* This is at least 0, in 1/s, or CAROM_FROM_WORLD. */
  double damping;
  /* The world's gravity is multiplied by this for the body. */
  double gravity_scale;
  /* These bit sets filter collisions. Two bodies interact only if each one's mask shares a bit with the
   * other's group. */
  uint32_t group, mask;
  carom_role role;
  /* This is null for a circle. A body takes its own reference to its outline. */
  carom_outline *outline;
  /* This is at least 0, or CAROM_FROM_WORLD. A collision uses the lower value of the two bodies. */
  double friction;
  /* This is the angular velocity, clockwise, in rad/s. An outline turns about (x, y), at up to
   * CAROM_MAX_OUTLINE_SPIN. */
  double spin;
} carom_body;

/* Writes the default body, which is a solid circle at rest at the origin. Its mass comes from its area, its
 * gravity scale is 1, and its restitution, damping and friction come from the world. It is in group 1, and
 * its mask has every bit set. The radius is 0, so you must set either `r` or `outline`. */
CAROM_API void carom_body_defaults(carom_body *body);

/* Adds a copy of `body` to the world, and writes its new id to `*id`. Returns CAROM_OVER_LIMIT if the world
 * already has CAROM_MAX_BODIES bodies, or has used up its ids, of which there are about 2 billion. */
CAROM_API carom_status carom_world_add(carom_world *world, const carom_body *body, carom_id *id);

/* Writes a body's present state to `body`. CAROM_MASS_FROM_AREA and CAROM_FROM_WORLD come back as they were
 * given. The `outline` pointer is borrowed: the call adds no reference for the caller to release. */
CAROM_API carom_status carom_world_get(const carom_world *world, carom_id id, carom_body *body);

/* Replaces every field of a body. The body jumps to its new position, without hitting anything on the way. A
 * container takes along the movable circles that the jump would leave outside it. Returns CAROM_BAD_ARGUMENT
 * if the call would turn a circle into an outline, or an outline into a circle. */
CAROM_API carom_status carom_world_set(carom_world *world, carom_id id, const carom_body *body);

/* Removes a body and its joints from the world, and releases its outline if it has one. */
CAROM_API carom_status carom_world_remove(carom_world *world, carom_id id);

/* Returns whether the world has a body with that id. Returns false if `world` is null. */
CAROM_API bool carom_world_has(const carom_world *world, carom_id id);

/* This is a list of `count` ids. The array belongs to the world. */
typedef struct carom_ids {
  uint32_t count;
  const carom_id *ids;
} carom_ids;

/* These options say which circles carom_world_spawn adds. */
typedef struct carom_spawn_options {
  /* Each circle gets a random radius in this range. The minimum must be at least CAROM_MIN_RADIUS. */
  double min_radius, max_radius;
  /* Each circle gets a random speed in this range, in px/s. The minimum must be at least 0. */
  double min_speed, max_speed;
  /* This is the number of circles to add. */
  uint32_t count;
  /* This is the id of the container to fill, or 0 to fill the world's box. */
  carom_id within;
  /* If this is true, the circles lie in the rectangle below, which may reach outside the world's box where
   * the edges do not bounce. If `within` is set too, they lie in both. */
  bool has_box;
  /* These are the rectangle's top left corner and its size, which must be at least 0. */
  double box_x, box_y, box_width, box_height;
} carom_spawn_options;

/* Writes the default options, which ask for one circle of radius 10, at rest, anywhere in the box. */
CAROM_API void carom_spawn_defaults(carom_spawn_options *options);

/* Adds circles at random positions, moving in random directions, and writes their ids to `spawned`. Each is
 * clear of everything that it would collide with, and the bodies that are already there do not move. If not
 * all of them fit, the call adds fewer and still succeeds.
 *
 * Returns CAROM_BAD_ID if `within` is neither 0 nor a body's id, and CAROM_BAD_ARGUMENT if that body is not a
 * container. Returns CAROM_OVER_LIMIT if `count` more bodies would exceed CAROM_MAX_BODIES, or if the world
 * has used up its ids. */
CAROM_API carom_status carom_world_spawn(carom_world *world, const carom_spawn_options *options,
                                         carom_ids *spawned);

/* Moves the movable circles apart, and out of the bodies and edges that they collide with. No time passes,
 * no velocity changes, and only an edge can put a circle across another body's boundary. Use it to show a
 * clean picture after radii or the box have changed.
 *
 * An overlap is left alone if it is at most `tolerance` px deep, and at most 10% of the smaller radius. Pass
 * 0, or else enough to cover the overlaps that a resting pile already had.
 *
 * `spare` lists `count` circles that may be removed if they have no room, the last first. It may be null if
 * `count` is 0. carom_world_has tells which of them remain. Any other circle that has no room is left
 * overlapping, which carom_world_measure shows.
 *
 * The work is limited to 4 million tests of a body or a pair, plus 400 for each body. Circles that still
 * overlap at that limit are treated as having no room. */
CAROM_API carom_status carom_world_separate(carom_world *world, double tolerance, const carom_id *spare,
                                            uint32_t count);

/* The columns are parallel arrays of `count` items, with the same meanings as in carom_body. An index into
 * them is called a "row". Every circle has a row, and outlines have none. Any call on the world may change
 * the order of the rows. */
typedef struct carom_columns {
  uint32_t count;
  const carom_id *ids;
  const double *x, *y, *r, *vx, *vy;
  const double *angle, *spin;
} carom_columns;

/* Points `columns` at the world's own arrays, so that every circle can be read without copying. */
CAROM_API carom_status carom_world_columns(const carom_world *world, carom_columns *columns);

/* ---- Joints ---- */

/* As a joint's length, this takes the distance that its ends have at the time of the call. */
#define CAROM_LENGTH_AS_NOW (-1.0)

/* A joint keeps the centre of a circle at a distance from a body, a point or a line. It moves only movable
 * circles. Two solid circles that a rod joins do not collide with each other. */
typedef struct carom_joint {
  /* This is the point that `a` is tied to. It has no effect unless `b` is 0. */
  double x, y;
  /* This is at least 0, in px, or CAROM_LENGTH_AS_NOW. */
  double length;
  /* If this is 0, the joint is rigid. Otherwise it is a spring, on which its two ends alone would oscillate
   * this many times a second, whatever their masses. */
  double frequency;
  /* A spring oscillates for ever at 0, and at 1 it returns as fast as it can without overshooting. */
  double damping_ratio;
  /* This is a circle. */
  carom_id a;
  /* This is another body, which is tied at its position (x, y), or 0 for the point. */
  carom_id b;
  /* Setting one of these makes the point a line along that axis, on which that end slides freely. */
  bool free_x, free_y;
  /* A rope only pulls, so its ends may come closer than its length. */
  bool rope;
} carom_joint;

/* Writes the default joint, which is a rod to the point (0, 0), with the length CAROM_LENGTH_AS_NOW. You must
 * set `a`. */
CAROM_API void carom_joint_defaults(carom_joint *joint);

/* Adds a copy of `joint` to the world, and writes its new id to `*id`. Returns CAROM_BAD_ARGUMENT if `a` is
 * an outline or the same body as `b`, or if both axes are free. Returns CAROM_OVER_LIMIT in the same cases as
 * carom_world_add. */
CAROM_API carom_status carom_world_add_joint(carom_world *world, const carom_joint *joint, carom_id *id);

/* Writes a joint's fields to `joint`. The length comes back as a distance. */
CAROM_API carom_status carom_world_get_joint(const carom_world *world, carom_id id, carom_joint *joint);

/* Replaces every field of a joint, under the same rules as carom_world_add_joint. */
CAROM_API carom_status carom_world_set_joint(carom_world *world, carom_id id, const carom_joint *joint);

CAROM_API carom_status carom_world_remove_joint(carom_world *world, carom_id id);

/* Returns whether the world has a joint with that id. Returns false if `world` is null. */
CAROM_API bool carom_world_has_joint(const carom_world *world, carom_id id);

/* ---- Motion ---- */

/* Starts to drag a body, or changes its target. In every later step, the body travels to `target` and pushes
 * movable circles aside. Edges that bounce stop any body but a sensor. A solid circle is also stopped by
 * containers and by solid kinematic bodies that are standing still, and it goes no farther than its rods and
 * ropes allow.
 *
 * A null `target` ends the drag. A solid circle of finite mass is then thrown, at its mean velocity over the
 * last 0.08 s, or since it set off or turned sharply if that is later. Any other body stops the motion that
 * the drag gave it. */
CAROM_API carom_status carom_world_drag(carom_world *world, carom_id id, const carom_point *target);

/* This is a position and an angle. Only the parts whose flags are set count, and at least one must be.
 * Start from all zeros. */
typedef struct carom_drag_target {
  double x, y, angle;
  bool has_x, has_y, has_angle;
} carom_drag_target;

/* Does the same as carom_world_drag, and can also turn the body. It turns through the whole difference from
 * its angle, even if that is more than half a turn.
 *
 * A part that is not set keeps the target that it has had since the drag began. If it has had none, the body
 * keeps its own velocity or spin in that part, except that a solid circle of finite mass is held at its
 * position. */
CAROM_API carom_status carom_world_drag_to(carom_world *world, carom_id id, const carom_drag_target *target);

/* During the next step, accelerates each movable circle whose centre is in `area` away from the centre of
 * `area`. The acceleration is `strength` px/s^2 at that centre, and falls linearly to 0 at the rim. A
 * negative strength attracts. Several calls before one step add up. They apply to that step only, even if its
 * dt is 0. */
CAROM_API carom_status carom_world_repel(carom_world *world, const carom_circle *area, double strength);

/* Moves a body's speed towards the range from `min` to `max`, in px/s, where 0 <= min <= max. The speed
 * changes by `fraction`, from 0 to 1, of its distance from that range. The body keeps its direction, or gets
 * a random one if it is at rest. */
CAROM_API carom_status carom_world_ease_speed(carom_world *world, carom_id id, double min, double max,
                                              double fraction);

/* A drift is a velocity, in px/s, that a circle has on top of its own. Each circle's id picks its drift from
 * these two ranges, whose minimums must be at most their maximums. Start from all zeros. */
typedef struct carom_drift {
  double min_x, max_x, min_y, max_y;
} carom_drift;

/* Takes the drift `from` out of the velocity of each of the `count` circles that `ids` lists, and adds the
 * drift `to`. It passes over any id but that of a movable circle. `ids` may be null if `count` is 0.
 *
 * If a drift leads into an edge that bounces, a circle that is moving away from that edge is taken to have
 * the reversed drift, here and in carom_world_keep_pace. Circles therefore cross the box, and do not gather
 * at one side. */
CAROM_API carom_status carom_world_change_drift(carom_world *world, const carom_drift *from,
                                                const carom_drift *to, const carom_id *ids, uint32_t count);

/* A pace says how fast circles should move. A circle's "own speed" is that of its velocity less its drift.
 * Start from all zeros. */
typedef struct carom_pace {
  /* This is the range of the own speeds, in px/s, where 0 <= min_speed <= max_speed. */
  double min_speed, max_speed;
  /* Each own speed changes by this fraction, from 0 to 1, of its distance from that range. With a drift, the
   * mean own velocity also goes this fraction of the way to 0. */
  double fraction;
  /* If the mean own speed is then clearly below the middle of the range, the speeds below the middle go up to
   * `speed_up` of the way to it. If it is clearly above, those above go up to `slow_down` of the way. Both
   * are from 0 to 1. */
  double speed_up, slow_down;
} carom_pace;

/* Moves the speeds of the `count` circles that `ids` lists towards a pace, as a thermostat would. It passes
 * over any id but that of a movable circle with no joint, and with the default damping and gravity scale.
 * `ids` may be null if `count` is 0. */
CAROM_API carom_status carom_world_keep_pace(carom_world *world, const carom_pace *pace,
                                             const carom_drift *drift, const carom_id *ids, uint32_t count);

/* Advances the world by `dt` seconds, which must be at least 0. If it returns CAROM_OUT_OF_MEMORY, the step
 * was cut short, but the world is still valid and can be used. */
CAROM_API carom_status carom_world_step(carom_world *world, double dt);

/* These statistics describe the last step. */
typedef struct carom_stats {
  /* This is the number of hit events in the last step. */
  uint32_t hits;
  /* This is false if the last step reached its work limit, or if circles had no room. It may then have left
   * an overlap deeper than 10% of the smaller radius, or missed an impact. docs/motion.md lists the cases. */
  bool exact;
  /* This is true if further steps will change nothing until another call changes the world. It is never true
   * while the option `sleep` is off. */
  bool resting;
} carom_stats;

/* Writes the statistics of the last step to `stats`. */
CAROM_API carom_status carom_world_stats(const carom_world *world, carom_stats *stats);

/* This says what an event reports. A lasting contact makes no hits, and nor does a touch that is too slow to
 * bounce. */
typedef enum carom_event_type {
  CAROM_HIT = 0,   /* A movable circle hit a body or an edge. */
  CAROM_ENTER = 1, /* A circle entered a sensor. */
  CAROM_LEAVE = 2, /* A circle left a sensor, or one of the two was removed. */
} carom_event_type;

/* An event is something that happened during a step. The point, normal and impulse are set only for a hit. */
typedef struct carom_event {
  /* This is the time of the event, in seconds from the start of the step. */
  double time;
  /* This is the point of contact. */
  double x, y;
  /* This is the unit normal, which points from a towards b. */
  double nx, ny;
  /* This is the impulse along the normal, in units of mass times px/s. */
  double impulse;
  /* In a hit, this is a movable circle. In any other event, it is the sensor. */
  carom_id a;
  /* This is the other body, or 0 if the circle hit an edge. */
  carom_id b;
  carom_event_type type;
} carom_event;

/* This is a list of `count` events. The array belongs to the world. */
typedef struct carom_events {
  uint32_t count;
  const carom_event *events;
} carom_events;

/* Writes the events of the last step to `events`, in time order. */
CAROM_API carom_status carom_world_events(carom_world *world, carom_events *events);

/* ---- Queries ---- */

/* A link is a pair of circles that are near each other. Link i joins the rows a[i] and b[i] of carom_columns,
 * and distance[i] is the distance between their centres. The arrays hold rows, not ids. */
typedef struct carom_links {
  uint32_t count;
  const uint32_t *a, *b;
  const double *distance;
} carom_links;

/* Finds every pair of circles whose centres are at most `distance` px apart, and writes each pair once to
 * `links`. `hub` may be null. Otherwise it is an extra point, such as the pointer's position, which is linked
 * as if it were a circle. Its row is the one after the last circle's.
 *
 * Returns CAROM_OVER_LIMIT if there are more than CAROM_MAX_LINKS links, or if more than four times that many
 * pairs are so near that they must be tested. */
CAROM_API carom_status carom_world_links(carom_world *world, double distance, const carom_point *hub,
                                         carom_links *links);

/* Has every later call that finds links leave out those that touch the `count` bodies that `ids` lists. The
 * list replaces the last one, and `ids` may be null if `count` is 0. An id that names no body has no effect.
 * The list is no part of a snapshot. */
CAROM_API carom_status carom_world_block_links(carom_world *world, const carom_id *ids, uint32_t count);

/* This is `length` bytes of ASCII text, with no null terminator. The text belongs to the world. */
typedef struct carom_text {
  uint32_t length;
  const char *text;
} carom_text;

/* Finds the same links as carom_world_links, and writes them to `paths` as SVG path data. Coordinates are
 * integers, in units of `unit` px.
 *
 * The links are grouped by position and by length. The box is divided into a grid of `tiles` by `tiles`, and
 * a link belongs to the tile of one of its ends. The lengths from 0 to `distance` are divided into `bands`
 * equal ranges. The text has one line for each band of each tile, which is empty if it has no links. The
 * tiles come row by row, and each tile's bands come shortest first. Newlines separate the lines.
 *
 * Returns CAROM_BAD_ARGUMENT unless tiles * tiles * bands is from 1 to CAROM_MAX_PATHS and `unit` is from
 * 1e-9 to 1e9. Returns CAROM_OVER_LIMIT in the same cases as carom_world_links. */
CAROM_API carom_status carom_world_link_paths(carom_world *world, double distance, const carom_point *hub,
                                              uint32_t bands, uint32_t tiles, double unit, carom_text *paths);

/* Writes the ids of the bodies that share area with `circle` to `found`, in ascending order and with sensors.
 * A container is hollow, so it is found only if the circle crosses its boundary. */
CAROM_API carom_status carom_world_query(carom_world *world, const carom_circle *circle, carom_ids *found);

/* This is the result of a cast. */
typedef struct carom_cast_hit {
  /* The circle travelled this fraction of (dx, dy) before the hit. It is 0 if it starts in the body. */
  double fraction;
  /* This is the point of contact. */
  double x, y;
  /* This is the body's unit normal at that point, which points towards the circle. */
  double nx, ny;
  /* This is the body that was hit. If nothing was hit, it is 0 and `fraction` is 1. */
  carom_id id;
} carom_cast_hit;

/* Sweeps `circle` along the displacement (dx, dy), and writes the first body that it hits to `hit`. A radius
 * of 0 casts a ray. The cast ignores sensors and edges, and moves nothing in the world. */
CAROM_API carom_status carom_world_cast(carom_world *world, const carom_circle *circle, double dx, double dy,
                                        carom_cast_hit *hit);

/* Does the same as carom_world_cast, but passes through the `count` bodies that `ignore` lists. An id that
 * names no body has no effect. `ignore` may be null if `count` is 0. If `circle` is that of an ignored
 * body, whatever that rests against blocks only a cast that leads into it. */
CAROM_API carom_status carom_world_cast_ignoring(carom_world *world, const carom_circle *circle, double dx,
                                                 double dy, const carom_id *ignore, uint32_t count,
                                                 carom_cast_hit *hit);

/* This lists `count` pairs that touch. In pair i, a[i] is the id of a movable circle, and b[i] is the id of
 * the other body, or 0 for an edge. */
typedef struct carom_contacts {
  uint32_t count;
  const carom_id *a;
  const carom_id *b;
} carom_contacts;

/* Writes every pair that touches now to `contacts`, once each, whether it is asleep or not. Two bodies touch
 * if they could collide and the gap between them is at most 1% of the smaller radius. Against a kinematic
 * body or an edge, the movable circle's radius is used. Returns CAROM_OVER_LIMIT if more than CAROM_MAX_LINKS
 * pairs are so near that they must be tested. */
CAROM_API carom_status carom_world_contacts(carom_world *world, carom_contacts *contacts);

/* Writes a pair to `contents` for each movable circle whose centre is inside a container that it collides
 * with. a[i] is the circle, and b[i] is the container. Returns CAROM_OVER_LIMIT if more than CAROM_MAX_LINKS
 * pairs must be tested. */
CAROM_API carom_status carom_world_contents(carom_world *world, carom_contacts *contents);

/* These measures show how accurate the simulation is. */
typedef struct carom_measures {
  /* This is the total energy of the movable circles. It is their kinetic energy, including spin, plus their
   * potential energy above the corner of the box that gravity makes the lowest, plus the energy in springs.
   */
  double energy;
  /* This is the deepest that any movable circle penetrates an edge or a body that it collides with, in px. */
  double overlap;
} carom_measures;

/* Measures the world as it is now, and writes the result to `measures`. Returns CAROM_OVER_LIMIT if more than
 * CAROM_MAX_LINKS pairs are so near that they must be tested. */
CAROM_API carom_status carom_world_measure(carom_world *world, carom_measures *measures);

/* ---- Pictures between steps ---- */

/* Does the same as carom_world_step, and records where each body begins and ends the step. A program with a
 * fixed step can then draw the world at any moment in between, with the functions below.
 *
 * Each of them does the same as the function without "tween" in its name, but with every body's position and
 * angle interpolated to a `fraction`, from 0 to 1, of the last recorded step. A body that wrapped comes in
 * from beyond the far edge. One that has been added or moved since that step is shown as it is now. */
CAROM_API carom_status carom_world_tween_step(carom_world *world, double dt);

CAROM_API carom_status carom_world_tween_get(const carom_world *world, double fraction, carom_id id,
                                             carom_body *body);
CAROM_API carom_status carom_world_tween_columns(carom_world *world, double fraction, carom_columns *columns);
CAROM_API carom_status carom_world_tween_links(carom_world *world, double fraction, double distance,
                                               const carom_point *hub, carom_links *links);
CAROM_API carom_status carom_world_tween_link_paths(carom_world *world, double fraction, double distance,
                                                    const carom_point *hub, uint32_t bands, uint32_t tiles,
                                                    double unit, carom_text *paths);

/* Finds only the links that reach `hub`, which must not be null. In each of them, b[i] is the hub's row. */
CAROM_API carom_status carom_world_tween_hub_links(carom_world *world, double fraction, double distance,
                                                   const carom_point *hub, carom_links *links);

/* ---- Looks ---- */

/* These options say how large and how opaque the solid circles are drawn. They never affect the motion. Each
 * circle's id picks its values from the ranges, and its place in each swing. A minimum must be at most its
 * maximum, and no number but `grow_x` and `grow_y` may be negative. */
typedef struct carom_look_options {
  /* This is the time of the picture, in seconds from any start. */
  double time;
  /* Opacity is at most 1. */
  double min_opacity, max_opacity;
  /* Opacity swings at this rate, in Hz, and loses `twinkle_depth` of itself, at most 1, at the low point. A
   * maximum of 0 turns the swing off. */
  double min_twinkle, max_twinkle, twinkle_depth;
  /* The radius swings in the same way. */
  double min_pulse, max_pulse, pulse_depth;
  /* A circle at (grow_x, grow_y) goes `growth`, at most 1, of the way to its grown look. That share falls
   * linearly with distance, to 0 at `grow_reach` px. */
  double grow_x, grow_y, grow_reach, growth;
  /* A circle's grown radius is `grown_scale` times its radius, plus `grown_radius`. */
  double grown_scale, grown_radius;
  /* This counts only if `has_grown_opacity` is true. It may be above 1, since the result is cut off at 1. */
  double grown_opacity;
  bool has_grown_opacity;
} carom_look_options;

/* Writes the default options, under which every circle is opaque and has its true radius. */
CAROM_API void carom_look_defaults(carom_look_options *options);

/* These are the drawn radius and the opacity of each circle, in the rows of carom_columns. */
typedef struct carom_looks {
  uint32_t count;
  const double *r, *opacity;
} carom_looks;

/* Works out each circle's look at a `fraction` of the last recorded step, and writes them to `looks`. Pass 1
 * for the world as it is. A container or a sensor is opaque, and has its true radius. */
CAROM_API carom_status carom_world_tween_looks(carom_world *world, double fraction,
                                               const carom_look_options *options, carom_looks *looks);

/* ---- Pixels ---- */

/* An image can have at most this many pixels. */
#define CAROM_MAX_PIXELS (1 << 28)

/* A color is 0xRRGGBBAA, in sRGB. */
typedef uint32_t carom_color;

/* An image belongs to the caller, who also clears it. It is laid out as a canvas's ImageData is: in rows from
 * the top, with bytes for red, green, blue and alpha that are not premultiplied. The host must be
 * little-endian. */
typedef struct carom_image {
  uint8_t *pixels;
  uint32_t width, height;
  /* A point of the world is drawn at x * scale_x + offset_x, and likewise for y. Both scales must be above 0.
   * Radii and widths are multiplied by scale_x, so a circle stays round. */
  double scale_x, scale_y, offset_x, offset_y;
} carom_image;

/* Writes an image of no pixels, with scales of 1 and no offset. */
CAROM_API void carom_image_defaults(carom_image *image);

/* No number in a style may be negative. */
typedef struct carom_link_style {
  /* Circles are linked if their centres are at most this far apart. */
  double distance;
  double width;
  /* This multiplies the color's alpha. It may be above 1, since a link's own opacity is cut off at 1. */
  double opacity;
  carom_color color;
  /* If this is true, a link's opacity falls linearly with its length, to 0 at `distance`. */
  bool fades;
} carom_link_style;

/* Writes the default style: opaque, black and 1 px wide, with a distance of 0. */
CAROM_API void carom_link_style_defaults(carom_link_style *style);

/* Draws the links of carom_world_tween_links over what the image has, and fails as that does. */
CAROM_API carom_status carom_world_draw_links(carom_world *world, double fraction,
                                              const carom_link_style *style, const carom_image *image);

/* Draws the links of carom_world_tween_hub_links in the same way. */
CAROM_API carom_status carom_world_draw_hub_links(carom_world *world, double fraction,
                                                  const carom_link_style *style, const carom_point *hub,
                                                  const carom_image *image);

typedef struct carom_disc_style {
  /* This multiplies the radius. */
  double scale;
  /* The stroke is centred on the rim, and is drawn over the fill. */
  double stroke_width;
  carom_color fill, stroke;
  /* If this is true, the opacity of the circle's look does not fade its fill. It never fades a stroke. */
  bool keeps_opacity;
} carom_disc_style;

/* These are the circles to draw, from the bottom up. Circle ids[i] has the style styles[style_of[i]]. */
typedef struct carom_discs {
  uint32_t count;
  const carom_id *ids;
  const uint32_t *style_of;
  uint32_t style_count;
  const carom_disc_style *styles;
} carom_discs;

/* Draws circles over what the image has, at a `fraction` of the last recorded step. It skips an id that is no
 * circle of the world. `options` is optional, and gives the circles their looks. */
CAROM_API carom_status carom_world_draw_discs(carom_world *world, double fraction, const carom_discs *discs,
                                              const carom_look_options *options, const carom_image *image);

/* ---- Snapshots ---- */

/* This is the version of the format that carom_world_save writes. docs/snapshots.md describes it. */
#define CAROM_SNAPSHOT_VERSION 1

/* This is `length` bytes, which belong to the world. */
typedef struct carom_snapshot {
  uint32_t length;
  const uint8_t *bytes;
} carom_snapshot;

/* Writes the whole state of a world to `snapshot`: its options, bodies, outlines, joints, ids, drags and
 * random numbers. The events and the statistics of the last step are left out. */
CAROM_API carom_status carom_world_save(carom_world *world, carom_snapshot *snapshot);

/* This says why a snapshot was refused. */
typedef enum carom_snapshot_fault {
  CAROM_FAULT_NONE = 0,
  CAROM_FAULT_NOT_A_SNAPSHOT = 1, /* It does not start with the magic number. */
  CAROM_FAULT_LATER_VERSION = 2,  /* Its version is above CAROM_SNAPSHOT_VERSION. */
  CAROM_FAULT_TRUNCATED = 3,      /* It is shorter than it says. */
  CAROM_FAULT_TRAILING_BYTES = 4, /* It is longer than it says. */
  CAROM_FAULT_CHECKSUM = 5,       /* Its checksum does not match. */
  CAROM_FAULT_BAD_COUNT = 6,      /* A count is over its limit, or does not match the bytes that follow. */
  CAROM_FAULT_BAD_VALUE = 7,      /* A value is out of range, or contradicts another. */
} carom_snapshot_fault;

/* This says where in a snapshot a fault is. */
typedef enum carom_snapshot_part {
  CAROM_PART_HEADER = 0,
  CAROM_PART_OPTIONS = 1,
  CAROM_PART_IDS = 2,
  CAROM_PART_OUTLINES = 3,
  CAROM_PART_BODIES = 4,
  CAROM_PART_JOINTS = 5,
  CAROM_PART_DRAGS = 6,
  CAROM_PART_REPULSIONS = 7,
  CAROM_PART_SENSORS = 8,
  CAROM_PART_CACHES = 9,
} carom_snapshot_part;

typedef struct carom_snapshot_error {
  carom_snapshot_fault fault;
  carom_snapshot_part part;
} carom_snapshot_error;

/* Replaces the whole state of a world with a snapshot's. If this version of Carom saved it, the world then
 * goes on bit for bit as the saved one did, on any platform. That includes the ids that it gives out, so an
 * id from after the snapshot may come to name another body.
 *
 * The bytes need not be trusted. If they are not a sound snapshot, the call returns CAROM_BAD_ARGUMENT, and
 * writes the reason to `error` unless that is null. A call that fails has changed nothing, even if memory ran
 * out. */
CAROM_API carom_status carom_world_restore(carom_world *world, const uint8_t *bytes, uint32_t length,
                                           carom_snapshot_error *error);

#ifdef __cplusplus
}
#endif
#endif
