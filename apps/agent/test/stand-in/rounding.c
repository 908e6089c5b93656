/* This file rounds without the processor's rounding modes, which lack ties away from zero and the narrow formats. */
#include "rounding.h"
#include "internal.h"
#include <math.h>

Rounding read_rounding(const char *name, const char *otherwise) {
  static const char *const NAMES[] = {"even", "away", "zero", "up", "down"};
  return read_choice(name, otherwise, NAMES, LENGTH(NAMES));
}

Format format_of(aclDataType dtype) {
  switch (dtype) {
  case ACL_FLOAT16: return (Format){10, 15};
  case ACL_BF16: return (Format){7, 127};
  case ACL_FLOAT: return (Format){23, 127};
  default: violation("dtype %d is not a narrow floating dtype", dtype);
  }
}

double round_to(double x, Format format, Rounding rounding) {
  static double (*const TO_INTEGER[])(double) = {rint, round, trunc, ceil, floor};
  if (x == 0 || !isfinite(x)) return x;
  int exponent = ilogb(x), min_exponent = 1 - format.max_exponent;
  double step = ldexp(1, (exponent < min_exponent ? min_exponent : exponent) - format.fraction_bits);
  double rounded = TO_INTEGER[rounding](x / step) * step;
  if (exponent < format.max_exponent) return rounded;
  double largest = ldexp(2 - ldexp(1, -format.fraction_bits), format.max_exponent);
  if (fabs(rounded) <= largest) return rounded;
  bool is_toward_zero = rounding == ZERO || rounding == (x > 0 ? DOWN : UP);
  return copysign(is_toward_zero ? largest : INFINITY, x);
}

/* The sum and `error` together are exactly a + b. */
static inline double add_with_error(double a, double b, double *error) {
  double sum = a + b, b_part = sum - a;
  *error = (a - (sum - b_part)) + (b - b_part);
  return sum;
}

/* This is Shewchuk's method. It holds the exact sum as parts that grow in size and share no bits.
   `error` gets the sign of what the result leaves out. The terms must be finite. */
static double add_exactly(const double *terms, int count, double *error) {
  double parts[MAX_TERMS];
  int used = 0;
  for (int i = 0; i < count; i++) {
    double carried = terms[i];
    int kept = 0;
    for (int part = 0; part < used; part++) {
      carried = add_with_error(carried, parts[part], &parts[kept]);
      kept += parts[kept] != 0;
    }
    parts[kept] = carried;
    used = kept + 1;
  }
  double sum = 0;
  for (*error = 0; used && *error == 0;) sum = add_with_error(sum, parts[--used], error);
  return sum;
}

/* An inexact sum gets an odd last bit, so that a narrower format sees on which side of a tie it lies. */
static double round_to_odd(double sum, double error) {
  union { double value; uint64_t bits; } number = {sum};
  return error == 0 || number.bits & 1 ? sum : nextafter(sum, copysign(INFINITY, error));
}

/* Two doubles hold almost every sum exactly, and they are much quicker than the general method. */
double round_sum(const double *terms, int count, aclDataType dtype, Rounding rounding) {
  double sum = terms[0], rest = 0, lost = 0, error;
  for (int i = 1; i < count; i++) {
    sum = add_with_error(sum, terms[i], &error);
    rest = add_with_error(rest, error, &error);
    lost += fabs(error);
  }
  if (!isfinite(sum)) return sum;
  error = 0;
  if (lost != 0) sum = add_exactly(terms, count, &error);
  else if (rest != 0) sum = add_with_error(sum, rest, &error);
  return dtype == ACL_DOUBLE ? sum : round_to(round_to_odd(sum, error), format_of(dtype), rounding);
}
