#include "acl/acl.h"

DECLARE_PHASES(aclnnGeluV2, const aclTensor *x, int64_t approximate, aclTensor *y)
