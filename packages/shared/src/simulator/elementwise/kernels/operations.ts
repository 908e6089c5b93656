import type { ElementwiseId } from '../../../catalog/elementwise/operators.ts';

/** An operation is what a kernel computes. An operator with a scalar shares it with its twin of two tensors. */
export type Operation =
  Exclude<ElementwiseId, 'adds' | 'subs' | 'muls' | 'divs' | 'pows' | 'cast'> | 'square';

/** Returns undefined where the host only copies or casts. */
export function operationOf(operator: ElementwiseId, exponent?: number): Operation | undefined {
  switch (operator) {
    case 'cast':
      return undefined;
    case 'adds':
      return 'add';
    case 'subs':
      return 'sub';
    case 'muls':
      return 'mul';
    case 'divs':
      return 'div';
    case 'pows':
      if (exponent === 1) return undefined;
      return exponent === 2 ? 'square' : 'pow';
    default:
      return operator;
  }
}
