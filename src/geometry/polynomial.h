/* Polynomials in time. The gap between two bodies under steady acceleration is one, of degree 4 at most. */
#pragma once

#define MAX_DEGREE 4

typedef struct Polynomial {
  double terms[MAX_DEGREE + 1]; /* terms[i] * t^i */
  int degree;
} Polynomial;

/* Writes the times up to `end` at which it changes sign, in order, and gives their number. */
int polynomial_roots(const Polynomial *polynomial, double end, double roots[MAX_DEGREE]);

/* The first time up to `end` at which it is at most 0 and falling, or NEVER. Only a fall that goes on
 * below `floor` counts. */
double polynomial_first_fall(const Polynomial *polynomial, double end, double floor);
