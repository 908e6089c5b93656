import type { Complex } from '../numbers/value.ts';
import type { Cut, Operator } from './operator.ts';
import { ACTIVATION } from './operators/activation.ts';
import { EXPONENTIAL } from './operators/exponential.ts';
import { HYPERBOLIC } from './operators/hyperbolic.ts';
import { POWER } from './operators/power.ts';
import { TRIGONOMETRIC } from './operators/trigonometric.ts';

const CATALOG = { ...TRIGONOMETRIC, ...HYPERBOLIC, ...EXPONENTIAL, ...POWER, ...ACTIVATION };

export type OperatorId = keyof typeof CATALOG;
export const OPERATORS: Record<OperatorId, Operator> = CATALOG;
export const OPERATOR_IDS = Object.keys(CATALOG) as [OperatorId, ...OperatorId[]];

export function symbolOf(operator: OperatorId, inplace: boolean): string {
  return `aclnn${inplace ? 'Inplace' : ''}${OPERATORS[operator].name}`;
}

/** Knows `asin`, `aclnnAsin` and `aclnnInplaceAsin`, in any case. */
export function operatorNamed(name: string): { operator: OperatorId; inplace: boolean } | undefined {
  const [, inplace, bare] = /^(?:aclnn)?(inplace)?(.*)$/s.exec(name.toLowerCase()) ?? [];
  const operator = OPERATOR_IDS.find((id) => id === bare);
  return operator && { operator, inplace: inplace !== undefined };
}

export function cutAt({ cuts }: Operator, z: Complex): Cut | undefined {
  return cuts?.find(
    ({ axis, from, to }) => z[axis === 're' ? 'im' : 're'] === 0 && z[axis] > from && z[axis] < to,
  );
}

/** The poles nearest to `centre`. Only those that do not repeat can be hit exactly. */
export function polesNear({ poles }: Operator, centre: Complex, most = 20): Complex[] {
  if (!poles?.period) return [...(poles?.at ?? [])];
  const { at, period } = poles;
  const middle = Math.round(
    (centre.re * period.re + centre.im * period.im) / (period.re ** 2 + period.im ** 2),
  );
  const steps = Array.from({ length: most }, (_, i) => middle + i - (most >> 1));
  return at.flatMap(({ re, im }) =>
    steps.map((step) => ({ re: re + step * period.re, im: im + step * period.im })),
  );
}
