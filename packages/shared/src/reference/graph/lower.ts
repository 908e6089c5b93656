import { parseScalar, readAttribute } from '../../catalog/attributes.ts';
import type { TensorType } from '../../catalog/call.ts';
import type { ElementwiseId } from '../../catalog/elementwise/operators.ts';
import { listAttributes } from '../../catalog/operator.ts';
import {
  accumulatingOf,
  asUnary,
  isAccumulating,
  isUnary,
  OPERATORS,
  type OperatorId,
} from '../../catalog/operators.ts';
import {
  type AnyCall,
  asFormulaCall,
  type FormulaCall,
  findCastDtype,
  type Operand,
} from '../../formula/formula.ts';
import { listTypedSteps, type TypedStep } from '../../formula/step-call.ts';
import { InputError } from '../../messages/phrase.ts';
import { DTYPE_INFO, type Dtype, isInteger, partsOf } from '../../numbers/dtypes.ts';
import type { Aggregate } from './aggregates/aggregate.ts';
import { SumLowering } from './aggregates/lower-sums.ts';
import { ComplexAlgebra, type Pair } from './complex-algebra.ts';
import type { Node, Real } from './graph.ts';
import { RealAlgebra, smallIntegerOf } from './real-algebra.ts';

/** Two operands meet in the later of their kinds. Widths do not matter, because the mathematics has none. */
const KINDS = ['bool', 'integer', 'float', 'complex'] as const;
type Kind = (typeof KINDS)[number];

interface Value {
  kind: Kind;
  /** The imaginary part of a real value is the constant 0. */
  parts: Pair;
  /** An integer that was a floating value clamps where it does not fit. Any other integer wraps. */
  clamps?: boolean;
}

/** A program gives each part of a call's result as a real expression of the inputs' parts. */
export interface Program {
  roots: readonly Node[];
  clamps: boolean;
  /** Every input, constant and result is an integer. */
  isIntegral: boolean;
  /** Each aggregate comes after those that it reads. */
  aggregates: readonly Aggregate[];
}

const widerKind = (a: Kind, b: Kind): Kind => (KINDS.indexOf(a) > KINDS.indexOf(b) ? a : b);

function refuseComplex(operator: OperatorId): never {
  throw new InputError('reference.noComplex', { operator });
}

const TENSOR_FORMS: Partial<Record<ElementwiseId, ElementwiseId>> = {
  adds: 'add',
  subs: 'sub',
  muls: 'mul',
  divs: 'div',
  pows: 'pow',
};

class Lowering {
  isIntegral = true;
  private readonly real = new RealAlgebra();
  private readonly complex = new ComplexAlgebra(this.real);
  private readonly values: Value[] = [];

  readonly sums: SumLowering;
  private typedSteps?: TypedStep[];

  constructor(private readonly call: FormulaCall<TensorType>) {
    this.sums = new SumLowering(this.real, call.inputs.length);
  }

  /** Only the steps that are asked for are lowered, so a dead one costs nothing and refuses nothing. */
  lowerOperand(operand: Operand): Value {
    if ('constant' in operand) return this.scalar(parseScalar(operand.constant));
    if ('step' in operand) {
      this.values[operand.step] ??= this.lowerStep(operand.step);
      return this.values[operand.step];
    }
    const input = 'input' in operand && this.call.inputs[operand.input];
    if (!input) throw new InputError('call.noInput');
    const { kind } = DTYPE_INFO[input.dtype];
    const im = kind === 'complex' ? this.real.input(operand.input, 1) : 0;
    return this.value(kind, this.complex.pair(this.real.input(operand.input, 0), im));
  }

  convert(value: Value, to: Kind): Value {
    const { real, complex } = this;
    const [re, im] = value.parts;
    if (value.kind === to) return value;
    if (to === 'complex') return this.value(to, value.parts);
    if (to === 'bool') {
      const isImaginary = value.kind === 'complex' ? real.ifEqual(im, 0, 0, 1) : 0;
      return this.value(to, complex.pair(real.ifEqual(re, 0, isImaginary, 1)));
    }
    if (to === 'float' || value.kind === 'bool') return this.value(to, complex.pair(re));
    return { kind: to, parts: complex.pair(real.unary('trunc', re)), clamps: true };
  }

  private value(kind: Kind, parts: Pair): Value {
    if (kind === 'float' || kind === 'complex') this.isIntegral = false;
    return { kind, parts };
  }

  private scalar(value: Real): Value {
    const kind = typeof value === 'bigint' ? 'integer' : 'float';
    return this.value(kind, this.complex.pair(this.real.constant(value)));
  }

  /** As in PyTorch, a sum with a dtype of its own casts each term first. */
  private lowerSum(index: number, output: number): Value {
    const { real, complex } = this;
    const { operator, operands, swaps } = this.call.formula.steps[index];
    this.typedSteps ??= listTypedSteps(this.call);
    const typed = this.typedSteps[index];
    const { kind } = DTYPE_INFO[typed.output.dtype];
    const values = operands.map((operand) => ('omitted' in operand ? undefined : this.lowerOperand(operand)));
    const isLinear = ['reduction', 'scan'].includes(accumulatingOf(operator).kind);
    if (!isLinear && values.some((value) => value?.kind === 'complex')) refuseComplex(operator);
    const terms = values.map((value) => value && this.convert(value, isLinear ? kind : 'float'));
    const lowerPart = (part: number): Node =>
      this.sums.lower(
        index,
        typed,
        terms.map((term) => term?.parts[part]),
        swaps,
      )[output];
    if (isLinear && kind === 'complex') return this.value(kind, [lowerPart(0), lowerPart(1)]);
    if (!isLinear || kind === 'float' || operator === 'mean')
      return this.convert(this.value('float', complex.pair(lowerPart(0))), kind);
    return this.convert(this.value('integer', complex.pair(real.dropZeroSign(lowerPart(0)))), kind);
  }

  lowerStep(index: number, output = 0): Value {
    const step = this.call.formula.steps[index];
    const { operator, operands, attributes } = step;
    if (isAccumulating(operator)) return this.lowerSum(index, output);
    const outDtype = findCastDtype(step, this.call.inputs);
    const values = operands.map((operand) => this.lowerOperand(operand));
    const scalars = new Map<string, Value>();
    for (const parameter of listAttributes(OPERATORS[operator])) {
      const { value } = readAttribute(parameter, attributes);
      scalars.set(parameter.name, this.scalar(typeof value === 'bigint' ? value : Number(value)));
    }
    const [self, other = scalars.get('other') ?? scalars.get('exponent') ?? self] = values;
    const attribute = (name: string): Node => scalars.get(name)?.parts[0] ?? this.real.constant(1);
    const name = isUnary(operator) ? operator : (TENSOR_FORMS[operator] ?? operator);
    // An integer alpha leaves a sum of bools a bool, but a fractional one makes any sum fractional.
    const least = scalars.get('alpha')?.kind === 'float' ? 'float' : 'bool';
    const kind = [self.kind, other.kind].reduce(widerKind, least);
    const result =
      this.applyOperator(name, kind, self.parts, other.parts, attribute) ?? refuseComplex(operator);
    return outDtype ? this.convert(result, DTYPE_INFO[outDtype].kind) : result;
  }

  private applyOperator(
    operator: OperatorId,
    kind: Kind,
    self: Pair,
    other: Pair,
    attribute: (name: string) => Node,
  ): Value | undefined {
    if (operator === 'cast') return this.value(kind, self);
    if (kind === 'complex') return this.applyComplex(operator, self, other, attribute('alpha'));
    const [x] = self;
    const [y] = other;
    const wrap = (result: Kind, node: Node): Value => this.value(result, this.complex.pair(node));
    const closed = this.applyClosed(operator, x, y, attribute('alpha'), kind);
    if (!closed) return wrap('float', this.applyFractional(operator, x, y, attribute));
    if (kind === 'float') return wrap(kind, closed);
    // An integer has no -0, and true + true is true.
    return this.convert(wrap('integer', this.real.dropZeroSign(closed)), kind);
  }

  /** Applies an operator whose result has the kind of its operands. For any other it returns undefined. */
  private applyClosed(operator: OperatorId, x: Node, y: Node, alpha: Node, kind: Kind): Node | undefined {
    const { real } = this;
    switch (operator) {
      case 'add':
      case 'sub':
        return real[operator](x, real.mul(alpha, y));
      case 'mul':
        return real.mul(x, y);
      case 'maximum':
      case 'minimum':
        return real.binary(operator, x, y);
      case 'relu':
        return real.binary('maximum', x, 0);
      case 'neg':
      case 'abs':
        return real[operator](x);
      case 'pow':
        if (kind === 'float' || (smallIntegerOf(y) ?? -1) >= 0) return real.pow(x, y);
        // An integer to a negative power is 0, unless the base is 1 or -1.
        return real.ifEqual(x, 0, real.ifEqual(y, 0, 1, 0), real.unary('trunc', real.binary('pow', x, y)));
      default:
        return undefined;
    }
  }

  private applyFractional(operator: OperatorId, x: Node, y: Node, attribute: (name: string) => Node): Node {
    const { real } = this;
    switch (operator) {
      case 'div':
        return real.div(x, y);
      case 'atan2':
        return real.binary('atan2', x, y);
      case 'silu':
        return this.gate(x, real.apply('sigmoid', x));
      case 'gelu':
        return this.gelu(x, true);
      case 'gelu_v2':
        return this.gelu(x, smallIntegerOf(attribute('approximate')) === 1);
      case 'softplus': {
        const beta = attribute('beta');
        const z = real.mul(x, beta);
        const curve = real.div(real.apply('log1p', real.apply('exp', z)), beta);
        return real.ifGreater(z, attribute('threshold'), x, curve);
      }
      default:
        return real.apply(asUnary(operator), x);
    }
  }

  /** Returns x · share. At -Inf the share vanishes faster than x grows, so the limit is -0. */
  private gate(x: Node, share: Node): Node {
    return this.real.ifEqual(x, -Infinity, -0, this.real.mul(x, share));
  }

  private gelu(x: Node, isTanhForm: boolean): Node {
    const { real } = this;
    if (!isTanhForm) {
      const tail = real.apply('erfc', real.mul(x, real.neg(real.apply('sqrt', 0.5))));
      return this.gate(x, real.mul(0.5, tail));
    }
    // 1 + tanh(u) is 2 sigmoid(2u), and 2u is √(8/π) (x + 0.044715 x³).
    const factor = real.apply('sqrt', real.div(8, real.apply('acos', -1)));
    const cubic = real.mul(x, real.add(1, real.mul(real.div(44715, 1e6), real.square(x))));
    return this.gate(x, real.apply('sigmoid', real.mul(factor, cubic)));
  }

  private applyComplex(operator: OperatorId, z: Pair, w: Pair, alpha: Node): Value | undefined {
    const { complex } = this;
    switch (operator) {
      case 'abs':
        return this.value('float', complex.pair(complex.abs(z)));
      case 'neg':
        return this.value('complex', complex.neg(z));
      case 'add':
      case 'sub':
        return this.value('complex', complex[operator](z, complex.scale(w, alpha)));
      case 'mul':
      case 'div':
      case 'pow':
        return this.value('complex', complex[operator](z, w));
      default: {
        const parts = isUnary(operator) ? complex.apply(operator, z) : undefined;
        return parts && this.value('complex', parts);
      }
    }
  }
}

/** Lowers one output of a call, whose result is wanted in `dtype`. */
export function lowerCall(call: AnyCall<TensorType>, dtype: Dtype, output = 0): Program {
  const formulaCall = asFormulaCall(call);
  const lowering = new Lowering(formulaCall);
  const last = lowering.lowerStep(formulaCall.formula.steps.length - 1, output);
  const { isIntegral, sums } = lowering;
  const { parts, clamps = false } = lowering.convert(last, DTYPE_INFO[dtype].kind);
  const roots = parts.slice(0, partsOf(dtype));
  return { roots, clamps: clamps && isInteger(dtype), isIntegral, aggregates: sums.aggregates };
}
