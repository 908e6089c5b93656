#include "acl/acl.h"

DECLARE_PHASES(aclnnRmsNorm, const aclTensor *x, const aclTensor *gamma, double epsilon, const aclTensor *yOut,
               const aclTensor *rstdOut)
