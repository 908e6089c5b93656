/* This file has ReduceSum, Mean and Cumsum, which are in libopapi_math.so from CANN 8.5 on. Each casts its input to
   `dtype` before it adds. */
#include "accumulating.h"
#include "aclnnop/aclnn_cumsum.h"
#include "aclnnop/aclnn_mean.h"
#include "aclnnop/aclnn_reduce_sum.h"
#include "sums.h"
#include <stdlib.h>

#define NUMBERS (ALL & ~BIT(ACL_BOOL))

typedef struct {
  aclOpExecutor executor;
  Lines self;
  aclTensor out;
  aclDataType dtype;
  Adder adder;
} Plan;

static Value term_at(const Plan *e, int64_t line, int64_t i) {
  return convert(read_element(&e->self.view, line * e->self.length + i), e->dtype);
}

/* A total of a narrow dtype is held as float64, which has room for every accumulator. */
static Value add_to_total(const Plan *e, Value total, Value term) {
  /* Unsigned arithmetic wraps, where signed arithmetic would be undefined. */
  if (is_integer(e->dtype)) return from_integer((uint64_t)total.integer + term.integer, e->dtype);
  if (!is_narrow(e->dtype)) return from_number(total.number + term.number, e->dtype);
  return from_number(add_pair(&e->adder, creal(total.number), creal(term.number)), ACL_DOUBLE);
}

static Value total_of(const Plan *e, int64_t line) {
  int64_t length = e->self.length;
  if (is_narrow(e->dtype)) {
    double *terms = read_reals(&e->self.view, line * length, length, e->dtype);
    double sum = sum_line(&e->adder, terms, length, line);
    free(terms);
    return from_number(sum, ACL_DOUBLE);
  }
  Value total = length ? term_at(e, line, 0) : from_integer(0, e->dtype);
  for (int64_t i = 1; i < length; i++) total = add_to_total(e, total, term_at(e, line, i));
  return total;
}

static Value mean_of(const Plan *e, int64_t line) {
  int64_t length = e->self.length;
  Value total = total_of(e, line);
  if (is_integer(e->dtype)) return from_integer(total.integer / length, e->dtype);
  return from_number(total.number / length, e->adder.accumulator == ACL_DOUBLE ? ACL_COMPLEX128 : ACL_FLOAT);
}

/* A cast from float64 to bfloat16 goes through float32, so it would round twice. */
static void write_result(const Plan *e, int64_t index, Value result) {
  if (is_narrow(e->dtype)) result.number = round_to(creal(result.number), format_of(e->dtype), EVEN);
  write_element(&e->out, index, convert(result, e->dtype));
}

static void run_sum(const aclOpExecutor *executor) {
  const Plan *e = (const Plan *)executor;
  for (int64_t line = 0; line < e->self.count; line++) write_result(e, line, total_of(e, line));
}

static void run_mean(const aclOpExecutor *executor) {
  const Plan *e = (const Plan *)executor;
  for (int64_t line = 0; line < e->self.count; line++) {
    if (e->self.length) write_result(e, line, mean_of(e, line));
    else write_element(&e->out, line, from_number(NAN, ACL_FLOAT));
  }
}

static void run_cumsum(const aclOpExecutor *executor) {
  const Plan *e = (const Plan *)executor;
  for (int64_t line = 0; line < e->self.count; line++) {
    Value total = {0};
    for (int64_t i = 0; i < e->self.length; i++) {
      total = i ? add_to_total(e, total, term_at(e, line, i)) : term_at(e, line, 0);
      write_result(e, line * e->self.length + i, total);
    }
  }
}

static int check_dtypes(In self, aclDataType dtype, In out, DtypeSet listed) {
  int status = check_listed("self", self->dtype, listed);
  if (!status) status = check_listed("out", out->dtype, listed);
  return status ? status : check_listed("the result", dtype, listed);
}

static int check_out_is(aclDataType dtype, In out) {
  return out->dtype == dtype ? 0 : fail(161002, "EZ1001: out has dtype %d, and the result has dtype %d", out->dtype, dtype);
}

static int plan_reduction(aclOpExecutor start, In self, const aclIntArray *dims, bool keep, aclDataType dtype, In out, RESULTS) {
  /* An empty list means every axis. */
  Axes axes = dims->size ? 0 : last_axes(self, self->rank);
  int status = check_rank(self);
  for (uint64_t i = 0; i < dims->size && !status; i++) status = add_axis(self, dims->values[i], &axes);
  if (status) return status;
  aclTensor reduced = reduced_shape(self, axes, keep);
  status = check_shape("out", out, &reduced);
  if (status) return status;
  if (!count_of(self) && is_complex(out->dtype)) return fail(161002, "EZ1001: self is empty, and a complex out cannot be filled");
  Plan planned = {start, lines_along(self, axes), *out, dtype, reduction_adder(dtype)};
  return finish_accumulating(&planned.executor, sizeof planned, TENSORS(self, out), size, executor);
}

aclnnStatus aclnnReduceSumGetWorkspaceSize(In self, const aclIntArray *dims, bool keep, aclDataType dtype, Out out, RESULTS) {
  log_line("aclnnReduceSum keepDims=%d dtype=%d", keep, dtype);
  int status = begin_accumulating(__func__, TENSORS(self, out), size, executor);
  if (!status) status = check_handle(__func__, INT_ARRAY, dims);
  if (!status) status = check_dtypes(self, dtype, out, ALL);
  if (!status) status = check_out_is(dtype, out);
  if (status) return status;
  return plan_reduction((aclOpExecutor){__func__, run_sum, 0, NULL}, self, dims, keep, dtype, out, size, executor);
}

aclnnStatus aclnnMeanGetWorkspaceSize(In self, const aclIntArray *dims, bool keep, aclDataType dtype, Out out, RESULTS) {
  log_line("aclnnMean keepDim=%d dtype=%d", keep, dtype);
  int status = begin_accumulating(__func__, TENSORS(self, out), size, executor);
  if (!status) status = check_handle(__func__, INT_ARRAY, dims);
  if (!status) status = check_dtypes(self, dtype, out, NUMBERS);
  if (status) return status;
  if (!can_cast(self->dtype, dtype)) return fail(161002, "EZ1001: self cannot be cast to dtype %d", dtype);
  if (!can_cast(dtype, out->dtype)) return fail(161002, "EZ1001: the result cannot be cast to dtype %d", out->dtype);
  return plan_reduction((aclOpExecutor){__func__, run_mean, 0, NULL}, self, dims, keep, dtype, out, size, executor);
}

aclnnStatus aclnnCumsumGetWorkspaceSize(In self, int64_t dim, aclDataType dtype, Out out, RESULTS) {
  log_line("aclnnCumsum dim=%ld dtype=%d", dim, dtype);
  Axes axes = 0;
  int status = begin_accumulating(__func__, TENSORS(self, out), size, executor);
  if (!status) status = check_listed("out", out->dtype, NUMBERS);
  if (!status) status = check_out_is(dtype, out);
  if (!status) status = check_shape("out", out, self);
  if (!status) status = check_rank(self);
  if (!status) status = add_axis(self, dim, &axes);
  if (status) return status;
  aclTensor out_view = lines_along(out, axes).view;
  Plan planned = {{__func__, run_cumsum, 0, NULL}, lines_along(self, axes), out_view, dtype, reduction_adder(dtype)};
  return finish_accumulating(&planned.executor, sizeof planned, TENSORS(self, out), size, executor);
}

PHASE_TWO(aclnnReduceSum)
PHASE_TWO(aclnnMean)
PHASE_TWO(aclnnCumsum)
