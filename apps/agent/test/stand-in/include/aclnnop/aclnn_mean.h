#include "acl/acl.h"

DECLARE_PHASES(aclnnMean, const aclTensor *self, const aclIntArray *dim, bool keepDim, aclDataType dtype, aclTensor *out)
