#include "acl/acl.h"

DECLARE_PHASES(aclnnRelu, const aclTensor *self, const aclTensor *out)
DECLARE_PHASES(aclnnInplaceRelu, aclTensor *selfRef)
