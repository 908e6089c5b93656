import type { BinaryPrimitive, InputPart, Node, Real, UnaryPrimitive } from './graph.ts';

/** An arithmetic computes the primitives on its own kind of number. */
export interface Arithmetic<T> {
  from(value: Real): T;
  unary(name: UnaryPrimitive, x: T): T;
  binary(name: BinaryPrimitive, a: T, b: T): T;
  /** Returns the sign of a - b, or NaN if either is NaN. */
  compare(a: T, b: T): number;
}

/** An element reader gives the exact parts of the inputs at one output element. */
export type ElementReader = (part: InputPart) => Real;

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
        return arithmetic.from(this.read(node));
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
