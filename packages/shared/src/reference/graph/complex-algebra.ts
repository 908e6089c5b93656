import type { UnaryId } from '../../catalog/operators.ts';
import { isNumber, type Node, type Term } from './graph.ts';
import { MAX_EXPANDED_POWER, type RealAlgebra, raise, smallIntegerOf } from './real-algebra.ts';

export type Pair = readonly [re: Node, im: Node];

/** This algebra builds complex expressions out of real ones. The sign of a zero picks the side of a branch cut. */
export class ComplexAlgebra {
  constructor(private readonly real: RealAlgebra) {}

  pair(re: Term, im: Term = 0): Pair {
    return [this.real.node(re), this.real.node(im)];
  }

  add([a, b]: Pair, [c, d]: Pair): Pair {
    return [this.real.add(a, c), this.real.add(b, d)];
  }

  sub([a, b]: Pair, [c, d]: Pair): Pair {
    return [this.real.sub(a, c), this.real.sub(b, d)];
  }

  neg([a, b]: Pair): Pair {
    return [this.real.neg(a), this.real.neg(b)];
  }

  scale([a, b]: Pair, factor: Term): Pair {
    return [this.real.mul(a, factor), this.real.mul(b, factor)];
  }

  mul([a, b]: Pair, [c, d]: Pair): Pair {
    const { real } = this;
    return [real.sub(real.mul(a, c), real.mul(b, d)), real.add(real.mul(a, d), real.mul(b, c))];
  }

  /** As in C, a division by zero gives infinite parts, and a finite number divided by Inf gives zeros. */
  div(dividend: Pair, divisor: Pair): Pair {
    const { real } = this;
    const [c, d] = divisor;
    const size = this.squaredModulus(divisor);
    const [re, im] = this.mul(dividend, [c, real.neg(d)]);
    const direction = (x: Node): Node => this.withSignOf(real.ifEqual(real.abs(x), Infinity, 1, 0), x);
    const byInfinity = this.scale(this.mul(dividend, [direction(c), real.neg(direction(d))]), 0);
    const byZero = this.scale(dividend, real.div(1, c));
    const quotient = this.ifEqual(size, 0, byZero, [real.div(re, size), real.div(im, size)]);
    return this.ifEqual(size, Infinity, byInfinity, quotient);
  }

  abs(z: Pair): Node {
    return this.real.unary('sqrt', this.squaredModulus(z));
  }

  /** Small integer powers become products, because only those can prove that a part of (1 + i)² is zero. */
  pow(base: Pair, exponent: Pair): Pair {
    const { real } = this;
    const [c, d] = exponent;
    const one = this.pair(1);
    const count = isNumber(d, 0) ? smallIntegerOf(c) : undefined;
    if (count === 0) return one;
    if (count !== undefined) {
      const power = raise(base, Math.abs(count), (a, b) => this.mul(a, b));
      return count > 0 ? power : this.div(one, power);
    }
    const power = this.ifEqual(c, 0.5, this.sqrt(base), this.polarPower(base, exponent));
    const whole = real.binary('minimum', real.unary('trunc', real.abs(c)), MAX_EXPANDED_POWER);
    const product = this.raiseByBits(base, whole);
    const wholePower = this.ifEqual(c, whole, product, this.div(one, product));
    const realPower = this.ifEqual(real.abs(c), whole, wholePower, power);
    return this.ifEqual(d, 0, realPower, this.polarPower(base, exponent));
  }

  /** Returns undefined for a function that has no complex form here. */
  apply(name: UnaryId, z: Pair): Pair | undefined {
    const { real } = this;
    const [x, y] = z;
    const one = this.pair(1);
    const product = (outer: UnaryId, inner: UnaryId): Node =>
      real.mul(real.apply(outer, x), real.apply(inner, y));
    switch (name) {
      case 'exp':
        return this.fromPolar(real.apply('exp', x), y);
      case 'log':
      case 'log2':
      case 'log10': {
        const unit = name === 'log' ? 1 : real.apply('log', name === 'log2' ? 2 : 10);
        return [real.mul(0.5, real.apply(name, this.squaredModulus(z))), real.div(this.angle(z), unit)];
      }
      case 'sqrt':
        return this.sqrt(z);
      case 'rsqrt':
        return this.reciprocal(this.sqrt(z));
      case 'reciprocal':
        return this.reciprocal(z);
      case 'sigmoid': {
        const [re, im] = this.fromPolar(real.apply('exp', real.neg(x)), real.neg(y));
        return this.reciprocal([real.add(1, re), im]);
      }
      case 'sin':
        return [product('sin', 'cosh'), product('cos', 'sinh')];
      case 'cos':
        return [product('cos', 'cosh'), real.neg(product('sin', 'sinh'))];
      case 'sinh':
        return [product('sinh', 'cos'), product('cosh', 'sin')];
      case 'cosh':
        return [product('cosh', 'cos'), product('sinh', 'sin')];
      case 'tan': {
        const cos = real.apply('cos', x);
        const sinh = real.apply('sinh', y);
        const size = real.add(real.square(cos), real.square(sinh));
        const parts = this.pair(real.mul(real.apply('sin', x), cos), real.mul(sinh, real.apply('cosh', y)));
        return this.scale(parts, real.div(1, size));
      }
      case 'atanh': {
        const distance = this.squaredModulus([real.sub(1, x), y]);
        const re = real.mul(0.25, real.apply('log1p', real.div(real.mul(4, x), distance)));
        const inside = real.sub(1, this.squaredModulus(z));
        return [re, real.mul(0.5, this.angle([inside, real.mul(2, y)]))];
      }
      // These two are from W. Kahan, "Branch cuts for complex elementary functions" (1987).
      case 'acosh': {
        const [a, b] = this.sqrt(this.sub(z, one));
        const [c, d] = this.sqrt([real.add(x, 1), y]);
        const re = real.apply('asinh', real.add(real.mul(a, c), real.mul(b, d)));
        return [re, real.mul(2, this.angle([c, b]))];
      }
      case 'asinh': {
        const [a, b] = this.sqrt([real.sub(1, y), real.neg(x)]);
        const [c, d] = this.sqrt([real.add(1, y), x]);
        const re = real.apply('asinh', real.sub(real.mul(a, d), real.mul(b, c)));
        return [re, this.angle([real.sub(real.mul(a, c), real.mul(b, d)), y])];
      }
      default:
        return undefined;
    }
  }

  private ifEqual(a: Term, b: Term, yes: Pair, no: Pair): Pair {
    return [this.real.ifEqual(a, b, yes[0], no[0]), this.real.ifEqual(a, b, yes[1], no[1])];
  }

  /** The sum x + 1/x has the sign bit of x, also where x is zero or infinite. */
  private withSignOf(size: Node, x: Node): Node {
    const { real } = this;
    return real.ifGreater(0, real.add(x, real.div(1, x)), real.neg(size), size);
  }

  /** An infinite part makes the modulus infinite, even beside a NaN. */
  private squaredModulus([x, y]: Pair): Node {
    const { real } = this;
    const xx = real.square(x);
    const yy = real.square(y);
    return real.ifEqual(xx, Infinity, xx, real.ifEqual(yy, Infinity, yy, real.add(xx, yy)));
  }

  private angle([x, y]: Pair): Node {
    return this.real.binary('atan2', y, x);
  }

  private fromPolar(size: Node, angle: Node): Pair {
    const { real } = this;
    const im = real.ifEqual(angle, 0, angle, real.mul(size, real.apply('sin', angle)));
    return [real.mul(size, real.apply('cos', angle)), im];
  }

  private reciprocal(z: Pair): Pair {
    const { real } = this;
    const size = this.squaredModulus(z);
    const conjugate = this.pair(z[0], real.neg(z[1]));
    const zeros = this.pair(
      ...(conjugate.map((part) => this.withSignOf(real.constant(0), part)) as [Node, Node]),
    );
    const pole = this.pair(real.div(1, z[0]), Number.NaN);
    return this.ifEqual(
      size,
      Infinity,
      zeros,
      this.ifEqual(size, 0, pole, this.scale(conjugate, real.div(1, size))),
    );
  }

  private sqrt(z: Pair): Pair {
    const { real } = this;
    const [x, y] = z;
    const height = real.abs(y);
    const larger = real.unary('sqrt', real.mul(0.5, real.add(real.abs(x), this.abs(z))));
    const smaller = real.ifEqual(larger, 0, 0, real.div(height, real.mul(2, larger)));
    const finite = this.pair(real.ifGreater(0, x, smaller, larger), real.ifGreater(0, x, larger, smaller));
    const [re, im] = this.ifEqual(height, Infinity, [height, height], finite);
    return [re, this.withSignOf(im, y)];
  }

  /** Returns exp(exponent · log base). */
  private polarPower(base: Pair, [c, d]: Pair): Pair {
    const { real } = this;
    const squared = this.squaredModulus(base);
    const angle = this.angle(base);
    const size = real.mul(
      real.binary('pow', squared, real.mul(0.5, c)),
      real.apply('exp', real.neg(real.mul(d, angle))),
    );
    const twist = real.ifEqual(d, 0, -0, real.mul(real.mul(0.5, d), real.apply('log', squared)));
    const power = this.fromPolar(size, real.add(real.mul(c, angle), twist));
    return this.ifEqual(size, 0, this.pair(0), power);
  }

  /** Raises `base` to an integer from 0 to `MAX_EXPANDED_POWER` that differs between elements. */
  private raiseByBits(base: Pair, count: Node): Pair {
    const { real } = this;
    let product = this.pair(1);
    let square = base;
    let rest = count;
    for (let bit = 1; bit <= MAX_EXPANDED_POWER; bit *= 2) {
      const half = real.unary('trunc', real.mul(0.5, rest));
      product = this.ifEqual(real.mul(2, half), rest, product, this.mul(product, square));
      square = this.mul(square, square);
      rest = half;
    }
    return product;
  }
}
