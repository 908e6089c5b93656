#include "acl/acl.h"

DECLARE_PHASES(aclnnLogSoftmax, const aclTensor *self, int64_t dim, aclTensor *out)
