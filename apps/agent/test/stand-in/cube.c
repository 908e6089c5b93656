/* This file has what the settings hide in the cube: how it reads an input, and how it sums a block of products. */
#include "cube.h"
#include "internal.h"
#include <math.h>
#include <stdlib.h>

static int read_bits(const char *name, int otherwise, int most) {
  const char *text = getenv(name);
  if (!text) return otherwise;
  char *end;
  long bits = strtol(text, &end, 10);
  if (end == text || *end || bits < 0 || bits > most) violation("%s cannot be %s", name, text);
  return bits;
}

Cube read_cube(void) {
  static const char *const BLOCKS[] = {"1", "2", "4", "8", "16", "32"};
  Format single = format_of(ACL_FLOAT);
  return (Cube){
      .block = 1 << read_choice("STAND_IN_CUBE_BLOCK", "16", BLOCKS, LENGTH(BLOCKS)),
      .align_bits = read_bits("STAND_IN_CUBE_ALIGN", UNALIGNED, 200),
      .flushes = getenv("STAND_IN_CUBE_FLUSH"),
      .hf32 = {read_bits("STAND_IN_HF32_BITS", 11, single.fraction_bits), single.max_exponent},
      .hf32_rounding = read_rounding("STAND_IN_HF32_ROUNDING", "away"),
      .sum_rounding = read_rounding("STAND_IN_CUBE_ROUNDING", "even"),
      .output_rounding = read_rounding("STAND_IN_OUTPUT_ROUNDING", "even"),
  };
}

double cube_input(const Cube *cube, double x, aclDataType dtype, bool as_hf32) {
  if (dtype == ACL_FLOAT) return as_hf32 ? round_to(x, cube->hf32, cube->hf32_rounding) : x;
  return cube->flushes && fabs(x) < ldexp(1, 1 - format_of(dtype).max_exponent) ? copysign(0, x) : x;
}

static void align(double *terms, int count, int bits) {
  double largest = 0;
  for (int i = 0; i < count; i++) largest = fmax(largest, fabs(terms[i]));
  if (largest == 0 || isinf(largest)) return;
  double step = ldexp(1, ilogb(largest) - bits);
  for (int i = 0; i < count; i++) terms[i] = trunc(terms[i] / step) * step;
}

/* The first term is the accumulator. A double holds the product of two float32 values exactly. */
double cube_dot(const Cube *cube, const double *a, const double *b, int64_t count) {
  double terms[MAX_TERMS];
  terms[0] = 0;
  for (int64_t k = 0; k < count;) {
    int used = 1;
    for (; used <= cube->block && k < count; k++) terms[used++] = a[k] * b[k];
    if (cube->align_bits != UNALIGNED) align(terms, used, cube->align_bits);
    terms[0] = round_sum(terms, used, ACL_FLOAT, cube->sum_rounding);
  }
  return terms[0];
}
