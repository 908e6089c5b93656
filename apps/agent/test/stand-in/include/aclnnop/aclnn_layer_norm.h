#include "acl/acl.h"

DECLARE_PHASES(aclnnLayerNorm, const aclTensor *input, const aclIntArray *normalizedShape,
               const aclTensor *weightOptional, const aclTensor *biasOptional, double eps, aclTensor *out,
               aclTensor *meanOutOptional, aclTensor *rstdOutOptional)
