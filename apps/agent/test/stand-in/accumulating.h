/* The operators that accumulate share these checks, reads and writes. accumulating.c defines the functions. */
#pragma once
#include "phases.h"
#include "shapes.h"
#include "values.h"

/* This macro gives two arguments: a list of tensors, and its length. */
#define TENSORS(...) (In[]){__VA_ARGS__}, LENGTH(((In[]){__VA_ARGS__}))

int begin_accumulating(const char *function, const In *required, int count, RESULTS);
int finish_accumulating(aclOpExecutor *plan, size_t plan_size, const In *tensors, int count, RESULTS);

int check_listed(const char *name, aclDataType dtype, DtypeSet listed);
int check_rank(In tensor);
int check_shape(const char *name, In tensor, In expected);
int add_axis(In tensor, int64_t dim, Axes *axes);

Value read_element(In tensor, int64_t index);
void write_element(In tensor, int64_t index, Value value);
double *read_reals(In tensor, int64_t first, int64_t count, aclDataType dtype);
