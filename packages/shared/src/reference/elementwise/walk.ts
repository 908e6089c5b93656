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

/**
 * Computes one node for one element, and skips the branches that are not taken. `constants` keeps the values of
 * the constant nodes from one element to the next.
 */
export function evaluateNode<T>(
  root: Node,
  arithmetic: Arithmetic<T>,
  read: ElementReader,
  constants: T[] = [],
): T {
  const values = new Array<T>(root.id + 1);

  function compute(node: Node): T {
    const { operands } = node;
    switch (node.kind) {
      case 'input':
        return arithmetic.from(read(node));
      case 'constant':
        return arithmetic.from(node.value);
      case 'unary':
        return arithmetic.unary(node.name, visit(operands[0]));
      case 'binary':
        return arithmetic.binary(node.name, visit(operands[0]), visit(operands[1]));
      case 'select':
        return visit(
          operands[arithmetic.compare(visit(operands[0]), visit(operands[1])) === node.order ? 2 : 3],
        );
    }
  }

  function visit(node: Node): T {
    const known = node.isConstant ? constants : values;
    known[node.id] ??= compute(node);
    return known[node.id];
  }

  return visit(root);
}
