/* This file creates and destroys tensor descriptors, scalars and lists of integers, and destroys an executor that never ran. */
#include "internal.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

size_t width_of(aclDataType dtype) {
  switch (dtype) {
  case ACL_INT8: case ACL_UINT8: case ACL_BOOL: return 1;
  case ACL_HIFLOAT8: case ACL_FLOAT8_E5M2: case ACL_FLOAT8_E4M3FN: case ACL_FLOAT4_E2M1: case ACL_FLOAT4_E1M2: return 1;
  case ACL_FLOAT16: case ACL_BF16: case ACL_INT16: return 2;
  case ACL_FLOAT: case ACL_INT32: return 4;
  case ACL_DOUBLE: case ACL_INT64: case ACL_COMPLEX64: return 8;
  case ACL_COMPLEX128: return 16;
  }
  violation("unknown data type %d", dtype);
}

static const char *join_values(char *text, const int64_t *values, uint64_t count) {
  text[0] = 0;
  for (uint64_t i = 0; i < count; i++) sprintf(text + strlen(text), i ? ",%ld" : "%ld", values[i]);
  return text;
}

aclTensor *aclCreateTensor(const int64_t *shape, uint64_t rank, aclDataType dtype, const int64_t *strides,
                           int64_t offset, aclFormat format, const int64_t *storage_shape,
                           uint64_t storage_rank, void *storage) {
  if (apply_injected_fault(__func__)) return NULL;
  if (rank > MAX_RANK || (rank && !shape) || offset < 0 || format != ACL_FORMAT_ND) violation("a malformed tensor");
  if ((uintptr_t)storage % 32) violation("storage that is not 32-byte aligned");
  aclTensor *tensor = track(TENSOR, malloc(sizeof *tensor));
  *tensor = (aclTensor){.dtype = dtype, .rank = rank, .offset = offset, .stored = 1, .storage = storage};
  int64_t dense = 1;
  for (int64_t axis = (int64_t)rank - 1; axis >= 0; axis--) {
    tensor->shape[axis] = shape[axis];
    tensor->strides[axis] = strides ? strides[axis] : dense;
    if (shape[axis] < 0 || tensor->strides[axis] < 0) violation("a negative length or stride");
    dense *= shape[axis];
  }
  for (uint64_t axis = 0; axis < storage_rank; axis++) tensor->stored *= storage_shape[axis];
  if (tensor->stored) device_bytes(storage, stored_bytes(tensor));
  char lengths[21 * MAX_RANK], steps[21 * MAX_RANK];
  log_line("aclCreateTensor dtype=%d shape=%s strides=%s offset=%ld stored=%ld", dtype, join_values(lengths, shape, rank),
           join_values(steps, tensor->strides, rank), offset, tensor->stored);
  return tensor;
}

aclnnStatus aclDestroyTensor(const aclTensor *tensor) {
  if (!tensor) return 0;
  untrack(TENSOR, tensor, __func__);
  free((void *)tensor);
  return 0;
}

aclScalar *aclCreateScalar(void *value, aclDataType dtype) {
  if (apply_injected_fault(__func__) || !value) return NULL;
  aclScalar *scalar = track(SCALAR, calloc(1, sizeof *scalar));
  scalar->dtype = dtype;
  memcpy(scalar->bytes, value, width_of(dtype));
  uint64_t bits;
  memcpy(&bits, scalar->bytes, sizeof bits);
  log_line("aclCreateScalar dtype=%d bits=%016lx", dtype, bits);
  return scalar;
}

aclnnStatus aclDestroyScalar(const aclScalar *scalar) {
  if (!scalar) return 0;
  untrack(SCALAR, scalar, __func__);
  free((void *)scalar);
  return 0;
}

aclIntArray *aclCreateIntArray(const int64_t *value, uint64_t size) {
  if (apply_injected_fault(__func__)) return NULL;
  if (size && !value) violation("a malformed list of integers");
  aclIntArray *array = track(INT_ARRAY, malloc(sizeof *array + size * sizeof *value));
  array->size = size;
  if (size) memcpy(array->values, value, size * sizeof *value);
  char text[21 * size + 1];
  log_line("aclCreateIntArray values=%s", join_values(text, value, size));
  return array;
}

aclnnStatus aclDestroyIntArray(const aclIntArray *array) {
  if (!array) return 0;
  untrack(INT_ARRAY, array, __func__);
  free((void *)array);
  return 0;
}

#ifndef OLDEST
aclnnStatus aclDestroyAclOpExecutor(aclOpExecutor *executor) {
  untrack(EXECUTOR, executor, __func__);
  free(executor);
  return 0;
}
#endif
