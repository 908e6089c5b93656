#include "acl/acl.h"

DECLARE_PHASES(aclnnMul, const aclTensor *self, const aclTensor *other, aclTensor *out)
DECLARE_PHASES(aclnnInplaceMul, aclTensor *selfRef, const aclTensor *other)
DECLARE_PHASES(aclnnMuls, const aclTensor *self, const aclScalar *other, aclTensor *out)
DECLARE_PHASES(aclnnInplaceMuls, aclTensor *selfRef, const aclScalar *other)
