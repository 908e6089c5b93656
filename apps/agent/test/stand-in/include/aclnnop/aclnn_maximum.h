#include "acl/acl.h"

DECLARE_PHASES(aclnnMaximum, const aclTensor *self, const aclTensor *other, aclTensor *out)
