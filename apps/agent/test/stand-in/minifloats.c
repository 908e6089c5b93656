/* This file has the 950's casts to and from the 8-bit and 4-bit floats. It rounds by searching all the codes. */
#include "minifloats.h"
#include "phases.h"
#include "values.h"

static bool is_minifloat(aclDataType dtype) { return BIT(dtype) & MINIFLOATS; }

static double size_with_fields(int code, int fraction_bits, int bias) {
  int exponent = code >> fraction_bits, fraction = code & ((1 << fraction_bits) - 1);
  return exponent ? ldexp((1 << fraction_bits) + fraction, exponent - bias - fraction_bits) : ldexp(fraction, 1 - bias - fraction_bits);
}

static double size_of_hifloat8(int code) {
  if (code < 8) return code ? ldexp(1, code - 23) : 0;
  int exponent_bits = code < 0x10 ? 0 : code < 0x20 ? 1 : code < 0x40 ? 2 : code < 0x60 ? 3 : 4;
  int fraction_bits = exponent_bits < 3 ? 3 : 5 - exponent_bits, exponent = 0;
  if (exponent_bits) {
    int top = 1 << (exponent_bits - 1), field = code >> fraction_bits;
    exponent = (top | (field & (top - 1))) * (field & top ? -1 : 1);
  }
  return ldexp((1 << fraction_bits) + (code & ((1 << fraction_bits) - 1)), exponent - fraction_bits);
}

/* The code of an overflow counts here as the number that it would be. */
static double size_of(aclDataType dtype, int code) {
  switch (dtype) {
  case ACL_HIFLOAT8: return size_of_hifloat8(code);
  case ACL_FLOAT8_E5M2: return size_with_fields(code, 2, 15);
  case ACL_FLOAT8_E4M3FN: return size_with_fields(code, 3, 7);
  default: return size_with_fields(code, dtype == ACL_FLOAT4_E2M1 ? 1 : 2, 1);
  }
}

static int sign_bit(aclDataType dtype) { return is_packed(dtype) ? 8 : 128; }
static int last_code(aclDataType dtype) { return dtype == ACL_FLOAT8_E5M2 ? 0x7c : sign_bit(dtype) - 1; }

static double decode(aclDataType dtype, int code) {
  int rest = code & (sign_bit(dtype) - 1);
  if (rest > last_code(dtype) || (dtype == ACL_FLOAT8_E4M3FN && rest == 0x7f) || (dtype == ACL_HIFLOAT8 && code == 0x80)) return NAN;
  bool is_infinite = (dtype == ACL_FLOAT8_E5M2 && rest == 0x7c) || (dtype == ACL_HIFLOAT8 && rest == 0x6f);
  return copysign(is_infinite ? INFINITY : size_of(dtype, rest), code & sign_bit(dtype) ? -1 : 1);
}

static int encode(aclDataType dtype, double value) {
  if (isnan(value)) return is_packed(dtype) ? 0 : dtype == ACL_HIFLOAT8 ? 0x80 : 0x7f;
  double size = fmin(fabs(is_packed(dtype) ? from_bf16(to_bf16(value)) : value), 1e6);
  int best = 0;
  for (int code = 1; code <= last_code(dtype); code++) {
    double gain = fabs(size_of(dtype, best) - size) - fabs(size_of(dtype, code) - size);
    bool wins_tie = dtype == ACL_HIFLOAT8 ? size_of(dtype, code) > size : code % 2 == 0;
    if (gain > 0 || (gain == 0 && wins_tie)) best = code;
  }
  return signbit(value) && (best || dtype != ACL_HIFLOAT8) ? best | sign_bit(dtype) : best;
}

bool has_route(aclDataType from, aclDataType to) {
  if (from == to || (!is_minifloat(from) && !is_minifloat(to))) return true;
  if (is_minifloat(from) && is_minifloat(to)) return is_packed(from) != is_packed(to);
  return is_narrow(from) || is_narrow(to);
}

/* The first of two 4-bit values is in the low half of their byte. */
void cast_minifloats(const aclTensor *self, const aclTensor *out) {
  const uint8_t *from = (const uint8_t *)storage_of(self);
  uint8_t *to = (uint8_t *)storage_of(out);
  for (int64_t i = 0; i < count_of(out); i++) {
    int64_t source = storage_index(self, i), target = storage_index(out, i);
    double value;
    if (!is_minifloat(self->dtype)) value = creal(load(self->dtype, from + source * width_of(self->dtype)).number);
    else value = decode(self->dtype, is_packed(self->dtype) ? from[source / 2] >> (source % 2 * 4) & 15 : from[source]);
    if (!is_minifloat(out->dtype)) store_number(out->dtype, to + target * width_of(out->dtype), value);
    else if (!is_packed(out->dtype)) to[target] = encode(out->dtype, value);
    else if (target % 2) to[target / 2] = (to[target / 2] & 15) | encode(out->dtype, value) << 4;
    else to[target / 2] = encode(out->dtype, value);
  }
}
