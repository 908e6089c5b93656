/* This file has the casts and the promotion of dtypes. */
#include "values.h"
#include "internal.h"

Value load(aclDataType dtype, const void *p) {
  Value value = {.dtype = dtype};
  switch (dtype) {
  case ACL_BOOL: value.integer = *(const uint8_t *)p != 0; break;
  case ACL_UINT8: value.integer = *(const uint8_t *)p; break;
  case ACL_INT8: value.integer = *(const int8_t *)p; break;
  case ACL_INT16: value.integer = *(const int16_t *)p; break;
  case ACL_INT32: value.integer = *(const int32_t *)p; break;
  case ACL_INT64: value.integer = *(const int64_t *)p; break;
  case ACL_FLOAT16: value.number = (double)*(const _Float16 *)p; break;
  case ACL_BF16: value.number = from_bf16(*(const uint16_t *)p); break;
  case ACL_FLOAT: value.number = *(const float *)p; break;
  case ACL_DOUBLE: value.number = *(const double *)p; break;
  case ACL_COMPLEX64: value.number = *(const float complex *)p; break;
  case ACL_COMPLEX128: value.number = *(const double complex *)p; break;
  default: violation("dtype %d is only for Cast", dtype);
  }
  return value;
}

void store(Value value, void *p) {
  switch (value.dtype) {
  case ACL_BOOL: case ACL_UINT8: case ACL_INT8: *(uint8_t *)p = value.integer; break;
  case ACL_INT16: *(int16_t *)p = value.integer; break;
  case ACL_INT32: *(int32_t *)p = value.integer; break;
  case ACL_INT64: *(int64_t *)p = value.integer; break;
  default: store_number(value.dtype, p, value.number);
  }
}

/* An integer dtype keeps the low bits. A floating dtype narrower than float64 is reached through float32. */
Value from_integer(int64_t integer, aclDataType dtype) {
  if (dtype == ACL_DOUBLE || dtype == ACL_COMPLEX128) return from_number((double)integer, dtype);
  if (!is_integer(dtype)) return from_number((float)integer, dtype);
  _Alignas(16) char bytes[16];
  store((Value){.dtype = dtype, .integer = dtype == ACL_BOOL ? integer != 0 : integer}, bytes);
  return load(dtype, bytes);
}

/* This truncates to int32 or int64, where it clamps. NaN gives 0. */
static int64_t truncate_to(double x, aclDataType dtype) {
  int64_t highest = dtype == ACL_INT64 ? INT64_MAX : INT32_MAX;
  if (isnan(x)) return 0;
  if (x >= (double)highest) return highest;
  return x <= (double)(-highest - 1) ? -highest - 1 : (int64_t)x;
}

Value from_number(double complex number, aclDataType dtype) {
  if (dtype == ACL_BOOL) return from_integer(number != 0, dtype);
  if (is_integer(dtype)) return from_integer(truncate_to(creal(number), dtype), dtype);
  _Alignas(16) char bytes[16];
  store_number(dtype, bytes, number);
  return load(dtype, bytes);
}

Value convert(Value value, aclDataType dtype) {
  if (value.dtype == dtype) return value;
  return is_integer(value.dtype) ? from_integer(value.integer, dtype) : from_number(value.number, dtype);
}

/* The result is the narrowest dtype of the higher kind that holds both. float16 with complex64 is complex64. */
aclDataType promote(aclDataType a, aclDataType b) {
  DtypeSet both = BIT(a) | BIT(b);
  if (both & COMPLEXES) return both & (BIT(ACL_COMPLEX128) | BIT(ACL_DOUBLE)) ? ACL_COMPLEX128 : ACL_COMPLEX64;
  if (both == (BIT(ACL_FLOAT16) | BIT(ACL_BF16))) return ACL_FLOAT;
  if (both == (BIT(ACL_UINT8) | BIT(ACL_INT8))) return ACL_INT16;
  if (is_real(a) != is_real(b)) return is_real(a) ? a : b;
  return a == ACL_BOOL || width_of(b) > width_of(a) ? b : a;
}

bool can_cast(aclDataType from, aclDataType to) {
  if (is_complex(from)) return is_complex(to);
  if (is_real(from)) return !is_integer(to);
  return from == ACL_BOOL || to != ACL_BOOL;
}
