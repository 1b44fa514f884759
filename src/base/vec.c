#include "base/vec.h"

Vec turn_of(double angle) {
  double quarters = floor(angle / (PI / 2) + 0.5);
  double rest = angle - quarters * (PI / 2);

  /* The series of exp(i * rest) by Horner's rule; with |rest| <= pi/4, 18 terms reach full precision. */
  Vec turn = {1, 0};
  for (int term = 18; term > 0; term--) turn = add_scaled((Vec){1, 0}, perpendicular(turn), rest / term);

  for (int left = (int)(quarters - 4 * floor(quarters / 4)); left > 0; left--) turn = perpendicular(turn);
  return turn;
}

double decay(double x) {
  /* exp(-x) = exp(-x / 256) ^ 256, and the small power is close to its series. */
  double part = x / 256;
  double factor = 1 / (1 + part * (1 + part / 2 * (1 + part / 3 * (1 + part / 4))));
  for (int i = 0; i < 8; i++) factor *= factor;
  return factor;
}
