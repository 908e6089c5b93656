#include "acl/acl.h"

DECLARE_PHASES(aclnnGelu, const aclTensor *self, aclTensor *out)
