import type { UnaryId } from '../../catalog/operators.ts';
import { Graph, isNumber, type Node, operandsOf, type Term } from './graph.ts';

/** A power up to this one becomes products, which keep exact results exact. */
export const MAX_EXPANDED_POWER = 63;

/** Returns the node's value if it is a constant that a power can be expanded for. */
export function smallIntegerOf(node: Node): number | undefined {
  if (node.kind !== 'constant' || typeof node.value !== 'number') return undefined;
  return Number.isInteger(node.value) && Math.abs(node.value) <= MAX_EXPANDED_POWER ? node.value : undefined;
}

/** Raises `base` to a positive integer by repeated squaring. */
export function raise<T>(base: T, exponent: number, multiply: (a: T, b: T) => T): T {
  if (exponent === 1) return base;
  const half = raise(base, Math.floor(exponent / 2), multiply);
  const square = multiply(half, half);
  return exponent % 2 === 1 ? multiply(square, base) : square;
}

/** Returns u if the node is 1 + u. */
function besideOne(node: Node): Node | undefined {
  const [a, b] = operandsOf(node, 'add');
  if (!a || !b) return undefined;
  if (isNumber(a, 1)) return b;
  return isNumber(b, 1) ? a : undefined;
}

/** Returns u if the node is 1 / (1 + e^u), which is sigmoid(-u). */
function logisticExponent(node: Node): Node | undefined {
  const [one, sum] = operandsOf(node, 'div');
  const power = one && sum && isNumber(one, 1) ? besideOne(sum) : undefined;
  return power && operandsOf(power, 'exp')[0];
}

/**
 * This algebra builds real expressions. It replaces the well-known ones that cancel by equal ones that do not,
 * so that float64 can decide them. Each identity also holds for Inf, NaN and the sign of zero.
 */
export class RealAlgebra extends Graph {
  neg(x: Term): Node {
    return operandsOf(this.node(x), 'neg')[0] ?? this.unary('neg', x);
  }

  abs(x: Term): Node {
    return this.unary('abs', x);
  }

  add(first: Term, second: Term): Node {
    const a = this.node(first);
    const b = this.node(second);
    if (isNumber(a, -1)) return this.sub(b, 1);
    if (isNumber(b, -1)) return this.sub(a, 1);
    const sum = this.binary('add', a, b);
    const term = besideOne(sum);
    return (term && this.rewriteOnePlus(term)) ?? sum;
  }

  sub(first: Term, second: Term): Node {
    const a = this.node(first);
    const b = this.node(second);
    if (a === b) return this.ifFinite(a, 0, Number.NaN);
    const difference = this.binary('sub', a, b);
    if (isNumber(a, 1)) return this.rewriteOneMinus(b) ?? difference;
    const opposite = isNumber(b, 1) && this.rewriteOneMinus(a);
    if (opposite) return this.binary('sub', 0, opposite);
    const [x] = operandsOf(a, 'sqrt');
    const [y] = operandsOf(b, 'sqrt');
    if (!x || !y) return difference;
    const sum = this.add(a, b);
    return this.ifGreater(sum, 0, this.ifFinite(sum, this.div(this.sub(x, y), sum), difference), difference);
  }

  mul(first: Term, second: Term): Node {
    const a = this.node(first);
    const b = this.node(second);
    if (isNumber(a, 1)) return b;
    return isNumber(b, 1) ? a : this.binary('mul', a, b);
  }

  square(x: Term): Node {
    return this.mul(x, x);
  }

  div(first: Term, second: Term): Node {
    const a = this.node(first);
    const b = this.node(second);
    if (isNumber(b, 1)) return a;
    if (a === b) return this.ifFinite(a, this.ifEqual(a, 0, Number.NaN, 1), Number.NaN);
    return this.binary('div', a, b);
  }

  pow(base: Node, exponent: Node): Node {
    const count = smallIntegerOf(exponent);
    if (count === undefined) return this.binary('pow', base, exponent);
    if (count === 0) return this.constant(1);
    const power = raise(base, Math.abs(count), (a, b) => this.mul(a, b));
    return count > 0 ? power : this.div(1, power);
  }

  apply(name: UnaryId, x: Term): Node {
    if (name === 'reciprocal') return this.div(1, x);
    if (name === 'rsqrt') return this.div(1, this.unary('sqrt', x));
    if (name === 'sigmoid') return this.div(1, this.add(1, this.unary('exp', this.neg(x))));
    if (name === 'log1p') return this.logOfOnePlus(this.node(x));
    return (name === 'log' && this.rewriteLog(this.node(x))) || this.unary(name, x);
  }

  ifFinite(x: Term, yes: Term, no: Term): Node {
    return this.ifGreater(Infinity, this.abs(x), yes, no);
  }

  /** Turns -0 into +0. */
  dropZeroSign(x: Term): Node {
    return this.binary('add', x, 0);
  }

  private rewriteOnePlus(term: Node): Node | undefined {
    if (term.kind !== 'unary') return undefined;
    const [u] = term.operands;
    if (term.name === 'tanh') return this.mul(2, this.apply('sigmoid', this.mul(2, u)));
    if (term.name === 'erf') return this.unary('erfc', this.neg(u));
    return term.name === 'neg' ? this.rewriteOneMinus(u) : undefined;
  }

  private rewriteOneMinus(term: Node): Node | undefined {
    const exponent = logisticExponent(term);
    if (exponent) return this.apply('sigmoid', exponent);
    const [factor, other] = operandsOf(term, 'mul');
    const angle = factor && factor === other && operandsOf(factor, 'tanh')[0];
    if (angle) return this.div(1, this.square(this.unary('cosh', angle)));
    if (term.kind !== 'unary') return undefined;
    const [u] = term.operands;
    switch (term.name) {
      case 'exp':
        return this.binary('sub', 0, this.unary('expm1', u));
      case 'cos':
        return this.mul(2, this.square(this.unary('sin', this.mul(0.5, u))));
      case 'cosh':
        return this.binary('sub', 0, this.mul(2, this.square(this.unary('sinh', this.mul(0.5, u)))));
      case 'tanh':
        return this.mul(2, this.apply('sigmoid', this.mul(-2, u)));
      case 'erf':
        return this.unary('erfc', u);
      case 'erfc':
        return this.dropZeroSign(this.unary('erf', u));
      default:
        return undefined;
    }
  }

  /** log(1 + e^u) is max(u, 0) + log(1 + e^-|u|), which cannot overflow. */
  private logOfOnePlus(term: Node): Node {
    const [u] = operandsOf(term, 'exp');
    if (!u) return this.unary('log1p', term);
    const rest = this.unary('log1p', this.unary('exp', this.neg(this.abs(u))));
    return this.binary('add', this.binary('maximum', u, 0), rest);
  }

  private rewriteLog(x: Node): Node | undefined {
    const exponent = logisticExponent(x);
    if (exponent) return this.binary('sub', 0, this.logOfOnePlus(this.unary('exp', exponent)));
    // No number format has the range for a tower of exponentials.
    const [inner] = operandsOf(x, 'exp');
    if (inner && operandsOf(inner, 'exp').length > 0) return inner;
    const [one, subtracted] = operandsOf(x, 'sub');
    const term = one && subtracted && isNumber(one, 1) ? this.neg(subtracted) : besideOne(x);
    return term && this.dropZeroSign(this.logOfOnePlus(term));
  }
}
