/* This file has the orders of summation. Each order takes at least one term, and may overwrite the terms. */
#include "sums.h"
#include "internal.h"
#include "values.h"
#include <stdlib.h>
#include <string.h>

/* One vector instruction of an NPU takes this many float32 values. */
#define VECTOR 64

Adder plain_adder(aclDataType dtype) {
  static const char *const NAMES[] = {"left", "right", "tree", "lanes", "fold", "chain", "strided3", "fused4", "byRow", "racy"};
  if (!is_narrow(dtype)) return (Adder){LEFT, ACL_DOUBLE, EVEN};
  Order order = read_choice("STAND_IN_ORDER", "left", NAMES, LENGTH(NAMES));
  return (Adder){order == RACY && is_deterministic() ? LEFT : order, ACL_FLOAT, EVEN};
}

Adder reduction_adder(aclDataType dtype) {
  static const char *const NAMES[] = {"float32", "float64", "own"};
  const aclDataType accumulators[] = {ACL_FLOAT, ACL_DOUBLE, dtype};
  Adder adder = plain_adder(dtype);
  if (is_narrow(dtype)) adder.accumulator = accumulators[read_choice("STAND_IN_ACCUMULATOR", "float32", NAMES, LENGTH(NAMES))];
  if (adder.accumulator == ACL_FLOAT) adder.rounding = read_rounding("STAND_IN_ADD_ROUNDING", "even");
  return adder;
}

double add_pair(const Adder *adder, double a, double b) {
  return round_sum((double[]){a, b}, 2, adder->accumulator, adder->rounding);
}

static int64_t smaller(int64_t a, int64_t b) { return a < b ? a : b; }

static double left(const Adder *adder, double *x, int64_t n) {
  for (int64_t i = 1; i < n; i++) x[0] = add_pair(adder, x[0], x[i]);
  return x[0];
}

static double right(const Adder *adder, double *x, int64_t n) {
  for (int64_t i = n - 1; i > 0; i--) x[i - 1] = add_pair(adder, x[i], x[i - 1]);
  return x[0];
}

static double tree(const Adder *adder, double *x, int64_t n) {
  for (int64_t gap = 1; gap < n; gap *= 2)
    for (int64_t i = 0; i + gap < n; i += 2 * gap) x[i] = add_pair(adder, x[i], x[i + gap]);
  return x[0];
}

/* This leaves a running sum in each of the first `width` terms, and returns how many sums there are. */
static int64_t wrap(const Adder *adder, double *x, int64_t n, int64_t width) {
  for (int64_t i = width; i < n; i++) x[i % width] = add_pair(adder, x[i % width], x[i]);
  return smaller(n, width);
}

static double lanes(const Adder *adder, double *x, int64_t n) { return tree(adder, x, wrap(adder, x, n, VECTOR)); }
static double strided3(const Adder *adder, double *x, int64_t n) { return left(adder, x, wrap(adder, x, n, 3)); }

static double fold(const Adder *adder, double *x, int64_t n) {
  int64_t width = VECTOR;
  while (2 * width <= n) width *= 2;
  for (; width >= VECTOR; width /= 2) n = wrap(adder, x, n, width);
  return tree(adder, x, n);
}

static double chain(const Adder *adder, double *x, int64_t n) {
  int64_t runs = 0;
  for (int64_t i = 0; i < n; i += VECTOR) x[runs++] = tree(adder, x + i, smaller(n - i, VECTOR));
  return left(adder, x, runs);
}

static double fused4(const Adder *adder, double *x, int64_t n) {
  /* The sum starts at -0, because adding that changes no number. */
  double group[5] = {-0.0};
  for (int64_t i = 0; i < n; i += 4) {
    int count = smaller(n - i, 4);
    memcpy(group + 1, x + i, count * sizeof *x);
    group[0] = round_sum(group, 1 + count, adder->accumulator, adder->rounding);
  }
  return group[0];
}

static double racy(const Adder *adder, double *x, int64_t n) {
  /* Every process starts from the same state, so that a test always gets the same results. */
  static unsigned short state[3] = {1, 2, 3};
  for (int64_t i = n - 1; i > 0; i--) {
    int64_t other = erand48(state) * (i + 1);
    double moved = x[i];
    x[i] = x[other];
    x[other] = moved;
  }
  return left(adder, x, n);
}

double sum_line(const Adder *adder, const double *terms, int64_t count, int64_t line) {
  double (*const orders[])(const Adder *, double *, int64_t) = {
      [LEFT] = left,   [RIGHT] = right,       [TREE] = tree,     [LANES] = lanes, [FOLD] = fold,
      [CHAIN] = chain, [STRIDED3] = strided3, [FUSED4] = fused4, [RACY] = racy,   [BY_ROW] = line % 2 ? right : left,
  };
  if (!count) return 0;
  double *copy = memcpy(malloc(count * sizeof *terms), terms, count * sizeof *terms);
  double sum = orders[adder->order](adder, copy, count);
  free(copy);
  return sum;
}
