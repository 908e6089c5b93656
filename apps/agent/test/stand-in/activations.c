/* This file has the activations, which are in libopapi_nn.so from CANN 8.5 on. The dtypes follow the host code of
   hicann/ops-nn. A kernel computes in float64, and rounds once to the input's dtype. */
#include "aclnnop/aclnn_gelu.h"
#include "aclnnop/aclnn_gelu_v2.h"
#include "aclnnop/aclnn_relu.h"
#include "aclnnop/aclnn_silu.h"
#include "aclnnop/aclnn_softplus.h"
#include "elementwise.h"

static Value relu(const Operands *o) {
  bool is_cut = is_integer(o->x.dtype) ? o->x.integer < 0 : creal(o->x.number) <= 0;
  return is_cut ? from_integer(0, o->x.dtype) : o->x;
}

/* Only a mode of 1 is the tanh form. It is written as a sigmoid, so that its tail does not cancel. */
static Value gelu(const Operands *o) {
  double x = creal(o->x.number);
  if (o->mode != 1) return from_number(x * erfc(-x * M_SQRT1_2) / 2, o->x.dtype);
  return from_number(x / (1 + exp(-2 * sqrt(2 / M_PI) * (x + 0.044715 * x * x * x))), o->x.dtype);
}

static Value silu(const Operands *o) {
  double x = creal(o->x.number);
  return from_number(x / (1 + exp(-x)), o->x.dtype);
}

static Value softplus(const Operands *o) {
  double beta = creal(convert(o->scalars[0], ACL_FLOAT).number), threshold = creal(convert(o->scalars[1], ACL_FLOAT).number);
  double scaled = creal(o->x.number) * beta;
  return scaled > threshold ? o->x : from_number(log1p(exp(scaled)) / beta, o->x.dtype);
}

#define RELU_INTEGERS (BIT(ACL_UINT8) | BIT(ACL_INT8) | BIT(ACL_INT32) | BIT(ACL_INT64))

static const Elementwise Relu = {NARROW | RELU_INTEGERS, 0, OUT_IS_SELF, as_self, relu};
static const Elementwise Gelu = {NARROW, 0, OUT_IS_SELF, as_self, gelu};
static const Elementwise GeluV2 = {NARROW, 0, OUT_IS_SELF | ANY_RANK, as_self, gelu};
static const Elementwise Silu = {NARROW, 0, OUT_IS_SELF | ANY_RANK, as_self, silu};
static const Elementwise Softplus = {NARROW, 0, OUT_FROM_SELF | REAL_SCALARS, as_self, softplus};

PHASES(aclnnRelu, Relu, (In self, In out, RESULTS), ONE(out))
PHASES(aclnnInplaceRelu, Relu, (Out self, RESULTS), ONE(self))
PHASES(aclnnGelu, Gelu, (In self, Out out, RESULTS), ONE(out), .mode = 1)
PHASES(aclnnGeluV2, GeluV2, (In self, int64_t approximate, Out out, RESULTS), ONE(out), .mode = approximate)
PHASES(aclnnSilu, Silu, (In self, Out out, RESULTS), ONE(out))
PHASES(aclnnSoftplus, Softplus, (In self, Scalar beta, Scalar threshold, Out out, RESULTS),
       .takes = FIRST_SCALAR | SECOND_SCALAR, .self = self, .scalars = {beta, threshold}, .out = out)
