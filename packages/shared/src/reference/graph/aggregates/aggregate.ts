import type { Lines } from '../../../tensor/lines.ts';
import type { Matrices } from '../../../tensor/matrices.ts';
import type { Shape } from '../../../tensor/shape.ts';
import type { Ball } from '../ball.ts';
import type { Node } from '../graph.ts';

/** A factor is one operand of a matrix product. `shape` is the one before any transpose. */
export interface Factor {
  node: Node;
  shape: Shape;
  isTransposed: boolean;
}

/** `largest` is each line's largest term, or any term that is nearly so. */
export interface LineOperation {
  kind: 'sum' | 'scan' | 'largest';
  term: Node;
  lines: Lines;
  /** A softmax sums exp(x - largest) over the other terms. `largest` is the index of that aggregate. */
  powers?: { x: Node; largest: number };
}

export type Operation =
  | LineOperation
  /** It is 1 at the terms that the aggregate with the index `of` has picked, and 0 at the others. */
  | { kind: 'isLargest'; of: number; lines: Lines }
  | { kind: 'product'; left: Factor; right: Factor; matrices: Matrices };

/**
 * An aggregate is a tensor in which each element rests on many elements of a node. The graph reads it as one
 * more input, after those of the call.
 */
export type Aggregate = Operation & {
  shape: Shape;
  /** These steps of the formula use it. */
  steps: number[];
};

/** An estimate holds a tensor in float64. The true value is within `bounds` of `values` plus `rests`. */
export interface Estimate {
  values: Float64Array;
  /** An array that is absent holds only zeros. */
  rests?: Float64Array;
  bounds?: Float64Array;
  /** float32 holds each value, so the product of two of them is exact in float64. */
  isShort?: boolean;
  /** Computes one element again with nearly twice the bits, where there is a quick way. */
  sharpen?(element: number): Ball | undefined;
}
