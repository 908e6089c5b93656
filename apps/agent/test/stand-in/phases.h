/* The catalog's operators share these parts of aclnn's two phases. phases.c defines the functions. */
#pragma once
#include "internal.h"

/* An operator's plan starts with this, and adds what its kernel needs. */
struct aclOpExecutor {
  const char *phase_one;
  void (*run)(const aclOpExecutor *);
  uint64_t workspace_size;
  void *workspace;
};

/* The compiler holds each list of parameters against the operator's header. */
typedef const aclTensor *In;
typedef aclTensor *Out;
typedef const aclScalar *Scalar;
#define RESULTS uint64_t *size, aclOpExecutor **executor

bool has_bf16(void);
bool has_minifloats(void);
int begin_plan(const char *function);
int check_handle(const char *function, Kind kind, const void *handle);
int check_storage(const aclTensor *const *tensors, int count);
aclOpExecutor *keep_plan(const void *plan, size_t size);
int launch(const char *function, void *workspace, uint64_t size, aclOpExecutor *executor, aclrtStream stream);
char *storage_of(const aclTensor *tensor);

#define PHASE_TWO(name)                                                                           \
  aclnnStatus name(void *workspace, uint64_t size, aclOpExecutor *executor, aclrtStream stream) { \
    return launch(__func__, workspace, size, executor, stream);                                   \
  }
