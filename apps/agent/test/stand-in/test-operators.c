/* These operators are not in the catalog. They take float32 only, and log the attributes that they receive. */
#include "aclnnop/aclnn_affine.h"
#include "aclnnop/aclnn_rms_norm.h"
#include "internal.h"
#include <math.h>
#include <stdlib.h>

struct aclOpExecutor {
  void (*run)(void *);
  aclTensor input, weights, out, rstd;
  bool has_weights, negate;
  double epsilon;
  int64_t shift;
  int8_t scale;
};

static float *element(const aclTensor *tensor, int64_t index) {
  float *storage = device_bytes(tensor->storage, tensor->stored * sizeof(float));
  return storage + storage_index(tensor, index);
}

static int check(const char *function, const aclTensor *tensor, int64_t count) {
  if (!tensor) return fail(161001, "EZ1001: a tensor is null");
  require_live(TENSOR, tensor, function);
  if (tensor->dtype != ACL_FLOAT) return fail(161002, "EZ1001: a tensor has the unsupported dtype %d", tensor->dtype);
  return count_of(tensor) == count ? 0 : fail(161002, "EZ1001: a tensor has the wrong shape");
}

static int plan(const char *function, aclOpExecutor planned, uint64_t *size, aclOpExecutor **executor) {
  int status = check_context(function);
  if (status) return status;
  *size = 0;
  *executor = track(EXECUTOR, malloc(sizeof planned));
  **executor = planned;
  return 0;
}

static int launch(const char *function, void (*run)(void *), aclOpExecutor *executor, aclrtStream stream) {
  untrack(EXECUTOR, executor, function);
  if (executor->run != run) violation("%s got another operator's executor", function);
  enqueue_kernel(stream, run, executor);
  return 0;
}

static void run_rms_norm(void *argument) {
  aclOpExecutor *e = argument;
  int64_t length = count_of(&e->weights);
  for (int64_t row = 0; row < count_of(&e->rstd); row++) {
    double squares = 0;
    for (int64_t i = 0; i < length; i++) squares += pow(*element(&e->input, row * length + i), 2);
    double rstd = 1 / sqrt(squares / length + e->epsilon);
    *element(&e->rstd, row) = rstd;
    for (int64_t i = 0; i < length; i++)
      *element(&e->out, row * length + i) = *element(&e->input, row * length + i) * rstd * *element(&e->weights, i);
  }
  free(e);
}

aclnnStatus aclnnRmsNormGetWorkspaceSize(const aclTensor *x, const aclTensor *gamma, double epsilon, const aclTensor *y,
                                         const aclTensor *rstd, uint64_t *size, aclOpExecutor **executor) {
  log_line("aclnnRmsNorm epsilon=%a", epsilon);
  require_live(TENSOR, x, __func__);
  int64_t count = count_of(x), length = x->rank ? x->shape[x->rank - 1] : 0;
  if (!length) return fail(161002, "EZ1001: x has no axis to normalise");
  int status = check(__func__, x, count);
  if (!status) status = check(__func__, gamma, length);
  if (!status) status = check(__func__, y, count);
  if (!status) status = check(__func__, rstd, count / length);
  if (status) return status;
  aclOpExecutor planned = {.run = run_rms_norm, .input = *x, .weights = *gamma, .out = *y, .rstd = *rstd, .epsilon = epsilon};
  return plan(__func__, planned, size, executor);
}

aclnnStatus aclnnRmsNorm(void *workspace, uint64_t size, aclOpExecutor *executor, aclrtStream stream) {
  if (workspace || size) violation("%s got a workspace that it did not ask for", __func__);
  return launch(__func__, run_rms_norm, executor, stream);
}

static void run_affine(void *argument) {
  aclOpExecutor *e = argument;
  for (int64_t i = 0; i < count_of(&e->input); i++) {
    double bias = e->has_weights ? *element(&e->weights, i) : 0;
    double y = (double)*element(&e->input, i) * e->scale + bias + e->shift;
    *element(&e->out, i) = e->negate ? -y : y;
  }
  free(e);
}

aclnnStatus aclnnAffineGetWorkspaceSize(const aclTensor *self, const aclTensor *bias, int64_t shift, bool negate,
                                        aclTensor *out, int8_t scale, uint64_t *size, aclOpExecutor **executor) {
  log_line("aclnnAffine bias=%d shift=%ld negate=%d scale=%d", bias != NULL, shift, negate, scale);
  require_live(TENSOR, self, __func__);
  int status = check(__func__, self, count_of(self));
  if (!status) status = check(__func__, out, count_of(self));
  if (!status && bias) status = check(__func__, bias, count_of(self));
  if (status) return status;
  aclOpExecutor planned = {.run = run_affine, .input = *self, .out = *out, .negate = negate, .shift = shift, .scale = scale};
  planned.has_weights = bias != NULL;
  if (bias) planned.weights = *bias;
  return plan(__func__, planned, size, executor);
}

aclnnStatus aclnnAffine(void *workspace, uint64_t size, aclOpExecutor *executor, aclrtStream stream) {
  if (workspace || size) violation("%s got a workspace that it did not ask for", __func__);
  return launch(__func__, run_affine, executor, stream);
}

aclnnStatus aclnnInplaceAffineGetWorkspaceSize(aclTensor *self, const aclTensor *bias, int64_t shift, bool negate,
                                               int8_t scale, uint64_t *size, aclOpExecutor **executor) {
  return aclnnAffineGetWorkspaceSize(self, bias, shift, negate, self, scale, size, executor);
}

aclnnStatus aclnnInplaceAffine(void *workspace, uint64_t size, aclOpExecutor *executor, aclrtStream stream) {
  return aclnnAffine(workspace, size, executor, stream);
}
