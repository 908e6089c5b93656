import type { Ball } from './ball.ts';
import type { BinaryPrimitive, InputPart, Node, Real, UnaryPrimitive } from './graph.ts';

/** An arithmetic computes the primitives on its own kind of number. */
export interface Arithmetic<T> {
  /** Two arithmetics of one name give the same results. */
  readonly name: string;
  /** Something could not be decided, so the result is not certain. */
  hasGuessed: boolean;
  from(value: Real): T;
  unary(name: UnaryPrimitive, x: T): T;
  binary(name: BinaryPrimitive, a: T, b: T): T;
  /** Returns the sign of a - b, or NaN if either is NaN. */
  compare(a: T, b: T): number;
  /** Computes a number, and returns a function that gives it in any later calculation. */
  keep(compute: () => T): () => T;
  /** Takes a number that is known to about 100 bits. It returns undefined if that is too few for this arithmetic. */
  enclose?(ball: Ball): T | undefined;
}

/** An element reader gives the exact parts of the inputs at one output element. */
export type ElementReader = <T>(part: InputPart, arithmetic: Arithmetic<T>) => T;

/** This serves as `keep` where numbers are plain objects. */
export function keepAsItIs<T>(compute: () => T): () => T {
  const value = compute();
  return () => value;
}

/** A walk computes nodes for one element, and skips the branches that are not taken. */
export class Walk<T> {
  private readonly values: T[] = [];

  /** `constants` can keep the values of the constant nodes from one element to the next. */
  constructor(
    private readonly arithmetic: Arithmetic<T>,
    private readonly read: ElementReader,
    private readonly constants: T[] = [],
  ) {}

  evaluate(node: Node): T {
    const known = node.isConstant ? this.constants : this.values;
    known[node.id] ??= this.compute(node);
    return known[node.id];
  }

  private compute(node: Node): T {
    const { arithmetic } = this;
    const { operands } = node;
    switch (node.kind) {
      case 'input':
        return this.read(node, arithmetic);
      case 'constant':
        return arithmetic.from(node.value);
      case 'unary':
        return arithmetic.unary(node.name, this.evaluate(operands[0]));
      case 'binary':
        return arithmetic.binary(node.name, this.evaluate(operands[0]), this.evaluate(operands[1]));
      case 'select': {
        const order = arithmetic.compare(this.evaluate(operands[0]), this.evaluate(operands[1]));
        return this.evaluate(operands[order === node.order ? 2 : 3]);
      }
    }
  }
}
