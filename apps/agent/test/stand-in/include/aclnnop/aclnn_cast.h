#include "acl/acl.h"

DECLARE_PHASES(aclnnCast, const aclTensor *self, const aclDataType dtype, aclTensor *out)
