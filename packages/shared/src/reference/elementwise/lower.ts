import { parseScalar, readAttribute } from '../../catalog/attributes.ts';
import { firstInput, type TensorType } from '../../catalog/call.ts';
import type { ElementwiseId } from '../../catalog/elementwise/operators.ts';
import { listAttributes } from '../../catalog/operator.ts';
import { asUnary, isUnary, OPERATORS, type OperatorId } from '../../catalog/operators.ts';
import {
  type AnyCall,
  FORMULA,
  type FormulaStep,
  findCastDtype,
  type Operand,
} from '../../formula/formula.ts';
import { InputError } from '../../messages/phrase.ts';
import { DTYPE_INFO, type Dtype, isInteger, partsOf } from '../../numbers/dtypes.ts';
import { ComplexAlgebra, type Pair } from './complex-algebra.ts';
import type { Node, Real } from './graph.ts';
import { RealAlgebra, smallIntegerOf } from './real-algebra.ts';

type Step = Pick<FormulaStep, 'operator' | 'operands' | 'attributes' | 'outDtype'>;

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
}

/** A single operator is a formula of one step. */
function listSteps(call: AnyCall<TensorType>): readonly Step[] {
  if (call.operator === FORMULA)
    return call.formula.steps.map((step) => ({ ...step, outDtype: findCastDtype(step, call.inputs) }));
  const outDtype = call.inplace ? firstInput(call).dtype : call.outDtype;
  return [{ ...call, operands: call.inputs.map((_, input) => ({ input })), outDtype }];
}

/** Lists the inputs that the last step depends on. */
export function listReadInputs(call: AnyCall<TensorType>): Set<number> {
  const steps = listSteps(call);
  const inputs = new Set<number>();
  const live = new Set([steps.length - 1]);
  for (const index of live) {
    for (const operand of steps[index].operands) {
      if ('input' in operand) inputs.add(operand.input);
      if ('step' in operand) live.add(operand.step);
    }
  }
  return inputs;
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

  constructor(
    private readonly inputs: AnyCall<TensorType>['inputs'],
    private readonly steps: readonly Step[],
  ) {}

  /** Only the steps that are asked for are lowered, so a dead one costs nothing and refuses nothing. */
  lowerOperand(operand: Operand): Value {
    if ('constant' in operand) return this.scalar(parseScalar(operand.constant));
    if ('step' in operand) {
      this.values[operand.step] ??= this.lowerStep(this.steps[operand.step]);
      return this.values[operand.step];
    }
    const input = this.inputs[operand.input];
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

  private lowerStep({ operator, operands, attributes, outDtype }: Step): Value {
    const values = operands.map((operand) => this.lowerOperand(operand));
    const scalars = new Map<string, Value>();
    for (const parameter of listAttributes(OPERATORS[operator])) {
      const { value } = readAttribute(parameter, attributes);
      scalars.set(parameter.name, this.scalar(typeof value === 'boolean' ? BigInt(value) : value));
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

/** Lowers a call whose result is wanted in `dtype`. */
export function lowerCall(call: AnyCall<TensorType>, dtype: Dtype): Program {
  const steps = listSteps(call);
  const lowering = new Lowering(call.inputs, steps);
  const last = lowering.lowerOperand({ step: steps.length - 1 });
  const { isIntegral } = lowering;
  const { parts, clamps = false } = lowering.convert(last, DTYPE_INFO[dtype].kind);
  return { roots: parts.slice(0, partsOf(dtype)), clamps: clamps && isInteger(dtype), isIntegral };
}
