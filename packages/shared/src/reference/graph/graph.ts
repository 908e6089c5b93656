import type { UnaryId } from '../../catalog/operators.ts';
import { fromInteger } from '../../numbers/value.ts';

/** `Math` and MPFR both have these functions. The other unary operators are made of primitives. */
export type FunctionName = Exclude<UnaryId, 'sqrt' | 'rsqrt' | 'reciprocal' | 'sigmoid'>;
/** `trunc` gives an integer, so its zero has no sign. */
export type UnaryPrimitive = FunctionName | 'sqrt' | 'neg' | 'abs' | 'trunc';
export type BinaryPrimitive = 'add' | 'sub' | 'mul' | 'div' | 'pow' | 'atan2' | 'maximum' | 'minimum';

export type Real = number | bigint;

export interface InputPart {
  input: number;
  /** The real part is 0, and the imaginary part is 1. */
  part: number;
}

type Operation =
  | ({ kind: 'input' } & InputPart)
  | { kind: 'constant'; value: Real }
  | { kind: 'unary'; name: UnaryPrimitive }
  | { kind: 'binary'; name: BinaryPrimitive }
  /** It gives its third operand if the first two have this order, and otherwise its fourth. */
  | { kind: 'select'; order: 0 | 1 };

/** A node is one real number for each element. Its operands have smaller ids than it has. */
export type Node = Operation & { id: number; operands: readonly Node[]; isConstant: boolean };

/** A number stands for a constant node. */
export type Term = Node | number;

/** A graph makes each node once, so the same expression is always the same object. */
export class Graph {
  private readonly nodes = new Map<string, Node>();

  input(input: number, part: number): Node {
    return this.intern(`input ${input} ${part}`, { kind: 'input', input, part }, []);
  }

  constant(given: Real): Node {
    const value = typeof given === 'bigint' ? fromInteger(given) : given;
    const text = Object.is(value, -0) ? '-0' : String(value);
    return this.intern(`${typeof value} ${text}`, { kind: 'constant', value }, []);
  }

  node(term: Term): Node {
    return typeof term === 'number' ? this.constant(term) : term;
  }

  unary(name: UnaryPrimitive, x: Term): Node {
    return this.intern(name, { kind: 'unary', name }, [this.node(x)]);
  }

  binary(name: BinaryPrimitive, a: Term, b: Term): Node {
    const operands = [this.node(a), this.node(b)];
    if (name === 'add' || name === 'mul') operands.sort((first, second) => first.id - second.id);
    return this.intern(name, { kind: 'binary', name }, operands);
  }

  /** A NaN is neither greater than a number nor equal to it. */
  ifGreater(a: Term, b: Term, yes: Term, no: Term): Node {
    return this.select(1, [a, b, yes, no]);
  }

  ifEqual(a: Term, b: Term, yes: Term, no: Term): Node {
    return this.select(0, [a, b, yes, no]);
  }

  private select(order: 0 | 1, terms: Term[]): Node {
    const operands = terms.map((term) => this.node(term));
    return this.intern(`select ${order}`, { kind: 'select', order }, operands);
  }

  private intern(name: string, operation: Operation, operands: Node[]): Node {
    const key = `${name}(${operands.map(({ id }) => id)})`;
    let node = this.nodes.get(key);
    if (!node) {
      const isConstant = operation.kind !== 'input' && operands.every((operand) => operand.isConstant);
      node = { id: this.nodes.size, operands, isConstant, ...operation };
      this.nodes.set(key, node);
    }
    return node;
  }
}

/** Lists the nodes that the roots need, each after its operands. */
export function listNodes(roots: readonly Node[]): Node[] {
  const needed = new Set(roots);
  for (const node of needed) for (const operand of node.operands) needed.add(operand);
  return [...needed].sort((a, b) => a.id - b.id);
}

export const isNumber = (node: Node, value: number): boolean =>
  node.kind === 'constant' && node.value === value;

/** Returns the node's operands if it is this primitive, and otherwise none. */
export function operandsOf(
  node: Node,
  name: UnaryPrimitive | BinaryPrimitive,
): readonly (Node | undefined)[] {
  return 'name' in node && node.name === name ? node.operands : [];
}
