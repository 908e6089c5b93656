/* This file has the unary operators and their checks. It computes with libm, so its results are not an NPU's. */
#include "phases.h"
#include "shapes.h"
#include "values.h"

enum { CAN_CAST = 1, WIDENS_BF16 = 2, ANY_CHIP_BF16_OUT = 4, SAME_OUT = 8, INTEGERS_TO_OUT = 16 };

typedef struct {
  DtypeSet inputs, outputs;
  unsigned rules;
  float (*single)(float);
  double (*real)(double);
  double complex (*complex_)(double complex);
} Operator;

typedef struct {
  aclOpExecutor executor;
  const Operator *op;
  bool inplace;
  aclTensor self, out;
} Plan;

static float load_single(aclDataType dtype, const void *p) {
  switch (dtype) {
  case ACL_FLOAT16: return *(const _Float16 *)p;
  case ACL_BF16: return from_bf16(*(const uint16_t *)p);
  case ACL_INT8: return *(const int8_t *)p;
  case ACL_UINT8: return *(const uint8_t *)p;
  case ACL_BOOL: return *(const uint8_t *)p != 0;
  case ACL_INT16: return *(const int16_t *)p;
  case ACL_INT32: return *(const int32_t *)p;
  case ACL_INT64: return *(const int64_t *)p;
  default: return *(const float *)p;
  }
}

static double complex compute(const Operator *op, aclDataType dtype, aclDataType out, const void *p) {
  bool casts_to_out = op->rules & INTEGERS_TO_OUT && BIT(dtype) & INTEGERS;
  if (casts_to_out && BIT(out) & COMPLEXES) return op->complex_(load_single(dtype, p));
  if (casts_to_out && out == ACL_DOUBLE) return op->real(load_single(dtype, p));
  if (dtype == ACL_COMPLEX128) return op->complex_(*(const double complex *)p);
  if (dtype == ACL_COMPLEX64) return (float complex)op->complex_(*(const float complex *)p);
  if (dtype == ACL_DOUBLE) return op->real(*(const double *)p);
  float y = op->single(load_single(dtype, p));
  if (dtype == ACL_FLOAT16) return (_Float16)y;
  return dtype == ACL_BF16 && !(op->rules & WIDENS_BF16) ? from_bf16(to_bf16(y)) : y;
}

static void run(const aclOpExecutor *executor) {
  const Plan *e = (const Plan *)executor;
  int64_t count = count_of(&e->self);
  if (!count) return;
  size_t in = width_of(e->self.dtype), out = width_of(e->out.dtype);
  const char *from = storage_of(&e->self);
  char *to = storage_of(&e->out);
  if (e->inplace && e->self.dtype == ACL_FLOAT) log_line("in place from %a", *(const float *)from);
  for (int64_t i = 0; i < count; i++) {
    double complex result = compute(e->op, e->self.dtype, e->out.dtype, from + storage_index(&e->self, i) * in);
    store_number(e->out.dtype, to + storage_index(&e->out, i) * out, result);
  }
}

static int check(const Operator *op, bool inplace, const aclTensor *self, const aclTensor *out) {
  DtypeSet absent = has_bf16() ? 0 : BIT(ACL_BF16);
  DtypeSet inputs = op->inputs & ~absent & ~(inplace ? INTEGERS : 0);
  DtypeSet outputs = op->outputs & ~(op->rules & ANY_CHIP_BF16_OUT ? 0 : absent);
  if (op->rules & CAN_CAST && BIT(self->dtype) & COMPLEXES) outputs &= COMPLEXES;
  if (op->rules & SAME_OUT) outputs &= BIT(BIT(self->dtype) & INTEGERS ? ACL_FLOAT : self->dtype);
  if (!(BIT(self->dtype) & inputs)) return fail(161002, "EZ1001: self has the unsupported dtype %d", self->dtype);
  if (!(BIT(out->dtype) & outputs)) return fail(161002, "EZ1001: out has the unsupported dtype %d", out->dtype);
  if (!same_shape(self, out)) return fail(161002, "EZ1001: self and out differ in shape");
  if (self->rank > 8) return fail(161002, "EZ1001: self has more than 8 dimensions");
  return check_storage((const aclTensor *[]){self, out}, 2);
}

static int plan(const char *function, const Operator *op, bool inplace, const aclTensor *self, const aclTensor *out,
                uint64_t *size, aclOpExecutor **executor) {
  int status = begin_plan(function);
  if (status) return status;
  if (!self || !out) return fail(161001, "EZ1001: a tensor is null");
  require_live(TENSOR, self, function);
  require_live(TENSOR, out, function);
  status = check(op, inplace, self, out);
  if (status) return status;
  /* A call needs a workspace only for a cast or a view, as in CANN. */
  bool direct = self->dtype == out->dtype && count_of(self) == self->stored;
  *size = direct ? 0 : count_of(self) * 4;
  Plan planned = {{function, run, *size, NULL}, op, inplace, *self, *out};
  *executor = keep_plan(&planned, sizeof planned);
  return 0;
}

#define OPERATOR(Name, ...)                                                                                         \
  static const Operator Name = {__VA_ARGS__};                                                                       \
  aclnnStatus aclnn##Name##GetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *size, aclOpExecutor **e) { \
    return plan(__func__, &Name, false, self, out, size, e);                                                        \
  }                                                                                                                 \
  aclnnStatus aclnnInplace##Name##GetWorkspaceSize(aclTensor *self, uint64_t *size, aclOpExecutor **e) {            \
    return plan(__func__, &Name, true, self, self, size, e);                                                        \
  }                                                                                                                 \
  PHASE_TWO(aclnn##Name)                                                                                            \
  PHASE_TWO(aclnnInplace##Name)

#define FEW (BIT(ACL_INT64) | BIT(ACL_BOOL))

/* This macro defines a function that libm lacks, for float, double and double complex. */
#define FORMULA(name, single_, real_, complex_)            \
  static float name##f(float x) { return single_; }        \
  static double name(double x) { return real_; }           \
  static double complex c##name(double complex x) { return complex_; }

#ifndef NN_ONLY
FORMULA(inverse_root, 1 / sqrtf(x), 1 / sqrt(x), 1 / csqrt(x))
FORMULA(inverse, 1 / x, 1 / x, 1 / x)
static double complex log2_(double complex x) { return CMPLX(log2(cabs(x)), carg(x) / log(2)); }
static double complex log10_(double complex x) { return CMPLX(log10(cabs(x)), carg(x) / log(10)); }

OPERATOR(Asin, REALS | INTEGERS, REALS, WIDENS_BF16, asinf, asin, NULL)
OPERATOR(Acos, REALS | INTEGERS, REALS, ANY_CHIP_BF16_OUT, acosf, acos, NULL)
OPERATOR(Atan, REALS | INTEGERS, REALS, ANY_CHIP_BF16_OUT, atanf, atan, NULL)
OPERATOR(Sin, ALL, FLOATS, ANY_CHIP_BF16_OUT, sinf, sin, csin)
OPERATOR(Cos, ALL, FLOATS, 0, cosf, cos, ccos)
#ifndef WITHOUT_TAN
OPERATOR(Tan, ALL, FLOATS, CAN_CAST | ANY_CHIP_BF16_OUT, tanf, tan, ctan)
#endif
OPERATOR(Sinh, ALL, FLOATS, INTEGERS_TO_OUT, sinhf, sinh, csinh)
OPERATOR(Cosh, ALL, FLOATS, ANY_CHIP_BF16_OUT, coshf, cosh, ccosh)
OPERATOR(Tanh, NARROW | INTEGERS, NARROW, 0, tanhf, tanh, NULL)
OPERATOR(Asinh, ALL, FLOATS, ANY_CHIP_BF16_OUT, asinhf, asinh, casinh)
OPERATOR(Acosh, ALL, FLOATS, CAN_CAST | ANY_CHIP_BF16_OUT, acoshf, acosh, cacosh)
OPERATOR(Atanh, ALL, FLOATS, ANY_CHIP_BF16_OUT, atanhf, atanh, catanh)
OPERATOR(Exp, FLOATS | FEW, FLOATS, CAN_CAST | ANY_CHIP_BF16_OUT, expf, exp, cexp)
OPERATOR(Exp2, REALS | INTEGERS, FLOATS, WIDENS_BF16 | ANY_CHIP_BF16_OUT, exp2f, exp2, NULL)
OPERATOR(Expm1, NARROW | FEW, FLOATS, ANY_CHIP_BF16_OUT, expm1f, expm1, NULL)
OPERATOR(Log, ALL, FLOATS, CAN_CAST, logf, log, clog)
OPERATOR(Log2, ALL, FLOATS, CAN_CAST, log2f, log2, log2_)
OPERATOR(Log10, ALL, FLOATS, SAME_OUT | ANY_CHIP_BF16_OUT, log10f, log10, log10_)
OPERATOR(Log1p, REALS | INTEGERS, REALS, INTEGERS_TO_OUT, log1pf, log1p, NULL)
OPERATOR(Sqrt, ALL, FLOATS, CAN_CAST | ANY_CHIP_BF16_OUT, sqrtf, sqrt, csqrt)
OPERATOR(Rsqrt, ALL, FLOATS, INTEGERS_TO_OUT | ANY_CHIP_BF16_OUT, inverse_rootf, inverse_root, cinverse_root)
OPERATOR(Reciprocal, ALL, FLOATS, 0, inversef, inverse, cinverse)
OPERATOR(Erf, REALS | FEW, FLOATS, ANY_CHIP_BF16_OUT, erff, erf, NULL)
OPERATOR(Erfc, REALS | FEW, FLOATS, ANY_CHIP_BF16_OUT, erfcf, erfc, NULL)
#endif

/* From CANN 8.5 on, sigmoid is in a separate library. */
#ifndef MATH_ONLY
FORMULA(logistic, 1 / (1 + expf(-x)), 1 / (1 + exp(-x)), 1 / (1 + cexp(-x)))
OPERATOR(Sigmoid, ALL, FLOATS, INTEGERS_TO_OUT | ANY_CHIP_BF16_OUT, logisticf, logistic, clogistic)
#endif
