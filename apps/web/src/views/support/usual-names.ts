import type { CallSignature } from '@aclnn-playground/shared/catalog/check';
import { listAttributes } from '@aclnn-playground/shared/catalog/operator';
import { OPERATORS, type OperatorId } from '@aclnn-playground/shared/catalog/operators';
import { isCast } from '@aclnn-playground/shared/jobs/usual-call';

/** A cast's output dtype is part of the question. Any other follows from the input's. */
export const nameUsualDtypes = ({ operator, dtype, outDtype }: CallSignature): string =>
  isCast(operator) ? `${dtype} → ${outDtype}` : dtype;

/** Names the scalars for which PyTorch has no default, so that the matrix has picked one. */
export const nameExamples = (operator: OperatorId): string =>
  listAttributes(OPERATORS[operator])
    .flatMap((parameter) => ('isExample' in parameter ? `${parameter.name}=${parameter.default}` : []))
    .join(', ');
