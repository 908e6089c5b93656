import type { AccumulatingId } from '../catalog/accumulating/operators.ts';
import { type Attribute, parseIntegers, readAttribute } from '../catalog/attributes.ts';
import { listAttributes } from '../catalog/operator.ts';
import { accumulatingOf, isAccumulating, OPERATORS, type OperatorId } from '../catalog/operators.ts';
import { InputError } from '../messages/phrase.ts';
import type { Dtype } from '../numbers/dtypes.ts';
import { FormulaError } from './error.ts';
import type { FormulaStep, Span, Swap } from './formula.ts';
import type { FunctionId } from './functions.ts';
import { canFold, fold, type Literal, printLiteral } from './literals.ts';

/** A cast goes to a dtype that is written out, or to that of an input. */
export type CastTarget = { dtype: Dtype } | { input: string; span: Span };

/** A draft is a step whose place in the formula is not yet known, since unused lines are still to go. */
export interface Draft extends Omit<FormulaStep, 'operands' | 'text' | 'outDtype' | 'dtypeOf'> {
  operands: readonly Value[];
  cast?: CastTarget;
}

export type Value =
  | { literal: Literal }
  | { input: string }
  | { draft: Draft }
  | { transposed: Term; swap: Swap }
  /** An attribute that is no number has its final form at once. */
  | { attribute: Attribute }
  | { omitted: true };

/** A term is a value at the place where it is used. Its label is how the label of a step shows it. */
export interface Term {
  value: Value;
  span: Span;
  label: string;
}

/** An operation is a function or a sign with its arguments, as the user wrote it. */
export interface Operation {
  id: FunctionId;
  /** The terms are in the order of the function's parameters. `clamp` leaves a bound out of the list. */
  terms: readonly Term[];
  attributes: Readonly<Record<string, Term>>;
  cast?: CastTarget;
  span: Span;
  label: string;
}

export const ELLIPSIS = '…';

/** With a number as its second operand, each of these operators has another that takes it as an aclScalar. */
const SCALAR_FORMS: Partial<Record<OperatorId, { operator: OperatorId; name: string }>> = {
  add: { operator: 'adds', name: 'other' },
  sub: { operator: 'subs', name: 'other' },
  mul: { operator: 'muls', name: 'other' },
  div: { operator: 'divs', name: 'other' },
  pow: { operator: 'pows', name: 'exponent' },
};

const isNumber = ({ value }: Term): boolean => 'literal' in value;

function printAttribute(operator: OperatorId, name: string, { value, span }: Term): Attribute {
  if ('attribute' in value) return value.attribute;
  if (!('literal' in value)) throw new FormulaError('formula.numberNeeded', span, { name });
  const text = printLiteral(value.literal, span);
  try {
    const parameter = listAttributes(OPERATORS[operator]).find((one) => one.name === name);
    if (parameter) readAttribute(parameter, { [name]: text });
  } catch (error) {
    throw error instanceof InputError
      ? new FormulaError('call.attributeValue', span, error.phrase.params)
      : error;
  }
  return text;
}

export function refuseTransposed(terms: readonly Pick<Term, 'value' | 'span'>[]): void {
  const term = terms.find(({ value }) => 'transposed' in value);
  if (term) throw new FormulaError('formula.transposed', term.span);
}

export function transposeTerm(term: Term, swap: Swap): Value {
  if (isNumber(term)) throw new FormulaError('formula.tensorNeeded', term.span);
  refuseTransposed([term]);
  return { transposed: term, swap };
}

/** The lowering turns operations into the aclnn calls that torch_npu makes for them. */
export class Lowering {
  /** The drafts are in the order in which Python would make the calls. */
  readonly drafts: Draft[] = [];

  lower(operation: Operation): Value {
    const { id, terms, span } = operation;
    const [first, second, third] = terms;
    if (id === 'linear') return this.lowerLinear(operation);
    if (isAccumulating(id)) return this.lowerSum(id, operation);
    refuseTransposed(terms);
    const literals = terms.flatMap(({ value }) => ('literal' in value ? [value.literal] : []));
    if (terms.every(isNumber)) {
      if (!canFold(id) || Object.keys(operation.attributes).length > 0)
        throw new FormulaError('formula.tensorNeeded', span);
      return { literal: fold(id, literals, span) };
    }
    switch (id) {
      case 'square':
        return this.lower({ ...operation, id: 'pow', terms: [first, { ...first, value: { literal: 2n } }] });
      case 'clamp_min':
        return this.lower({ ...operation, id: 'maximum' });
      case 'clamp_max':
        return this.lower({ ...operation, id: 'minimum' });
      case 'clamp': {
        const label = `clamp_min(${first.label}, ${second.label})`;
        const raised = this.lower({ ...operation, id: 'maximum', terms: [first, second], label });
        const pair = [{ ...first, value: raised }, third];
        return this.lower({
          ...operation,
          id: 'minimum',
          terms: pair,
          label: `clamp_max(${ELLIPSIS}, ${third.label})`,
        });
      }
      case 'gelu':
        return this.call('approximate' in operation.attributes ? 'gelu_v2' : id, operation);
      default:
        return this.call(id, operation);
    }
  }

  /** PyTorch divides a number by a tensor in two calls, even if the number is 1. */
  lowerQuotient(operation: Operation): Value {
    refuseTransposed(operation.terms);
    const [number, tensor] = operation.terms;
    if (!isNumber(number) || isNumber(tensor)) return this.lower(operation);
    const value = this.call('reciprocal', { ...operation, terms: [tensor], label: `1 / ${tensor.label}` });
    const label = `${number.label} * ${ELLIPSIS}`;
    return this.call('mul', { ...operation, terms: [{ ...tensor, value }, number], label });
  }

  private lowerLinear(operation: Operation): Value {
    const [input, weight, bias] = operation.terms;
    const terms = [input, { ...weight, value: transposeTerm(weight, [0, 1]) }];
    if ('omitted' in bias.value) return this.lowerSum('matmul', { ...operation, terms });
    const value = this.lowerSum('matmul', {
      ...operation,
      terms,
      label: `${input.label} @ ${weight.label}.T`,
    });
    const label = `${ELLIPSIS} + ${bias.label}`;
    return this.lower({ ...operation, id: 'add', terms: [{ ...input, value }, bias], label });
  }

  private lowerSum(id: AccumulatingId, operation: Operation): Value {
    const { terms, cast } = operation;
    const [first, second] = terms;
    const number = terms.find(isNumber);
    if (number) throw new FormulaError('formula.tensorNeeded', number.span);
    if (id === 'matmul') {
      const swaps = terms.map(({ value }) => ('transposed' in value ? value.swap : null));
      const plain = terms.map((term) => ('transposed' in term.value ? term.value.transposed : term));
      return this.call(id, { ...operation, terms: plain }, swaps.some(Boolean) ? { swaps } : {});
    }
    refuseTransposed(terms);
    if (id === 'rms_norm') {
      const { normalizedShape, ...attributes } = operation.attributes;
      const written = normalizedShape && printAttribute(id, 'normalizedShape', normalizedShape);
      const gammaShape = written ? parseIntegers(String(written))?.map(Number) : undefined;
      const gamma = 'omitted' in second.value ? { ...second, value: { literal: 1 } } : second;
      return this.call(id, { ...operation, terms: [first, gamma], attributes }, gammaShape && { gammaShape });
    }
    if (!cast || accumulatingOf(id).kind !== 'softmax') return this.call(id, operation);
    // PyTorch casts the input of a softmax first, in a call of its own.
    const label = `${first.label}.to(dtype)`;
    const value = this.call('cast', { ...operation, attributes: {}, label });
    return this.call(id, { ...operation, terms: [{ ...first, value }], cast: undefined });
  }

  private call(id: OperatorId, operation: Operation, more?: Pick<Draft, 'swaps' | 'gammaShape'>): Value {
    const { attributes, cast, span, label } = operation;
    const commutes = id === 'mul' || (id === 'add' && !('alpha' in attributes));
    const terms = commutes && isNumber(operation.terms[0]) ? [...operation.terms].reverse() : operation.terms;
    const form = SCALAR_FORMS[id];
    if (form && isNumber(terms[1])) {
      const withScalar = { [form.name]: terms[1], ...attributes };
      return this.call(form.operator, { ...operation, terms: [terms[0]], attributes: withScalar });
    }
    for (const term of terms) if ('literal' in term.value) printLiteral(term.value.literal, term.span);
    const printed = Object.entries(attributes).map(([name, term]) => [name, printAttribute(id, name, term)]);
    const operands = terms.map(({ value }) => value);
    const draft = {
      operator: id,
      operands,
      attributes: Object.fromEntries(printed),
      cast,
      span,
      label,
      ...more,
    };
    this.drafts.push(draft);
    return { draft };
  }
}
