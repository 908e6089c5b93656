#include "acl/acl.h"

DECLARE_PHASES(aclnnAtan2, const aclTensor *self, const aclTensor *other, aclTensor *out)
DECLARE_PHASES(aclnnInplaceAtan2, aclTensor *selfRef, aclTensor *other)
