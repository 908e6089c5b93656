import type { Complex } from '../../numbers/value.ts';
import type { Cut, UnaryRules } from './rules.ts';

export function cutAt({ cuts }: UnaryRules, z: Complex): Cut | undefined {
  return cuts?.find(
    ({ axis, from, to }) => z[axis === 're' ? 'im' : 're'] === 0 && z[axis] > from && z[axis] < to,
  );
}

export const isPole = ({ poles }: UnaryRules, x: number, y: number): boolean =>
  poles?.at.some(({ re, im }) => re === x && im === y) === true;

/** Returns the poles nearest to `centre`. An input can exactly equal only a pole that does not repeat. */
export function polesNear({ poles }: UnaryRules, centre: Complex, maxCount = 20): Complex[] {
  if (!poles?.period) return [...(poles?.at ?? [])];
  const { at, period } = poles;
  const middle = Math.round(
    (centre.re * period.re + centre.im * period.im) / (period.re ** 2 + period.im ** 2),
  );
  const steps = Array.from({ length: maxCount }, (_, i) => middle + i - (maxCount >> 1));
  return at.flatMap(({ re, im }) =>
    steps.map((step) => ({ re: re + step * period.re, im: im + step * period.im })),
  );
}
