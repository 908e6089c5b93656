/* This file has Cast and the arithmetic, which are in libopapi_math.so from CANN 8.5 on. The dtypes follow the
   host code of hicann/ops-math. A kernel computes in float64 or int64, and rounds once to the compute dtype. */
#include "aclnnop/aclnn_abs.h"
#include "aclnnop/aclnn_add.h"
#include "aclnnop/aclnn_atan2.h"
#include "aclnnop/aclnn_cast.h"
#include "aclnnop/aclnn_div.h"
#include "aclnnop/aclnn_maximum.h"
#include "aclnnop/aclnn_minimum.h"
#include "aclnnop/aclnn_mul.h"
#include "aclnnop/aclnn_neg.h"
#include "aclnnop/aclnn_pow.h"
#include "aclnnop/aclnn_pow_tensor_tensor.h"
#include "aclnnop/aclnn_sub.h"
#include "elementwise.h"

static aclDataType promoted(aclDataType self, aclDataType other, aclDataType out) {
  (void)out;
  return promote(self, other);
}

static aclDataType fractional(aclDataType self, aclDataType other, aclDataType out) {
  aclDataType both = promoted(self, other, out);
  return is_integer(both) ? ACL_FLOAT : both;
}

static aclDataType for_adds(aclDataType self, aclDataType scalar, aclDataType out) {
  if (is_complex(self) || is_complex(scalar)) return promote(self, scalar);
  if (is_real(self)) return self;
  if (scalar == ACL_DOUBLE && out == ACL_FLOAT) return ACL_FLOAT;
  return is_real(scalar) || self == ACL_BOOL ? promote(self, scalar) : self;
}

static aclDataType for_muls(aclDataType self, aclDataType scalar, aclDataType out) {
  if (self == ACL_BF16 && !is_complex(scalar)) return ACL_FLOAT;
  return self == ACL_BOOL && scalar == ACL_DOUBLE ? ACL_FLOAT : for_adds(self, scalar, out);
}

static aclDataType for_divs(aclDataType self, aclDataType scalar, aclDataType out) {
  (void)out;
  bool keeps_scalar = (self == ACL_BF16 && scalar == ACL_DOUBLE) || (BIT(self) & NARROW && BIT(scalar) & NARROW && self != scalar);
  if (keeps_scalar && has_bf16()) return ACL_FLOAT;
  aclDataType dtype = is_integer(self) ? ACL_FLOAT : self;
  return is_complex(scalar) ? promote(dtype, scalar) : dtype;
}

static aclDataType for_pows(aclDataType self, aclDataType scalar, aclDataType out) {
  return scalar == ACL_DOUBLE && out == ACL_FLOAT ? ACL_FLOAT : for_adds(self, scalar, out);
}

/* Unsigned arithmetic wraps, where signed arithmetic would be undefined. */
static Value multiply(Value x, Value y) {
  if (is_integer(x.dtype)) return from_integer((uint64_t)x.integer * y.integer, x.dtype);
  return from_number(is_real(x.dtype) ? creal(x.number) * creal(y.number) : x.number * y.number, x.dtype);
}

static Value add_scaled(const Operands *o, int sign) {
  Value x = o->x;
  bool is_one = convert(o->scalars[1], ACL_FLOAT).number == 1;
  Value y = is_one ? o->y : multiply(o->y, convert(o->scalars[1], x.dtype));
  /* CANN adds bools as int8, so a true result can be any byte but 0. */
  if (x.dtype == ACL_BOOL) return (Value){.dtype = ACL_BOOL, .integer = x.integer + sign * y.integer};
  if (is_integer(x.dtype)) return from_integer(x.integer + (uint64_t)sign * y.integer, x.dtype);
  return from_number(sign > 0 ? x.number + y.number : x.number - y.number, x.dtype);
}

static Value add(const Operands *o) { return add_scaled(o, 1); }
static Value subtract(const Operands *o) { return add_scaled(o, -1); }
static Value times(const Operands *o) { return multiply(o->x, o->y); }
static Value copy(const Operands *o) { return o->x; }

static Value divide(const Operands *o) {
  double complex x = o->x.number, y = o->y.number;
  return from_number(is_real(o->x.dtype) ? creal(x) / creal(y) : x / y, o->x.dtype);
}

static int64_t integer_power(int64_t base, int64_t exponent) {
  if (exponent < 0 && base != 1 && base != -1) return 0;
  uint64_t result = 1, square = base;
  for (uint64_t rest = exponent; rest; rest >>= 1, square *= square)
    if (rest & 1) result *= square;
  return result;
}

static Value power(const Operands *o) {
  Value x = o->x, y = o->y;
  if (is_integer(x.dtype)) return from_integer(integer_power(x.integer, y.integer), x.dtype);
  return from_number(is_real(x.dtype) ? pow(creal(x.number), creal(y.number)) : cpow(x.number, y.number), x.dtype);
}

static Value angle(const Operands *o) { return from_number(atan2(creal(o->x.number), creal(o->y.number)), o->x.dtype); }

/* NaN wins, and -0 is below +0. */
static Value pick(const Operands *o, bool larger) {
  double x = creal(o->x.number), y = creal(o->y.number);
  if (isnan(x) || isnan(y)) return isnan(x) ? o->x : o->y;
  bool x_is_below = is_integer(o->x.dtype) ? o->x.integer < o->y.integer : x < y || (x == y && signbit(x));
  return x_is_below == larger ? o->y : o->x;
}

static Value maximum(const Operands *o) { return pick(o, true); }
static Value minimum(const Operands *o) { return pick(o, false); }

static Value negate(const Operands *o) {
  Value x = o->x;
  return is_integer(x.dtype) ? from_integer(-(uint64_t)x.integer, x.dtype) : from_number(-x.number, x.dtype);
}

static Value magnitude(const Operands *o) {
  if (is_integer(o->x.dtype)) return o->x.integer < 0 ? negate(o) : o->x;
  return from_number(cabs(o->x.number), o->x.dtype);
}

#define NOT_COMPLEX (REALS | INTEGERS)
#define SIGNED (FLOATS | BIT(ACL_INT8) | BIT(ACL_INT32) | BIT(ACL_INT64))

static const Elementwise Cast = {ALL | MINIFLOATS, 0, OUT_IS_MODE, as_self, copy};
static const Elementwise Add = {ALL, 0, OUT_FROM_COMPUTE | HAS_ALPHA, promoted, add};
static const Elementwise Adds = {ALL, 0, OUT_FROM_COMPUTE | HAS_ALPHA, for_adds, add};
static const Elementwise Sub = {ALL, 0, OUT_FROM_COMPUTE | HAS_ALPHA, promoted, subtract};
static const Elementwise Subs = {ALL, 0, OUT_FROM_COMPUTE | HAS_ALPHA, for_adds, subtract};
static const Elementwise Mul = {ALL, 0, OUT_IS_LISTED | OUT_FROM_COMPUTE, promoted, times};
static const Elementwise InplaceMul = {ALL, 0, OUT_IS_LISTED | OUT_FROM_COMPUTE | ANY_RANK, promoted, times};
static const Elementwise Muls = {ALL, 0, OUT_IS_LISTED | ANY_RANK, for_muls, times};
static const Elementwise Div = {ALL, 0, OUT_FROM_PROMOTED, fractional, divide};
static const Elementwise Divs = {ALL, 0, OUT_FROM_SELF, for_divs, divide};
static const Elementwise Pow = {ALL, 0, OUT_FROM_COMPUTE | NO_TWO_BOOLS, promoted, power};
static const Elementwise Pows = {ALL, 0, OUT_FROM_COMPUTE | OUT_FROM_PROMOTED | NO_TWO_BOOLS, for_pows, power};
static const Elementwise Atan2 = {NOT_COMPLEX, 0, 0, fractional, angle};
static const Elementwise Maximum = {NOT_COMPLEX, 0, OUT_IS_LISTED | OUT_FROM_COMPUTE, promoted, maximum};
static const Elementwise Minimum = {NOT_COMPLEX, 0, OUT_IS_LISTED | OUT_FROM_COMPUTE, promoted, minimum};
static const Elementwise Neg = {SIGNED, 0, OUT_FROM_SELF, as_self, negate};
static const Elementwise Abs = {NOT_COMPLEX | BIT(ACL_COMPLEX64), BIT(ACL_COMPLEX64), OUT_IS_SELF, as_self, magnitude};

#define TWO(result) .takes = OTHER_TENSOR, .self = self, .other = other, .out = result
#define TWO_AND_ALPHA(result) .takes = OTHER_TENSOR | SECOND_SCALAR, .self = self, .other = other, .scalars = {NULL, alpha}, .out = result
#define WITH_SCALAR(result) .takes = FIRST_SCALAR, .self = self, .scalars = {other}, .out = result
#define WITH_SCALAR_AND_ALPHA(result) .takes = FIRST_SCALAR | SECOND_SCALAR, .self = self, .scalars = {other, alpha}, .out = result

PHASES(aclnnCast, Cast, (In self, const aclDataType dtype, Out out, RESULTS), ONE(out), .mode = dtype)
PHASES(aclnnAdd, Add, (In self, In other, Scalar alpha, Out out, RESULTS), TWO_AND_ALPHA(out))
PHASES(aclnnInplaceAdd, Add, (In self, In other, Scalar alpha, RESULTS), TWO_AND_ALPHA(self))
PHASES(aclnnAdds, Adds, (In self, Scalar other, Scalar alpha, Out out, RESULTS), WITH_SCALAR_AND_ALPHA(out))
PHASES(aclnnInplaceAdds, Adds, (In self, Scalar other, Scalar alpha, RESULTS), WITH_SCALAR_AND_ALPHA(self))
PHASES(aclnnSub, Sub, (In self, In other, Scalar alpha, Out out, RESULTS), TWO_AND_ALPHA(out))
PHASES(aclnnInplaceSub, Sub, (Out self, In other, Scalar alpha, RESULTS), TWO_AND_ALPHA(self))
PHASES(aclnnSubs, Subs, (In self, Scalar other, Scalar alpha, Out out, RESULTS), WITH_SCALAR_AND_ALPHA(out))
PHASES(aclnnInplaceSubs, Subs, (Out self, Scalar other, Scalar alpha, RESULTS), WITH_SCALAR_AND_ALPHA(self))
PHASES(aclnnMul, Mul, (In self, In other, Out out, RESULTS), TWO(out))
PHASES(aclnnInplaceMul, InplaceMul, (Out self, In other, RESULTS), TWO(self))
PHASES(aclnnMuls, Muls, (In self, Scalar other, Out out, RESULTS), WITH_SCALAR(out))
PHASES(aclnnInplaceMuls, Muls, (Out self, Scalar other, RESULTS), WITH_SCALAR(self))
PHASES(aclnnDiv, Div, (In self, In other, Out out, RESULTS), TWO(out))
PHASES(aclnnInplaceDiv, Div, (Out self, In other, RESULTS), TWO(self))
PHASES(aclnnDivs, Divs, (In self, Scalar other, Out out, RESULTS), WITH_SCALAR(out))
PHASES(aclnnInplaceDivs, Divs, (Out self, Scalar other, RESULTS), WITH_SCALAR(self))
PHASES(aclnnPowTensorTensor, Pow, (In self, In other, Out out, RESULTS), TWO(out))
PHASES(aclnnInplacePowTensorTensor, Pow, (In self, In other, RESULTS), TWO(self))
PHASES(aclnnPowTensorScalar, Pows, (In self, Scalar other, In out, RESULTS), WITH_SCALAR(out))
PHASES(aclnnInplacePowTensorScalar, Pows, (In self, Scalar other, RESULTS), WITH_SCALAR(self))
PHASES(aclnnAtan2, Atan2, (In self, In other, Out out, RESULTS), TWO(out))
PHASES(aclnnInplaceAtan2, Atan2, (Out self, Out other, RESULTS), TWO(self))
PHASES(aclnnMaximum, Maximum, (In self, In other, Out out, RESULTS), TWO(out))
PHASES(aclnnMinimum, Minimum, (In self, In other, Out out, RESULTS), TWO(out))
PHASES(aclnnNeg, Neg, (In self, Out out, RESULTS), ONE(out))
PHASES(aclnnInplaceNeg, Neg, (Out self, RESULTS), ONE(self))
PHASES(aclnnAbs, Abs, (In self, Out out, RESULTS), ONE(out))
