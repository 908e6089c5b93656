import {
  ACCUMULATING_OPERATORS,
  type AccumulatingId,
  type AccumulatingOperator,
} from './accumulating/operators.ts';
import type { ElementwiseOperator } from './elementwise/define.ts';
import { ELEMENTWISE_OPERATORS, type ElementwiseId } from './elementwise/operators.ts';
import { selectSymbol } from './operator.ts';
import { ACTIVATION } from './unary/activation.ts';
import { defineUnaryOperators, type UnaryOperator } from './unary/define.ts';
import { EXPONENTIAL } from './unary/exponential.ts';
import { HYPERBOLIC } from './unary/hyperbolic.ts';
import { POWER } from './unary/power.ts';
import { TRIGONOMETRIC } from './unary/trigonometric.ts';

/** Each family adds its type to this union. The compiler then asks for the family's code in each layer. */
export type Operator = UnaryOperator | ElementwiseOperator | AccumulatingOperator;
export type Family = Operator['family'];

export const UNARY_OPERATORS = defineUnaryOperators({
  ...TRIGONOMETRIC,
  ...HYPERBOLIC,
  ...EXPONENTIAL,
  ...POWER,
  ...ACTIVATION,
});
export type UnaryId = keyof typeof UNARY_OPERATORS;
export const UNARY_IDS = Object.keys(UNARY_OPERATORS) as UnaryId[];

export type OperatorId = UnaryId | ElementwiseId | AccumulatingId;
export type Catalog = Readonly<Record<OperatorId, Operator>>;
export const OPERATORS: Catalog = { ...UNARY_OPERATORS, ...ELEMENTWISE_OPERATORS, ...ACCUMULATING_OPERATORS };
export const OPERATOR_IDS = Object.keys(OPERATORS) as [OperatorId, ...OperatorId[]];

export const isUnary = (operator: string): operator is UnaryId => Object.hasOwn(UNARY_OPERATORS, operator);
export const isElementwise = (operator: string): operator is ElementwiseId =>
  Object.hasOwn(ELEMENTWISE_OPERATORS, operator);
export const isAccumulating = (operator: string): operator is AccumulatingId =>
  Object.hasOwn(ACCUMULATING_OPERATORS, operator);

/** A family's code gets only its own operators. These functions tell the compiler so. */
export function asUnary(operator: string): UnaryId {
  if (!isUnary(operator)) throw new TypeError(`${operator} is not of the family unary.`);
  return operator;
}

export function asElementwise(operator: string): ElementwiseId {
  if (!isElementwise(operator)) throw new TypeError(`${operator} is not of the family elementwise.`);
  return operator;
}

export function asAccumulating(operator: string): AccumulatingId {
  if (!isAccumulating(operator)) throw new TypeError(`${operator} is not of the family accumulating.`);
  return operator;
}

export const accumulatingOf = (operator: string): AccumulatingOperator =>
  ACCUMULATING_OPERATORS[asAccumulating(operator)];

export const unaryOf = (operator: string): UnaryOperator => UNARY_OPERATORS[asUnary(operator)];

export const familyOf = (operator: OperatorId): Family => OPERATORS[operator].family;

export function symbolOf(operator: OperatorId, inplace: boolean): string {
  return selectSymbol(OPERATORS[operator].names, inplace);
}

const bareName = (name: string): string => name.toLowerCase().replace(/^aclnn/, '');

/** Accepts names such as `asin`, `aclnnAsin` and `aclnnInplaceAsin`, in upper or lower case. */
export function operatorNamed(name: string): { operator: OperatorId; inplace: boolean } | undefined {
  const wanted = bareName(name);
  for (const operator of OPERATOR_IDS) {
    const { symbol, inplaceSymbol } = OPERATORS[operator].names;
    if (wanted === operator || wanted === bareName(symbol)) return { operator, inplace: false };
    if (inplaceSymbol && wanted === bareName(inplaceSymbol)) return { operator, inplace: true };
  }
  return undefined;
}
