/* This prototype is written by hand, so that it cannot repeat a mistake of the TypeScript records. */
#include "acl/acl.h"
#ifdef __cplusplus
extern "C" {
#endif

aclnnStatus aclnnRmsNormGetWorkspaceSize(const aclTensor *x, const aclTensor *gamma, double epsilon, const aclTensor *y,
                                         const aclTensor *rstd, uint64_t *size, aclOpExecutor **executor);
aclnnStatus aclnnRmsNorm(void *workspace, uint64_t size, aclOpExecutor *executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif
