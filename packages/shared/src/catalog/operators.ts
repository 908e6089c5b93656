import { selectSymbol } from './operator.ts';
import { ACTIVATION } from './unary/activation.ts';
import { defineUnaryOperators, type UnaryOperator } from './unary/define.ts';
import { EXPONENTIAL } from './unary/exponential.ts';
import { HYPERBOLIC } from './unary/hyperbolic.ts';
import { POWER } from './unary/power.ts';
import { TRIGONOMETRIC } from './unary/trigonometric.ts';

/** Each family adds its type to this union. The compiler then asks for the family's code in each layer. */
export type Operator = UnaryOperator;
export type Family = Operator['family'];

const CATALOG = defineUnaryOperators({
  ...TRIGONOMETRIC,
  ...HYPERBOLIC,
  ...EXPONENTIAL,
  ...POWER,
  ...ACTIVATION,
});

export type OperatorId = keyof typeof CATALOG;
export type Catalog = Readonly<Record<OperatorId, Operator>>;
export const OPERATORS: Catalog = CATALOG;
export const OPERATOR_IDS = Object.keys(CATALOG) as [OperatorId, ...OperatorId[]];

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
