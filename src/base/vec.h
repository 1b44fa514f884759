/* Plane vectors and scalar helpers. Only + - * / and sqrt, which round alike on every platform. */
#pragma once

#include <math.h>

#include "carom.h"

#define PI 3.14159265358979323846
#define NEVER ((double)INFINITY)

/* In wasm a vector is one SIMD value, which makes the code much smaller. The bits are the same either way. */
#ifdef __wasm_simd128__
typedef double Vec __attribute__((ext_vector_type(2), aligned(8)));
static inline Vec add(Vec a, Vec b) { return a + b; }
static inline Vec subtract(Vec a, Vec b) { return a - b; }
static inline Vec multiply(Vec a, Vec b) { return a * b; }
static inline Vec divide(Vec a, Vec b) { return a / b; }
#else
typedef struct Vec {
  double x, y;
} Vec;
static inline Vec add(Vec a, Vec b) { return (Vec){a.x + b.x, a.y + b.y}; }
static inline Vec subtract(Vec a, Vec b) { return (Vec){a.x - b.x, a.y - b.y}; }
static inline Vec multiply(Vec a, Vec b) { return (Vec){a.x * b.x, a.y * b.y}; }
static inline Vec divide(Vec a, Vec b) { return (Vec){a.x / b.x, a.y / b.y}; }
#endif

typedef carom_circle Circle;

static inline double lesser(double a, double b) { return b < a ? b : a; }
static inline double greater(double a, double b) { return a < b ? b : a; }
static inline double clamp(double value, double low, double high) { return lesser(greater(value, low), high); }
static inline double square(double value) { return value * value; }

/* Both are false for NaN. */
static inline bool between(double value, double low, double high) { return value >= low && value <= high; }
static inline bool in_range(double value) { return fabs(value) <= CAROM_MAX_MAGNITUDE; }

static inline Vec scale(Vec v, double factor) { return multiply(v, (Vec){factor, factor}); }
static inline Vec add_scaled(Vec a, Vec b, double factor) { return add(a, scale(b, factor)); }
static inline Vec midpoint(Vec a, Vec b) { return scale(add(a, b), 0.5); }
static inline double dot(Vec a, Vec b) { return multiply(a, b).x + multiply(a, b).y; }
static inline double cross(Vec a, Vec b) { return a.x * b.y - a.y * b.x; }
static inline double length(Vec v) { return sqrt(dot(v, v)); }
static inline double distance(Vec a, Vec b) { return length(subtract(a, b)); }
static inline bool is_zero(Vec v) { return v.x == 0 && v.y == 0; }
static inline Vec centre(Circle circle) { return (Vec){circle.x, circle.y}; }
static inline Vec vec_of(carom_point point) { return (Vec){point.x, point.y}; }
static inline carom_point point_of(Vec v) { return (carom_point){v.x, v.y}; }
static inline Circle circle_at(Vec middle, double r) { return (Circle){middle.x, middle.y, r}; }

/* A quarter turn, clockwise on the screen. */
static inline Vec perpendicular(Vec v) { return (Vec){-v.y, v.x}; }

/* `turn` is (cos, sin) of the angle. */
static inline Vec rotate(Vec v, Vec turn) { return (Vec){v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x}; }
static inline Vec unrotate(Vec v, Vec turn) { return (Vec){dot(v, turn), cross(turn, v)}; }

/* The unit vector along v, or (1, 0) if v has no length. */
static inline Vec direction(Vec v) {
  double size = length(v);
  return size > 0 ? divide(v, (Vec){size, size}) : (Vec){1, 0};
}

/* (cos, sin) of an angle in radians. libm's would differ in the last bit between platforms. */
Vec turn_of(double angle);

/* exp(-x) for x >= 0, to about 1e-9, for the same reason. */
double decay(double x);
