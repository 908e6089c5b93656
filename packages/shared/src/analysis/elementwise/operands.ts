import { readAttribute } from '../../catalog/attributes.ts';
import type { ElementwiseId } from '../../catalog/elementwise/operators.ts';
import { listAttributes } from '../../catalog/operator.ts';
import { OPERATORS } from '../../catalog/operators.ts';
import type { HostCall } from './host.ts';

/** A sum is x + sign · alpha · y. */
const SIGN_OF_SUM: Partial<Record<string, 1 | -1>> = { add: 1, adds: 1, sub: -1, subs: -1 };

export const isSum = (operator: string): boolean => Object.hasOwn(SIGN_OF_SUM, operator);

/** Returns the value of an attribute as it was given, or undefined if the operator has none of that name. */
export function readNumber({ operator, call }: HostCall, name: string): number | undefined {
  const parameter = listAttributes(OPERATORS[operator]).find((one) => one.name === name);
  return parameter && Number(readAttribute(parameter, call.attributes).value);
}

/** Returns the scalar that stands in the place of a second tensor. */
export const secondScalarOf = (host: HostCall): number | undefined =>
  readNumber(host, 'other') ?? readNumber(host, 'exponent');

/** The second term of a sum is its second operand times this. */
export const factorOfSum = (host: HostCall): number =>
  (SIGN_OF_SUM[host.operator] ?? 1) * (readNumber(host, 'alpha') ?? 1);

/**
 * A condition number says how many times a small relative change of a tensor's element is magnified. Of two
 * tensors it takes the larger figure. The arguments are the real operands and the exact result.
 */
export type Condition = (x: number, y: number, exact: number) => number;

const GELU_SCALE = 2 * Math.sqrt(2 / Math.PI);
const GELU_CUBIC = 0.044715;

const geluByTanh: Condition = (x, _, exact) =>
  Math.abs(1 + GELU_SCALE * (1 + 3 * GELU_CUBIC * x * x) * (x - exact));
const geluByErf: Condition = (x, _, exact) =>
  Math.abs(1 + (x * x * Math.exp((-x * x) / 2)) / Math.sqrt(2 * Math.PI) / exact);

function softplusWith(beta: number): Condition {
  return (x, _, exact) => Math.abs(x / (1 + Math.exp(-beta * x)) / exact);
}

const ofTensorSum: Condition = (x, _, exact) => Math.max(Math.abs(x), Math.abs(exact - x)) / Math.abs(exact);
const ofScalarSum: Condition = (x, _, exact) => Math.abs(x / exact);

/** The operators that are left out never magnify a relative change. */
const CONDITIONS: Partial<Record<ElementwiseId, (host: HostCall) => Condition>> = {
  add: () => ofTensorSum,
  sub: () => ofTensorSum,
  adds: () => ofScalarSum,
  subs: () => ofScalarSum,
  pow: () => (x, y) => Math.abs(y) * Math.max(1, Math.abs(Math.log(Math.abs(x)))),
  pows: () => (_, y) => Math.abs(y),
  gelu: () => geluByTanh,
  gelu_v2: (host) => (readNumber(host, 'approximate') === 1 ? geluByTanh : geluByErf),
  silu: () => (x, _, exact) => Math.abs(1 + (x - exact)),
  softplus: (host) => softplusWith(readNumber(host, 'beta') ?? 1),
};

export const conditionOf = (host: HostCall): Condition | undefined => CONDITIONS[host.operator]?.(host);
