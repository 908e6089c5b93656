#include "acl/acl.h"

DECLARE_PHASES(aclnnSoftmax, const aclTensor *self, int64_t dim, aclTensor *out)
