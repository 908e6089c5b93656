#include "acl/acl.h"

DECLARE_PHASES(aclnnNeg, const aclTensor *self, aclTensor *out)
DECLARE_PHASES(aclnnInplaceNeg, aclTensor *selfRef)
