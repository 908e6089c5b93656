/* arithmetic.c and activations.c describe their operators with these types, and elementwise.c runs them. */
#pragma once
#include "phases.h"
#include "values.h"

/* These are phase one's arguments. `takes` tells a parameter that the operator lacks from a null pointer. */
typedef struct {
  enum { SELF_ALONE = 0, OTHER_TENSOR = 1, FIRST_SCALAR = 2, SECOND_SCALAR = 4 } takes;
  const aclTensor *self, *other, *out;
  const aclScalar *scalars[2];
  /* This is Cast's dtype, or GeluV2's approximate. */
  int64_t mode;
} Arguments;

/* `x` and `y` are in the compute dtype, and `y` is the other tensor's element or the first scalar. */
typedef struct {
  Value x, y, scalars[2];
  int64_t mode;
} Operands;

enum {
  OUT_IS_LISTED = 1,
  OUT_IS_SELF = 2,
  OUT_FROM_COMPUTE = 4,
  OUT_FROM_SELF = 8,
  OUT_FROM_PROMOTED = 16,
  OUT_IS_MODE = 32,
  HAS_ALPHA = 64,
  NO_TWO_BOOLS = 128,
  REAL_SCALARS = 256,
  ANY_RANK = 512,
};

typedef struct {
  /* A chip without bfloat16 lacks that dtype, and those in `only_with_bf16`. */
  DtypeSet inputs, only_with_bf16;
  unsigned rules;
  /* `other` is the dtype of the other tensor or of the first scalar. Without either, it is `self` again. */
  aclDataType (*compute_dtype)(aclDataType self, aclDataType other, aclDataType out);
  Value (*kernel)(const Operands *);
} Elementwise;

aclDataType as_self(aclDataType self, aclDataType other, aclDataType out);
int plan_elementwise(const char *function, const Elementwise *op, Arguments arguments, uint64_t *size,
                     aclOpExecutor **executor);

/* `parameters` are in brackets, and end with the two that every operator has. The rest fills the Arguments. */
#define PHASES(name, op, parameters, ...)                                             \
  aclnnStatus name##GetWorkspaceSize parameters {                                     \
    return plan_elementwise(__func__, &op, (Arguments){__VA_ARGS__}, size, executor); \
  }                                                                                   \
  PHASE_TWO(name)

#define ONE(result) .takes = SELF_ALONE, .self = self, .out = result
