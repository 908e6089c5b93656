#include "acl/acl.h"

DECLARE_PHASES(aclnnSub, const aclTensor *self, const aclTensor *other, const aclScalar *alpha, aclTensor *out)
DECLARE_PHASES(aclnnInplaceSub, aclTensor *selfRef, const aclTensor *other, const aclScalar *alpha)
DECLARE_PHASES(aclnnSubs, const aclTensor *self, const aclScalar *other, const aclScalar *alpha, aclTensor *out)
DECLARE_PHASES(aclnnInplaceSubs, aclTensor *selfRef, const aclScalar *other, const aclScalar *alpha)
