#include "acl/acl.h"

DECLARE_PHASES(aclnnReduceSum, const aclTensor *self, const aclIntArray *dims, bool keepDims, aclDataType dtype,
               aclTensor *out)
