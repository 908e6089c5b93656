#include "acl/acl.h"

DECLARE_PHASES(aclnnAbs, const aclTensor *self, aclTensor *out)
