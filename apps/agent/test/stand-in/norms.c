/* This file has RmsNorm and LayerNorm, which are in libopapi_nn.so from CANN 8.5 on. Every step is in float32. */
#include "accumulating.h"
#include "aclnnop/aclnn_layer_norm.h"
#include "aclnnop/aclnn_rms_norm.h"
#include "sums.h"
#include <stdlib.h>
#include <string.h>

/* A null tensor is kept as one without storage. */
typedef struct {
  aclOpExecutor executor;
  Lines x;
  aclTensor weight, bias, out, mean, rstd;
  float epsilon;
  Adder adder;
} Plan;

static aclTensor copy_optional(In tensor) { return tensor ? *tensor : (aclTensor){0}; }

static float read_optional(In tensor, int64_t index, float otherwise) {
  return tensor->storage ? creal(read_element(tensor, index).number) : otherwise;
}

static void write_optional(In tensor, int64_t index, float value) {
  if (tensor->storage) write_element(tensor, index, from_number(value, ACL_FLOAT));
}

/* CANN's kernel gives the input's dtype, and its host casts that to the output's. */
static void write_out(const Plan *e, int64_t index, float y) { write_element(&e->out, index, from_number(y, e->x.view.dtype)); }

static void rms_norm(const Plan *e, int64_t row, const double *x, double *terms) {
  int64_t n = e->x.length;
  for (int64_t i = 0; i < n; i++) terms[i] = (float)x[i] * (float)x[i];
  float squares = sum_line(&e->adder, terms, n, row);
  float rstd = 1 / sqrtf(squares * (float)(1.0 / n) + e->epsilon);
  write_optional(&e->rstd, row, rstd);
  for (int64_t i = 0; i < n; i++) write_out(e, row * n + i, (float)x[i] * rstd * read_optional(&e->weight, i, 1));
}

/* Each term is scaled before it is added, as in CANN. */
static void layer_norm(const Plan *e, int64_t row, const double *x, double *terms) {
  int64_t n = e->x.length;
  float share = 1.0 / n;
  for (int64_t i = 0; i < n; i++) terms[i] = (float)x[i] * share;
  float mean = sum_line(&e->adder, terms, n, row);
  for (int64_t i = 0; i < n; i++) terms[i] = ((float)x[i] - mean) * ((float)x[i] - mean) * share;
  float variance = sum_line(&e->adder, terms, n, row);
  float rstd = n ? 1 / sqrtf(variance + e->epsilon) : NAN;
  write_optional(&e->mean, row, mean);
  write_optional(&e->rstd, row, rstd);
  for (int64_t i = 0; i < n; i++)
    write_out(e, row * n + i, ((float)x[i] - mean) * rstd * read_optional(&e->weight, i, 1) + read_optional(&e->bias, i, 0));
}

static void run_rows(const Plan *e, void (*normalise)(const Plan *, int64_t, const double *, double *)) {
  for (int64_t row = 0; row < e->x.count; row++) {
    double *x = read_reals(&e->x.view, row * e->x.length, e->x.length, ACL_FLOAT);
    double *terms = malloc(e->x.length * sizeof *terms);
    normalise(e, row, x, terms);
    free(x);
    free(terms);
  }
}

static void run_rms_norm(const aclOpExecutor *executor) { run_rows((const Plan *)executor, rms_norm); }
static void run_layer_norm(const aclOpExecutor *executor) { run_rows((const Plan *)executor, layer_norm); }

static bool ends_with(In tensor, const int64_t *shape, uint64_t rank) {
  return rank && rank <= tensor->rank && !memcmp(tensor->shape + tensor->rank - rank, shape, rank * sizeof *shape);
}

static int check_rms_norm(In x, In gamma, float epsilon, In y, In rstd) {
  int status = check_listed("x", x->dtype, NARROW);
  /* The chips that have bfloat16 also take a float32 gamma with a 16-bit x. */
  if (!status) status = check_listed("gamma", gamma->dtype, BIT(x->dtype) | (has_bf16() ? BIT(ACL_FLOAT) : 0));
  if (!status) status = check_listed("yOut", y->dtype, BIT(x->dtype));
  if (!status) status = check_listed("rstdOut", rstd->dtype, BIT(ACL_FLOAT));
  if (status) return status;
  /* CANN makes the other checks when it divides the work, so they have another status. */
  if (x->rank > 8 || !count_of(x)) return fail(561002, "EZ9999: x is empty, or has more than 8 dimensions");
  if (!ends_with(x, gamma->shape, gamma->rank)) return fail(561002, "EZ9999: gamma does not have the shape of x's last axes");
  aclTensor statistic = reduced_shape(x, last_axes(x, gamma->rank), true);
  if (!same_shape(y, x) || !same_shape(rstd, &statistic)) return fail(561002, "EZ9999: yOut or rstdOut has the wrong shape");
  return epsilon < 0 ? fail(561002, "EZ9999: epsilon is negative") : 0;
}

aclnnStatus aclnnRmsNormGetWorkspaceSize(In x, In gamma, double epsilon, In y, In rstd, RESULTS) {
  log_line("aclnnRmsNorm epsilon=%a", epsilon);
  int status = begin_accumulating(__func__, TENSORS(x, gamma, y, rstd), size, executor);
  if (!status) status = check_rms_norm(x, gamma, epsilon, y, rstd);
  if (status) return status;
  Plan planned = {
      .executor = {__func__, run_rms_norm, 0, NULL},
      .x = lines_along(x, last_axes(x, gamma->rank)),
      .weight = *gamma,
      .out = *y,
      .rstd = *rstd,
      .epsilon = epsilon,
      .adder = plain_adder(x->dtype),
  };
  return finish_accumulating(&planned.executor, sizeof planned, TENSORS(x, gamma, y, rstd), size, executor);
}

static int check_optional(const char *function, const char *name, In tensor, DtypeSet listed, In shape) {
  if (!tensor) return 0;
  require_live(TENSOR, tensor, function);
  int status = check_listed(name, tensor->dtype, listed);
  return status ? status : check_shape(name, tensor, shape);
}

aclnnStatus aclnnLayerNormGetWorkspaceSize(In input, const aclIntArray *shape, In weight, In bias, double eps, Out out,
                                           Out mean, Out rstd, RESULTS) {
  log_line("aclnnLayerNorm weight=%d bias=%d eps=%a", weight != NULL, bias != NULL, eps);
  int status = begin_accumulating(__func__, TENSORS(input, out), size, executor);
  if (!status) status = check_handle(__func__, INT_ARRAY, shape);
  if (!status) status = check_listed("input", input->dtype, NARROW);
  if (!status) status = check_listed("out", out->dtype, NARROW);
  if (!status) status = check_rank(input);
  if (!status) status = check_shape("out", out, input);
  if (status) return status;
  if (!ends_with(input, shape->values, shape->size))
    return fail(161002, "EZ1001: normalizedShape is not the shape of input's last axes");

  Axes axes = last_axes(input, shape->size);
  aclTensor row = reduced_shape(input, ~axes, false), statistic = reduced_shape(input, axes, true);
  DtypeSet weights = BIT(input->dtype) | BIT(ACL_FLOAT);
  status = check_optional(__func__, "weight", weight, weights, &row);
  if (!status) status = check_optional(__func__, "bias", bias, weight ? BIT(weight->dtype) : weights, &row);
  if (!status) status = check_optional(__func__, "meanOut", mean, NARROW, &statistic);
  if (!status) status = check_optional(__func__, "rstdOut", rstd, NARROW, &statistic);
  if (status) return status;
  Plan planned = {
      .executor = {__func__, run_layer_norm, 0, NULL},
      .x = lines_along(input, axes),
      .weight = copy_optional(weight),
      .bias = copy_optional(bias),
      .out = *out,
      .mean = copy_optional(mean),
      .rstd = copy_optional(rstd),
      .epsilon = eps,
      .adder = plain_adder(input->dtype),
  };
  return finish_accumulating(&planned.executor, sizeof planned, TENSORS(input, weight, bias, out, mean, rstd), size, executor);
}

PHASE_TWO(aclnnRmsNorm)
PHASE_TWO(aclnnLayerNorm)
