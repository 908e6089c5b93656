/* This file has Matmul, which is in libopapi_nn.so from CANN 8.5 on. Its shapes follow NumPy's matmul. */
#include "accumulating.h"
#include "aclnnop/aclnn_matmul.h"
#include "cube.h"
#include <stdlib.h>

enum { KEEP_DTYPE, ALLOW_FP32_DOWN_PRECISION, USE_FP16, USE_HF32, USE_FP32_ADD };

/* The lines run along K. `batches` has the batch axes, and its storage index is that of a matrix's first line. */
typedef struct {
  Lines lines;
  aclTensor batches;
  int64_t lines_per_matrix;
} Operand;

typedef struct {
  aclOpExecutor executor;
  Operand self, mat2;
  aclTensor out;
  /* The inputs are cast to `compute`, and the accumulator is rounded to `result` before the cast to out. */
  aclDataType compute, result;
  bool uses_cube, as_hf32;
  Cube cube;
} Plan;

static double *read_operand(const Plan *e, const Operand *operand) {
  int64_t count = count_of(&operand->lines.view);
  double *x = read_reals(&operand->lines.view, 0, count, e->compute);
  if (e->uses_cube)
    for (int64_t i = 0; i < count; i++) x[i] = cube_input(&e->cube, x[i], e->compute, e->as_hf32);
  return x;
}

static const double *line_at(const Operand *operand, const double *dense, int64_t batch, int64_t line) {
  return dense + (storage_index(&operand->batches, batch) + line) * operand->lines.length;
}

static float vector_dot(const double *a, const double *b, int64_t count) {
  float sum = 0;
  for (int64_t k = 0; k < count; k++) sum += (float)a[k] * (float)b[k];
  return sum;
}

static void run(const aclOpExecutor *executor) {
  const Plan *e = (const Plan *)executor;
  double *self = read_operand(e, &e->self), *mat2 = read_operand(e, &e->mat2);
  int64_t m = e->self.lines_per_matrix, n = e->mat2.lines_per_matrix, k = e->self.lines.length, count = count_of(&e->out);
  for (int64_t i = 0; i < count; i++) {
    int64_t batch = i / (m * n);
    const double *row = line_at(&e->self, self, batch, i / n % m), *column = line_at(&e->mat2, mat2, batch, i % n);
    double y = e->uses_cube ? cube_dot(&e->cube, row, column, k) : vector_dot(row, column, k);
    y = round_to(y, format_of(e->result), e->cube.output_rounding);
    y = round_to(y, format_of(e->out.dtype), e->cube.output_rounding);
    write_element(&e->out, i, from_number(y, e->out.dtype));
  }
  free(self);
  free(mat2);
}

/* The chips without bfloat16 have no float32 on the cube. They read outside a table for a value above 3. */
static int check_math_type(int8_t math_type, aclDataType promoted) {
  bool has_float32 = has_bf16();
  if (math_type < 0 || math_type > (has_float32 ? USE_FP32_ADD : USE_HF32))
    return fail(161002, "EZ1001: cubeMathType %d is unknown", math_type);
  if (promoted == ACL_FLOAT && !has_float32 && (math_type == KEEP_DTYPE || math_type == USE_HF32))
    return fail(161002, "EZ1001: this chip cannot multiply float32 with cubeMathType %d", math_type);
  return 0;
}

static void choose_dtypes(Plan *e, int8_t math_type, aclDataType promoted) {
  bool obeys_math_type = e->uses_cube && promoted == ACL_FLOAT, has_float32 = has_bf16();
  e->compute = obeys_math_type && (math_type == USE_FP16 || !has_float32) ? ACL_FLOAT16 : promoted;
  e->as_hf32 = math_type == ALLOW_FP32_DOWN_PRECISION || math_type == USE_HF32;
  /* A float32 out gets the accumulator, unless a newer chip was told to use float16 for float32 inputs. */
  bool rounds_result = (obeys_math_type && math_type == USE_FP16 && has_float32) || getenv("STAND_IN_NARROW_RESULT");
  e->result = e->out.dtype == ACL_FLOAT && !rounds_result ? ACL_FLOAT : e->compute;
}

/* A vector is a matrix of one line. */
static Operand operand_of(In tensor, uint64_t k_axis) {
  Operand operand = {.lines = lines_along(tensor, (Axes)1 << k_axis), .lines_per_matrix = 1};
  if (tensor->rank == 1) return operand;
  operand.batches.rank = tensor->rank - 2;
  int64_t stride = operand.lines_per_matrix = operand.lines.view.shape[tensor->rank - 2];
  for (int axis = (int)operand.batches.rank - 1; axis >= 0; axis--) {
    operand.batches.shape[axis] = tensor->shape[axis];
    operand.batches.strides[axis] = stride;
    stride *= tensor->shape[axis];
  }
  return operand;
}

static int fit_shapes(Plan *e, In self, In mat2) {
  if (!self->rank || !mat2->rank || self->rank > 6 || mat2->rank > 6)
    return fail(161002, "EZ1001: self and mat2 must have from 1 to 6 dimensions");
  e->self = operand_of(self, self->rank - 1);
  e->mat2 = operand_of(mat2, mat2->rank == 1 ? 0 : mat2->rank - 2);
  if (e->self.lines.length != e->mat2.lines.length) return fail(161002, "EZ1001: self and mat2 differ in K");
  aclTensor result;
  if (!broadcast(&e->self.batches, &e->mat2.batches, &result)) return fail(161002, "EZ1001: the batch axes cannot be broadcast");
  e->self.batches = stretch(&e->self.batches, &result);
  e->mat2.batches = stretch(&e->mat2.batches, &result);
  if (self->rank > 1) append_axis(&result, e->self.lines_per_matrix, 0);
  if (mat2->rank > 1) append_axis(&result, e->mat2.lines_per_matrix, 0);
  return check_shape("out", &e->out, &result);
}

aclnnStatus aclnnMatmulGetWorkspaceSize(In self, In mat2, Out out, int8_t math_type, RESULTS) {
  log_line("aclnnMatmul cubeMathType=%d", math_type);
  int status = begin_accumulating(__func__, TENSORS(self, mat2, out), size, executor);
  if (!status) status = check_listed("self", self->dtype, NARROW);
  if (!status) status = check_listed("mat2", mat2->dtype, NARROW);
  if (!status) status = check_listed("out", out->dtype, NARROW);
  if (status) return status;
  aclDataType promoted = promote(self->dtype, mat2->dtype);
  /* CANN multiplies two vectors without the cube. */
  bool uses_cube = self->rank > 1 || mat2->rank > 1;
  Plan planned = {.executor = {__func__, run, 0, NULL}, .out = *out, .uses_cube = uses_cube, .cube = read_cube()};
  status = check_math_type(math_type, promoted);
  if (!status) status = fit_shapes(&planned, self, mat2);
  if (status) return status;
  choose_dtypes(&planned, math_type, promoted);
  return finish_accumulating(&planned.executor, sizeof planned, TENSORS(self, mat2, out), size, executor);
}

PHASE_TWO(aclnnMatmul)
