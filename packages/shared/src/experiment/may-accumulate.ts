import { isAccumulating } from '../catalog/operators.ts';
import { type Computation, operatorOf } from './experiment.ts';

/** The parser is too large for the page's first paint, so a formula's sums are found by their words and their sign. */
const SUM_WORDS =
  /@|\b(sum|mean|cumsum|(log_)?softmax|(npu_)?rms_norm|layer_norm|matmul|b?mm|linear|aclnn(ReduceSum|Mean|Cumsum|(Log)?Softmax|(Rms|Layer)Norm|Matmul))\s*\(/;

/** It can also be true for a formula that only mentions a sum in a comment. */
export const mayAccumulate = ({ steps, formula }: Pick<Computation, 'steps' | 'formula'>): boolean =>
  formula === undefined ? isAccumulating(operatorOf({ steps })) : SUM_WORDS.test(formula.normalize('NFKC'));
