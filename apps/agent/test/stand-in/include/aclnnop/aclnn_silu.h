#include "acl/acl.h"

DECLARE_PHASES(aclnnSilu, const aclTensor *self, aclTensor *out)
