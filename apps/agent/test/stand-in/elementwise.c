/* This file has the host's checks and the loop, for Cast, the arithmetic and the activations. */
#include "elementwise.h"
#include "minifloats.h"
#include "shapes.h"

typedef struct {
  aclOpExecutor executor;
  const Elementwise *op;
  bool has_other, inplace;
  /* The inputs are stretched to the output's shape. */
  aclTensor self, other, out;
  aclDataType compute;
  Operands operands;
} Plan;

aclDataType as_self(aclDataType self, aclDataType other, aclDataType out) {
  (void)other;
  (void)out;
  return self;
}

static int check_handles(const char *function, const Arguments *a) {
  const struct { bool taken; Kind kind; const void *handle; } handles[] = {
      {true, TENSOR, a->self},
      {true, TENSOR, a->out},
      {a->takes & OTHER_TENSOR, TENSOR, a->other},
      {a->takes & FIRST_SCALAR, SCALAR, a->scalars[0]},
      {a->takes & SECOND_SCALAR, SCALAR, a->scalars[1]},
  };
  int status = 0;
  for (size_t i = 0; i < LENGTH(handles) && !status; i++)
    if (handles[i].taken) status = check_handle(function, handles[i].kind, handles[i].handle);
  return status;
}

static bool accepts_out(const Elementwise *op, DtypeSet listed, aclDataType self, aclDataType other, aclDataType out) {
  if ((op->rules & OUT_IS_LISTED || BIT(out) & MINIFLOATS) && !(BIT(out) & listed)) return false;
  if (op->rules & OUT_IS_SELF && out != (self == ACL_COMPLEX64 ? ACL_FLOAT : self)) return false;
  if (op->rules & OUT_FROM_COMPUTE && !can_cast(op->compute_dtype(self, other, out), out)) return false;
  if (op->rules & OUT_FROM_SELF && !can_cast(self, out)) return false;
  return !(op->rules & OUT_FROM_PROMOTED) || can_cast(promote(self, other), out);
}

static int check_dtypes(const Elementwise *op, const Arguments *a, aclDataType other) {
  DtypeSet listed = op->inputs & ~(has_bf16() ? 0 : BIT(ACL_BF16) | op->only_with_bf16) & ~(has_minifloats() ? 0 : MINIFLOATS);
  aclDataType self = a->self->dtype, out = a->out->dtype;
  if (!(BIT(self) & listed)) return fail(161002, "EZ1001: self has the unsupported dtype %d", self);
  if (a->other && !(BIT(other) & listed)) return fail(161002, "EZ1001: other has the unsupported dtype %d", other);
  if (op->rules & NO_TWO_BOOLS && self == ACL_BOOL && other == ACL_BOOL) return fail(161002, "EZ1001: both operands are bool");
  if (op->rules & REAL_SCALARS && (is_complex(other) || is_complex(a->scalars[1]->dtype)))
    return fail(161002, "EZ1001: a scalar is complex");
  if (op->rules & HAS_ALPHA) {
    aclDataType alpha = a->scalars[1]->dtype, compute = op->compute_dtype(self, other, out);
    if (!(compute == ACL_BOOL ? is_integer(alpha) : can_cast(alpha, compute)))
      return fail(161002, "EZ1001: alpha of dtype %d cannot be cast to dtype %d", alpha, compute);
  }
  if (op->rules & OUT_IS_MODE && !((uint64_t)a->mode < 64 && BIT(a->mode) & listed))
    return fail(161002, "EZ1001: the cast is to the unsupported dtype %ld", a->mode);
  return accepts_out(op, listed, self, other, out) ? 0 : fail(161002, "EZ1001: out has the unsupported dtype %d", out);
}

static int check_shapes(const Elementwise *op, const aclTensor *self, const aclTensor *other, const aclTensor *out) {
  aclTensor result;
  if (!broadcast(self, other, &result)) return fail(161002, "EZ1001: self and other cannot be broadcast");
  if (!same_shape(out, &result)) return fail(161002, "EZ1001: out does not have the shape of the result");
  return result.rank > 8 && !(op->rules & ANY_RANK) ? fail(161002, "EZ1001: a tensor has more than 8 dimensions") : 0;
}

static void run(const aclOpExecutor *executor) {
  const Plan *e = (const Plan *)executor;
  int64_t count = count_of(&e->out);
  if (!count) return;
  if ((BIT(e->self.dtype) | BIT(e->out.dtype)) & MINIFLOATS) {
    cast_minifloats(&e->self, &e->out);
    return;
  }
  const char *self = storage_of(&e->self), *other = storage_of(&e->other);
  char *out = storage_of(&e->out);
  size_t self_width = width_of(e->self.dtype), other_width = width_of(e->other.dtype), out_width = width_of(e->out.dtype);
  if (e->inplace && e->self.dtype == ACL_FLOAT) log_line("in place from %a", *(const float *)self);
  Operands operands = e->operands;
  for (int64_t i = 0; i < count; i++) {
    operands.x = convert(load(e->self.dtype, self + storage_index(&e->self, i) * self_width), e->compute);
    if (e->has_other)
      operands.y = convert(load(e->other.dtype, other + storage_index(&e->other, i) * other_width), e->compute);
    store(convert(e->op->kernel(&operands), e->out.dtype), out + storage_index(&e->out, i) * out_width);
  }
}

static Value value_of(const aclScalar *scalar) { return scalar ? load(scalar->dtype, scalar->bytes) : (Value){0}; }

int plan_elementwise(const char *function, const Elementwise *op, Arguments a, uint64_t *size, aclOpExecutor **executor) {
  int status = begin_plan(function);
  if (!status) status = check_handles(function, &a);
  if (status) return status;
  if (!size || !executor) return fail(161001, "EZ1001: workspaceSize or executor is null");

  const aclTensor *tensors[] = {a.self, a.other ? a.other : a.self, a.out};
  aclDataType other = a.scalars[0] ? a.scalars[0]->dtype : tensors[1]->dtype;
  status = check_dtypes(op, &a, other);
  if (!status) status = check_shapes(op, a.self, tensors[1], a.out);
  if (!status) status = check_storage(tensors, 3);
  if (status) return status;
  int64_t count = count_of(a.out);
  if (op->rules & OUT_IS_MODE && count && a.mode != a.out->dtype) return fail(561103, "EZ9999: out differs from the cast's dtype");
  if (count && !has_route(a.self->dtype, a.out->dtype)) return fail(561103, "EZ9999: no kernel casts between these dtypes");

  aclDataType compute = op->compute_dtype(a.self->dtype, other, a.out->dtype);
  /* A call needs a workspace only for a cast or a view, as in CANN. */
  *size = 0;
  for (int i = 0; i < 3; i++)
    if (tensors[i]->dtype != compute || count_of(tensors[i]) != tensors[i]->stored) *size = count * width_of(compute);
  Plan planned = {
      .executor = {function, run, *size, NULL},
      .op = op,
      .has_other = a.other,
      .inplace = a.self == a.out,
      .self = stretch(a.self, a.out),
      .other = stretch(tensors[1], a.out),
      .out = *a.out,
      .compute = compute,
      /* The host reads the scalars in phase one. */
      .operands = {.scalars = {value_of(a.scalars[0]), value_of(a.scalars[1])}, .mode = a.mode},
  };
  if (a.scalars[0]) planned.operands.y = convert(planned.operands.scalars[0], compute);
  *executor = keep_plan(&planned, sizeof planned);
  return 0;
}
