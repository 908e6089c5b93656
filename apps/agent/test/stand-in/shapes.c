/* This file has broadcasting, and the shapes and views that a set of axes gives. */
#include "shapes.h"
#include <string.h>

bool same_shape(const aclTensor *a, const aclTensor *b) {
  return a->rank == b->rank && !memcmp(a->shape, b->shape, a->rank * sizeof *a->shape);
}

/* Axes are counted from the last, and a tensor has a length of 1 on those that it lacks. */
static int64_t length_from_end(const aclTensor *t, uint64_t axis) { return axis < t->rank ? t->shape[t->rank - 1 - axis] : 1; }

bool broadcast(const aclTensor *a, const aclTensor *b, aclTensor *result) {
  *result = (aclTensor){.rank = a->rank > b->rank ? a->rank : b->rank};
  for (uint64_t axis = 0; axis < result->rank; axis++) {
    int64_t first = length_from_end(a, axis), second = length_from_end(b, axis);
    if (first != second && first != 1 && second != 1) return false;
    result->shape[result->rank - 1 - axis] = first == 1 ? second : first;
  }
  return true;
}

aclTensor stretch(const aclTensor *t, const aclTensor *out) {
  aclTensor stretched = *t;
  stretched.rank = out->rank;
  for (uint64_t axis = 0; axis < out->rank; axis++) {
    uint64_t at = out->rank - 1 - axis;
    stretched.shape[at] = out->shape[at];
    stretched.strides[at] = length_from_end(t, axis) == 1 ? 0 : t->strides[t->rank - 1 - axis];
  }
  return stretched;
}

void append_axis(aclTensor *t, int64_t length, int64_t stride) {
  t->shape[t->rank] = length;
  t->strides[t->rank++] = stride;
}

Axes last_axes(const aclTensor *t, uint64_t count) { return (((Axes)1 << count) - 1) << (t->rank - count); }

aclTensor reduced_shape(const aclTensor *t, Axes axes, bool keep) {
  aclTensor reduced = {0};
  for (uint64_t axis = 0; axis < t->rank; axis++) {
    if (!(axes >> axis & 1)) append_axis(&reduced, t->shape[axis], 0);
    else if (keep) append_axis(&reduced, 1, 0);
  }
  return reduced;
}

/* This returns the product of the lengths that it appends. */
static int64_t append_axes(aclTensor *to, const aclTensor *from, Axes axes) {
  int64_t product = 1;
  for (uint64_t axis = 0; axis < from->rank; axis++) {
    if (!(axes >> axis & 1)) continue;
    append_axis(to, from->shape[axis], from->strides[axis]);
    product *= from->shape[axis];
  }
  return product;
}

Lines lines_along(const aclTensor *t, Axes axes) {
  Lines lines = {.view = *t};
  lines.view.rank = 0;
  lines.count = append_axes(&lines.view, t, ~axes);
  lines.length = append_axes(&lines.view, t, axes);
  return lines;
}
