/* This header adds real numbers in the way that the settings choose. sums.c defines the functions. */
#pragma once
#include "rounding.h"

typedef enum { LEFT, RIGHT, TREE, LANES, FOLD, CHAIN, STRIDED3, FUSED4, BY_ROW, RACY } Order;

typedef struct {
  Order order;
  aclDataType accumulator;
  Rounding rounding;
} Adder;

/* Phase one calls these, because CANN reads the deterministic option there. Only the second lets the settings choose
   the accumulator and its rounding. */
Adder plain_adder(aclDataType dtype);
Adder reduction_adder(aclDataType dtype);

double add_pair(const Adder *adder, double a, double b);
double sum_line(const Adder *adder, const double *terms, int64_t count, int64_t line);
