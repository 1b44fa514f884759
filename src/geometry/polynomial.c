#include "geometry/polynomial.h"

#include "base/vec.h"

/* Newton's method takes about 6; halving alone would be done within this many. */
enum { MAX_ITERATIONS = 64 };

static double value_at(const Polynomial *polynomial, double t) {
  double value = 0;
  for (int i = polynomial->degree; i >= 0; i--) value = value * t + polynomial->terms[i];
  return value;
}

static Polynomial derivative(const Polynomial *polynomial) {
  Polynomial slope = {.degree = polynomial->degree - 1};
  for (int i = 1; i <= polynomial->degree; i++) slope.terms[i - 1] = i * polynomial->terms[i];
  return slope;
}

/* The one root between two times: Newton's method, halving instead where it would leave the bracket. */
static double root_between(const Polynomial *polynomial, const Polynomial *slope, double low, double high) {
  bool starts_positive = value_at(polynomial, low) > 0;
  double t = low;
  for (int i = 0; i < MAX_ITERATIONS; i++) {
    double value = value_at(polynomial, t);
    if ((value > 0) == starts_positive) {
      low = t;
    } else {
      high = t;
    }
    double next = t - value / value_at(slope, t);
    if (fabs(next - t) <= 0x1p-48 * t) return clamp(next, low, high);
    t = next > low && next < high ? next : (low + high) / 2;
    if (t == low || t == high) break;
  }
  return t;
}

/* Splits the time up to `end` into stretches without a turn. Writes their ends, and gives their number. */
static int monotone_stretches(const Polynomial *slope, double end, double ends[MAX_DEGREE]) {
  int turns = polynomial_roots(slope, end, ends);
  ends[turns] = end;
  return turns + 1;
}

int polynomial_roots(const Polynomial *polynomial, double end, double roots[MAX_DEGREE]) {
  if (polynomial->degree < 1) return 0;
  Polynomial slope = derivative(polynomial);
  double ends[MAX_DEGREE];
  int stretches = monotone_stretches(&slope, end, ends);
  int count = 0;
  for (int i = 0; i < stretches; i++) {
    double start = i ? ends[i - 1] : 0;
    if ((value_at(polynomial, start) > 0) != (value_at(polynomial, ends[i]) > 0)) {
      roots[count++] = root_between(polynomial, &slope, start, ends[i]);
    }
  }
  return count;
}

double polynomial_first_fall(const Polynomial *polynomial, double end, double floor) {
  /* Most calls end here: even with every rising term left out, it stays above the floor. */
  double drop = 0;
  for (int i = polynomial->degree; i > 0; i--) drop = (drop + lesser(polynomial->terms[i], 0)) * end;
  if (polynomial->terms[0] + drop >= floor) return NEVER;

  Polynomial slope = derivative(polynomial);
  double ends[MAX_DEGREE];
  int stretches = monotone_stretches(&slope, end, ends);
  for (int i = 0; i < stretches; i++) {
    if (!(value_at(polynomial, ends[i]) < floor)) continue;
    double start = i ? ends[i - 1] : 0;
    return value_at(polynomial, start) <= 0 ? start : root_between(polynomial, &slope, start, ends[i]);
  }
  return NEVER;
}
