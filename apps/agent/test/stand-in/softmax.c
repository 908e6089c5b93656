/* This file has Softmax and LogSoftmax, which are in libopapi_nn.so from CANN 8.5 on. */
#include "accumulating.h"
#include "aclnnop/aclnn_logsoftmax.h"
#include "aclnnop/aclnn_softmax.h"
#include "sums.h"
#include <stdlib.h>

typedef struct {
  aclOpExecutor executor;
  bool is_log;
  Lines self, out;
  aclDataType compute;
  Adder adder;
} Plan;

static double round_step(const Plan *e, double x) { return e->compute == ACL_DOUBLE ? x : (float)x; }

static void run_line(const Plan *e, int64_t line) {
  int64_t length = e->self.length, first = line * length;
  double *x = read_reals(&e->self.view, first, length, e->compute), *powers = malloc(length * sizeof *powers);
  double largest = -INFINITY;
  for (int64_t i = 0; i < length; i++) largest = fmax(largest, x[i]);
  for (int64_t i = 0; i < length; i++) {
    x[i] = round_step(e, x[i] - largest);
    powers[i] = round_step(e, exp(x[i]));
  }
  double sum = sum_line(&e->adder, powers, length, line), log_of_sum = round_step(e, log(sum));
  for (int64_t i = 0; i < length; i++) {
    double y = round_step(e, e->is_log ? x[i] - log_of_sum : powers[i] / sum);
    write_element(&e->out.view, first + i, from_number(y, e->compute));
  }
  free(x);
  free(powers);
}

static void run(const aclOpExecutor *executor) {
  const Plan *e = (const Plan *)executor;
  if (!e->self.length) return;
  for (int64_t line = 0; line < e->self.count; line++) run_line(e, line);
}

static int check(In self, int64_t dim, In out, Axes *axes) {
  int status = check_listed("self", self->dtype, REALS);
  if (!status) status = check_listed("out", out->dtype, REALS);
  if (!status) status = add_axis(self, dim, axes);
  if (!status) status = check_rank(self);
  return status ? status : check_shape("out", out, self);
}

static int plan(const char *function, bool is_log, In self, int64_t dim, In out, RESULTS) {
  Axes axes = 0;
  int status = begin_accumulating(function, TENSORS(self, out), size, executor);
  /* CANN's Softmax accepts an empty input before it checks anything else. */
  if (!status && (is_log || count_of(self))) status = check(self, dim, out, &axes);
  if (status) return status;
  /* CANN's LogSoftmax casts its input to the output's dtype, and its Softmax casts the result. */
  aclDataType compute = is_log ? out->dtype : self->dtype;
  Adder adder = plain_adder(compute);
  Plan planned = {{function, run, 0, NULL}, is_log, lines_along(self, axes), lines_along(out, axes), compute, adder};
  return finish_accumulating(&planned.executor, sizeof planned, TENSORS(self, out), size, executor);
}

aclnnStatus aclnnSoftmaxGetWorkspaceSize(In self, int64_t dim, Out out, RESULTS) {
  log_line("aclnnSoftmax dim=%ld", dim);
  return plan(__func__, false, self, dim, out, size, executor);
}

aclnnStatus aclnnLogSoftmaxGetWorkspaceSize(In self, int64_t dim, Out out, RESULTS) {
  log_line("aclnnLogSoftmax dim=%ld", dim);
  return plan(__func__, true, self, dim, out, size, executor);
}

PHASE_TWO(aclnnSoftmax)
PHASE_TWO(aclnnLogSoftmax)
