#include "acl/acl.h"

DECLARE_PHASES(aclnnSoftplus, const aclTensor *self, const aclScalar *beta, const aclScalar *threshold, aclTensor *out)
