/* This operator is not in the catalog. It takes float32 only, and logs the attributes that it receives. */
#include "aclnnop/aclnn_affine.h"
#include "internal.h"
#include <stdlib.h>

struct aclOpExecutor {
  void (*run)(void *);
  aclTensor input, bias, out;
  bool has_bias, negate;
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

static void run_affine(void *argument) {
  aclOpExecutor *e = argument;
  for (int64_t i = 0; i < count_of(&e->input); i++) {
    double bias = e->has_bias ? *element(&e->bias, i) : 0;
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
  if (!status) status = check_context(__func__);
  if (status) return status;
  aclOpExecutor planned = {.run = run_affine, .input = *self, .out = *out, .negate = negate, .shift = shift, .scale = scale};
  planned.has_bias = bias != NULL;
  if (bias) planned.bias = *bias;
  *size = 0;
  *executor = track(EXECUTOR, malloc(sizeof planned));
  **executor = planned;
  return 0;
}

aclnnStatus aclnnAffine(void *workspace, uint64_t size, aclOpExecutor *executor, aclrtStream stream) {
  if (workspace || size) violation("%s got a workspace that it did not ask for", __func__);
  untrack(EXECUTOR, executor, __func__);
  if (executor->run != run_affine) violation("%s got another operator's executor", __func__);
  enqueue_kernel(stream, run_affine, executor);
  return 0;
}

aclnnStatus aclnnInplaceAffineGetWorkspaceSize(aclTensor *self, const aclTensor *bias, int64_t shift, bool negate,
                                               int8_t scale, uint64_t *size, aclOpExecutor **executor) {
  return aclnnAffineGetWorkspaceSize(self, bias, shift, negate, self, scale, size, executor);
}

aclnnStatus aclnnInplaceAffine(void *workspace, uint64_t size, aclOpExecutor *executor, aclrtStream stream) {
  return aclnnAffine(workspace, size, executor, stream);
}
