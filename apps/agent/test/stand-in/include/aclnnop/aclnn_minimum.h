#include "acl/acl.h"

DECLARE_PHASES(aclnnMinimum, const aclTensor *self, const aclTensor *other, aclTensor *out)
