#include "acl/acl.h"

DECLARE_PHASES(aclnnPowTensorTensor, const aclTensor *self, const aclTensor *exponent, aclTensor *out)
DECLARE_PHASES(aclnnInplacePowTensorTensor, const aclTensor *self, const aclTensor *exponent)
