/* This header compares and derives shapes. A tensor without storage stands for a shape. */
#pragma once
#include "internal.h"

/* A set of axes has one bit for each axis. */
typedef uint64_t Axes;

/* A line is the elements that differ only on some axes. `view` has those axes last, so a line's indexes are adjacent. */
typedef struct {
  aclTensor view;
  int64_t count, length;
} Lines;

/* shapes.c defines these functions. */
bool same_shape(const aclTensor *a, const aclTensor *b);
bool broadcast(const aclTensor *a, const aclTensor *b, aclTensor *result);
aclTensor stretch(const aclTensor *t, const aclTensor *out);
void append_axis(aclTensor *t, int64_t length, int64_t stride);
Axes last_axes(const aclTensor *t, uint64_t count);
aclTensor reduced_shape(const aclTensor *t, Axes axes, bool keep);
Lines lines_along(const aclTensor *t, Axes axes);
