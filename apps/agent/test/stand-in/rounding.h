/* This header rounds numbers and exact sums in a chosen direction. rounding.c defines the functions. */
#pragma once
#include "acl/acl.h"

#define MAX_TERMS 64

typedef enum { EVEN, AWAY, ZERO, UP, DOWN } Rounding;

/* The smallest exponent of a normal number is 1 - max_exponent. */
typedef struct { int fraction_bits, max_exponent; } Format;

Rounding read_rounding(const char *name, const char *otherwise);
Format format_of(aclDataType dtype);
double round_to(double x, Format format, Rounding rounding);
double round_sum(const double *terms, int count, aclDataType dtype, Rounding rounding);
