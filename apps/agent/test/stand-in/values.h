/* This header has the sets of dtypes, and reads, rounds and writes single values. */
#pragma once
#include "acl/acl.h"
#include <complex.h>
#include <math.h>

/* A set of dtypes has 64 bits, because CANN numbers its newer dtypes from 33 on. */
typedef uint64_t DtypeSet;
#define BIT(dtype) ((DtypeSet)1 << (dtype))
#define NARROW (BIT(ACL_FLOAT16) | BIT(ACL_BF16) | BIT(ACL_FLOAT))
#define REALS (NARROW | BIT(ACL_DOUBLE))
#define COMPLEXES (BIT(ACL_COMPLEX64) | BIT(ACL_COMPLEX128))
#define FLOATS (REALS | COMPLEXES)
#define INTEGERS (BIT(ACL_INT8) | BIT(ACL_INT16) | BIT(ACL_INT32) | BIT(ACL_INT64) | BIT(ACL_UINT8) | BIT(ACL_BOOL))
#define ALL (FLOATS | INTEGERS)
#define EIGHT_BITS (BIT(ACL_HIFLOAT8) | BIT(ACL_FLOAT8_E5M2) | BIT(ACL_FLOAT8_E4M3FN))
#define MINIFLOATS (EIGHT_BITS | BIT(ACL_FLOAT4_E2M1) | BIT(ACL_FLOAT4_E1M2))

static inline bool is_integer(aclDataType dtype) { return BIT(dtype) & INTEGERS; }
static inline bool is_narrow(aclDataType dtype) { return BIT(dtype) & NARROW; }
static inline bool is_real(aclDataType dtype) { return BIT(dtype) & REALS; }
static inline bool is_complex(aclDataType dtype) { return BIT(dtype) & COMPLEXES; }

static inline float from_bf16(uint16_t bits) {
  union { uint32_t bits; float value; } wide = {(uint32_t)bits << 16};
  return wide.value;
}

static inline uint16_t to_bf16(float value) {
  union { float value; uint32_t bits; } wide = {value};
  return isnan(value) ? 0x7fc0 : (wide.bits + 0x7fff + (wide.bits >> 16 & 1)) >> 16;
}

static inline void store_number(aclDataType dtype, void *p, double complex value) {
  switch (dtype) {
  case ACL_FLOAT16: *(_Float16 *)p = creal(value); break;
  case ACL_BF16: *(uint16_t *)p = to_bf16(creal(value)); break;
  case ACL_FLOAT: *(float *)p = creal(value); break;
  case ACL_DOUBLE: *(double *)p = creal(value); break;
  case ACL_COMPLEX64: *(float complex *)p = value; break;
  default: *(double complex *)p = value;
  }
}

/* A value of an integer dtype or of bool is in `integer`, and any other is in `number`. */
typedef struct {
  aclDataType dtype;
  int64_t integer;
  double complex number;
} Value;

/* values.c defines these functions. */
Value load(aclDataType dtype, const void *p);
void store(Value value, void *p);
Value convert(Value value, aclDataType dtype);
Value from_integer(int64_t integer, aclDataType dtype);
Value from_number(double complex number, aclDataType dtype);
aclDataType promote(aclDataType a, aclDataType b);
bool can_cast(aclDataType from, aclDataType to);
