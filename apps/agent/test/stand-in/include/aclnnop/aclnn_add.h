#include "acl/acl.h"

DECLARE_PHASES(aclnnAdd, const aclTensor *self, const aclTensor *other, const aclScalar *alpha, aclTensor *out)
DECLARE_PHASES(aclnnInplaceAdd, const aclTensor *selfRef, const aclTensor *other, const aclScalar *alpha)
DECLARE_PHASES(aclnnAdds, const aclTensor *self, const aclScalar *other, const aclScalar *alpha, aclTensor *out)
DECLARE_PHASES(aclnnInplaceAdds, const aclTensor *selfRef, const aclScalar *other, const aclScalar *alpha)
