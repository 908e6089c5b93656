#include "acl/acl.h"

DECLARE_PHASES(aclnnPowTensorScalar, const aclTensor *self, const aclScalar *exponent, const aclTensor *out)
DECLARE_PHASES(aclnnInplacePowTensorScalar, const aclTensor *self, const aclScalar *exponent)
