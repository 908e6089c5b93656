#include "acl/acl.h"

DECLARE_PHASES(aclnnDiv, const aclTensor *self, const aclTensor *other, aclTensor *out)
DECLARE_PHASES(aclnnInplaceDiv, aclTensor *selfRef, const aclTensor *other)
DECLARE_PHASES(aclnnDivs, const aclTensor *self, const aclScalar *other, aclTensor *out)
DECLARE_PHASES(aclnnInplaceDivs, aclTensor *selfRef, const aclScalar *other)
