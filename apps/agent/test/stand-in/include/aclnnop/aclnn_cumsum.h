#include "acl/acl.h"

DECLARE_PHASES(aclnnCumsum, const aclTensor *self, int64_t dim, aclDataType dtype, aclTensor *out)
