/* CANN has no such operator. It exists to take an optional tensor and each kind of integer by value. */
#include "acl/acl.h"
#ifdef __cplusplus
extern "C" {
#endif

aclnnStatus aclnnAffineGetWorkspaceSize(const aclTensor *self, const aclTensor *bias, int64_t shift, bool negate,
                                        aclTensor *out, int8_t scale, uint64_t *size, aclOpExecutor **executor);
aclnnStatus aclnnAffine(void *workspace, uint64_t size, aclOpExecutor *executor, aclrtStream stream);
aclnnStatus aclnnInplaceAffineGetWorkspaceSize(aclTensor *self, const aclTensor *bias, int64_t shift, bool negate,
                                               int8_t scale, uint64_t *size, aclOpExecutor **executor);
aclnnStatus aclnnInplaceAffine(void *workspace, uint64_t size, aclOpExecutor *executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif
