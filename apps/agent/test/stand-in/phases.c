/* This file has the checks that every operator makes in phase one, and the whole of phase two. */
#include "phases.h"
#include <stdlib.h>
#include <string.h>

const char *aclrtGetSocName(void);

bool has_minifloats(void) {
  const char *chip = aclrtGetSocName();
  return chip && (!strncmp(chip, "Ascend950", 9) || !strncmp(chip, "Ascend910_95", 12));
}

bool has_bf16(void) {
  const char *chip = aclrtGetSocName();
  if (has_minifloats()) return true;
  return chip && (!strncmp(chip, "Ascend910_9", 11) || (!strncmp(chip, "Ascend910B", 10) && chip[10]));
}

/* STAND_IN_ONLY lists the operators that may run, as in "Asin Tan". */
static bool is_allowed(const char *function) {
  const char *list = getenv("STAND_IN_ONLY");
  if (!list) return true;
  const char *name = function + strlen(strstr(function, "Inplace") ? "aclnnInplace" : "aclnn");
  size_t length = strlen(name) - strlen("GetWorkspaceSize");
  while (*list) {
    size_t word = strcspn(list, " ");
    if (word == length && !strncmp(list, name, length)) return true;
    list += word + strspn(list + word, " ");
  }
  return false;
}

int begin_plan(const char *function) {
  int status = apply_injected_fault(function);
  if (status) return status;
  if (!is_allowed(function)) return fail(161002, "EZ1001: STAND_IN_ONLY leaves this operator out");
  return check_context(function);
}

int check_handle(const char *function, Kind kind, const void *handle) {
  if (!handle) return fail(161001, "EZ1001: a %s is null", kind_name(kind));
  require_live(kind, handle, function);
  return 0;
}

/* An optional tensor may be null. */
int check_storage(const aclTensor *const *tensors, int count) {
  for (int i = 0; i < count; i++) {
    int64_t last = tensors[i] ? count_of(tensors[i]) - 1 : -1;
    if (last >= 0 && storage_index(tensors[i], last) >= tensors[i]->stored)
      return fail(561103, "EZ9999: a view reaches outside its storage");
  }
  return getenv("ASCEND_OPP_PATH") ? 0 : fail(561107, "EZ9999: ASCEND_OPP_PATH is not set");
}

aclOpExecutor *keep_plan(const void *plan, size_t size) { return track(EXECUTOR, memcpy(malloc(size), plan, size)); }

char *storage_of(const aclTensor *tensor) {
  return device_bytes(tensor->storage, stored_bytes(tensor));
}

static void run_kernel(void *argument) {
  aclOpExecutor *e = argument;
  if (e->workspace_size) memset(device_bytes(e->workspace, e->workspace_size), 0x5a, e->workspace_size);
  e->run(e);
  free(e);
}

int launch(const char *function, void *workspace, uint64_t size, aclOpExecutor *executor, aclrtStream stream) {
  /* A launch frees its executor, even when the launch fails. */
  untrack(EXECUTOR, executor, function);
  size_t length = strlen(function);
  if (strncmp(executor->phase_one, function, length) || strcmp(executor->phase_one + length, "GetWorkspaceSize"))
    violation("%s got another operator's executor", function);
  if (size != executor->workspace_size) violation("%s got another workspace size than phase one gave", function);
  int status = check_context(function);
  if (!status && size && !workspace) status = fail(161001, "EZ1001: the workspace is null");
  if (status) {
    free(executor);
    return status;
  }
  executor->workspace = workspace;
  enqueue_kernel(stream, run_kernel, executor);
  /* The fault comes after the kernel is queued, because CANN can also fail at a later step. */
  status = apply_injected_fault(function);
  if (status) break_stream(stream);
  return status;
}
