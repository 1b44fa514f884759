/* These are polynomials in time. The gap between two bodies under constant acceleration can be written as
 * one, of degree 4 at most. */
#pragma once

#define MAX_DEGREE 4

typedef struct Polynomial {
  /* terms[i] is the coefficient of t^i. */
  double terms[MAX_DEGREE + 1];
  int degree;
} Polynomial;

/* Writes the times from 0 to `end` at which the polynomial changes sign, in order, and returns their
 * number. */
int polynomial_roots(const Polynomial *polynomial, double end, double roots[MAX_DEGREE]);

/* Returns the first time from 0 to `end` at which the polynomial is at most 0 and falling, or NEVER. A fall
 * counts only if it continues below `floor`. */
double polynomial_first_fall(const Polynomial *polynomial, double end, double floor);
