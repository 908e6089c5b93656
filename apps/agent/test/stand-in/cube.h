/* This header has the arithmetic of the cube, which multiplies matrices. cube.c defines the functions. */
#pragma once
#include "rounding.h"

#define UNALIGNED (-1)

typedef struct {
  int block, align_bits;
  bool flushes;
  Format hf32;
  Rounding hf32_rounding, sum_rounding, output_rounding;
} Cube;

Cube read_cube(void);
double cube_input(const Cube *cube, double x, aclDataType dtype, bool as_hf32);
double cube_dot(const Cube *cube, const double *a, const double *b, int64_t count);
