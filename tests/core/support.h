/* What the C tests share. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/random.h"

#define STEP (1.0 / 60)

#define assert_ok(call) assert_int_equal(call, CAROM_OK)
/* Fails on NaN. */
#define assert_near(actual, expected, tolerance) assert_true(fabs((actual) - (expected)) <= (tolerance))

#define TEST(name) static void name(__attribute__((unused)) void **state)

/* The core's allocations so far. */
extern uint32_t allocations;
/* The allocation with this number fails; 0 for none. */
extern uint32_t failing_allocation;

typedef struct Seeds {
  uint32_t first, count;
} Seeds;

/* Takes them from a program's arguments, if it was given two. */
void read_seeds(Seeds *seeds, int count, char **arguments);

/* From 0 to count - 1. */
uint32_t random_index(Random *random, uint32_t count);

bool one_in(Random *random, uint32_t count);

/* Evenly over the orders of magnitude. */
double random_scale(Random *random, double low, double high);

carom_world *default_world(void);

/* A body with the defaults, but for its circle. */
carom_body ball_at(double x, double y, double r);

/* Adds a body, and gives up the caller's reference to its outline. */
carom_id add_body(carom_world *world, carom_body body);

/* A heart with a hole, about 100 across. */
carom_outline *heart(void);

#define EMPTY_HASH 2166136261U

/* Its arguments as an array of doubles, followed by their number. */
#define NUMBERS(...) (double[]){__VA_ARGS__}, sizeof((double[]){__VA_ARGS__}) / sizeof(double)

/* Carries an FNV-1a hash on over some numbers, as little-endian doubles. */
uint32_t hash_numbers(uint32_t hash, const double *numbers, size_t count);

/* Of all that a call can set: the rules, the random state, bodies, joints, drags and repulsions. */
uint32_t hash_state(const carom_world *world);
