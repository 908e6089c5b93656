#include "acl/acl.h"

DECLARE_PHASES(aclnnMatmul, const aclTensor *self, const aclTensor *mat2, aclTensor *out, int8_t cubeMathType)
