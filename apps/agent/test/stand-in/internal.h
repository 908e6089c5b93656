/* The stand-in's libraries share these declarations. See README.md beside this file. */
#pragma once
#include "acl/acl.h"

#define MAX_RANK 32
#define LENGTH(array) (sizeof(array) / sizeof *(array))

typedef enum { MEMORY, STREAM, EVENT, TENSOR, SCALAR, INT_ARRAY, EXECUTOR, KINDS } Kind;

struct aclTensor {
  aclDataType dtype;
  uint64_t rank;
  int64_t shape[MAX_RANK], strides[MAX_RANK], offset, stored;
  void *storage;
};

struct aclScalar {
  aclDataType dtype;
  _Alignas(16) char bytes[16];
};

struct aclIntArray {
  uint64_t size;
  int64_t values[];
};

static inline int64_t count_of(const aclTensor *t) {
  int64_t count = 1;
  for (uint64_t axis = 0; axis < t->rank; axis++) count *= t->shape[axis];
  return count;
}

static inline int64_t storage_index(const aclTensor *t, int64_t index) {
  if (t->rank == 1) return t->offset + index * t->strides[0];
  int64_t at = t->offset;
  for (int axis = (int)t->rank - 1; axis >= 0; axis--) {
    at += index % t->shape[axis] * t->strides[axis];
    index /= t->shape[axis];
  }
  return at;
}

/* checks.c defines these functions. */
void log_line(const char *format, ...);
_Noreturn void violation(const char *format, ...);
int fail(int status, const char *format, ...);
const char *take_message(void);
int apply_injected_fault(const char *function);
const char *read_setting(const char *name, const char *otherwise);
int read_choice(const char *name, const char *otherwise, const char *const *choices, int count);
const char *kind_name(Kind kind);
void *track(Kind kind, void *object);
void require_live(Kind kind, const void *object, const char *function);
void untrack(Kind kind, const void *object, const char *function);
int live_count(Kind kind);
void *live_at(Kind kind, int index);

/* process.c defines these functions. */
void catch_signals(void);
void set_running(bool value);
bool is_running(void);

/* driver.c defines this function. */
int driver_device_count(void);

/* runtime.c defines these functions. */
int check_context(const char *function);
bool saturates(void);
bool is_deterministic(void);

/* streams.c defines these functions. */
void enqueue_kernel(aclrtStream stream, void (*run)(void *), void *argument);
void enqueue_copy(aclrtStream stream, void (*run)(void *), void *argument, size_t size);
void break_stream(aclrtStream stream);
void require_idle(const char *function);

/* memory.c defines this function. */
void *device_bytes(const void *address, size_t size);

/* nnopbase.c defines this function. */
size_t width_of(aclDataType dtype);

static inline bool is_packed(aclDataType dtype) { return dtype == ACL_FLOAT4_E2M1 || dtype == ACL_FLOAT4_E1M2; }
static inline size_t stored_bytes(const aclTensor *t) {
  return is_packed(t->dtype) ? (size_t)(t->stored + 1) / 2 : t->stored * width_of(t->dtype);
}

#define ENTER()                                    \
  do {                                             \
    int status_ = apply_injected_fault(__func__);  \
    if (status_) return status_;                   \
  } while (0)

#define ENTER_WITH_CONTEXT()                       \
  do {                                             \
    ENTER();                                       \
    int status_ = check_context(__func__);         \
    if (status_) return status_;                   \
  } while (0)
