/* This file has the host's checks and the access to elements, for the operators that accumulate. */
#include "accumulating.h"
#include <stdlib.h>

int begin_accumulating(const char *function, const In *required, int count, RESULTS) {
  int status = begin_plan(function);
  for (int i = 0; i < count && !status; i++) status = check_handle(function, TENSOR, required[i]);
  if (status) return status;
  return size && executor ? 0 : fail(161001, "EZ1001: workspaceSize or executor is null");
}

/* The first tensor is the main input. A call needs a workspace unless that input is empty. */
int finish_accumulating(aclOpExecutor *plan, size_t plan_size, const In *tensors, int count, RESULTS) {
  int status = check_storage(tensors, count);
  if (status) return status;
  *size = plan->workspace_size = count_of(tensors[0]) * sizeof(float);
  *executor = keep_plan(plan, plan_size);
  return 0;
}

/* A dtype that is passed by value can be any number. */
int check_listed(const char *name, aclDataType dtype, DtypeSet listed) {
  if (!has_bf16()) listed &= ~BIT(ACL_BF16);
  if ((unsigned)dtype < 64 && BIT(dtype) & listed) return 0;
  return fail(161002, "EZ1001: %s has the unsupported dtype %d", name, dtype);
}

int check_rank(In tensor) { return tensor->rank > 8 ? fail(161002, "EZ1001: a tensor has more than 8 dimensions") : 0; }

int check_shape(const char *name, In tensor, In expected) {
  return same_shape(tensor, expected) ? 0 : fail(161002, "EZ1001: %s has the wrong shape", name);
}

/* CANN lets a tensor of rank 0 have the dims 0 and -1. */
int add_axis(In tensor, int64_t dim, Axes *axes) {
  int64_t rank = tensor->rank ? tensor->rank : 1;
  if (dim < -rank || dim >= rank) return fail(161002, "EZ1001: dim %ld is not in [%ld, %ld]", dim, -rank, rank - 1);
  Axes axis = (Axes)1 << (dim < 0 ? dim + rank : dim);
  if (*axes & axis) return fail(161002, "EZ1001: dim %ld is repeated", dim);
  *axes |= axis;
  return 0;
}

static char *address_of(In tensor, int64_t index) {
  return storage_of(tensor) + storage_index(tensor, index) * width_of(tensor->dtype);
}

Value read_element(In tensor, int64_t index) { return load(tensor->dtype, address_of(tensor, index)); }

void write_element(In tensor, int64_t index, Value value) { store(convert(value, tensor->dtype), address_of(tensor, index)); }

/* The elements are cast to `dtype`, and the caller frees the result. */
double *read_reals(In tensor, int64_t first, int64_t count, aclDataType dtype) {
  double *reals = malloc(count * sizeof *reals);
  for (int64_t i = 0; i < count; i++) reals[i] = creal(convert(read_element(tensor, first + i), dtype).number);
  return reals;
}
