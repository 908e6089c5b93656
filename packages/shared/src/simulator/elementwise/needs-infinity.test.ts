import { expect, test, vi } from 'vitest';
import { drawSizes } from '../../../test/samples.ts';
import * as activations from './kernels/activations.ts';
import { POWER_BY_MASKS, POWER_SHORTCUTS, POWER_WITH_CASES } from './kernels/power.ts';

// Every step of a kernel ends in a rounding to float32, so a watch on that sees all of them.
const watch = vi.hoisted(() => {
  const state = { steps: undefined };
  const { fround } = Math;
  Math.fround = (value) => {
    state.steps?.push(fround(value));
    return fround(value);
  };
  return state;
});

const { createSoftplus, ...fixed } = activations;
const KERNELS = Object.entries({
  ...fixed,
  ...Object.fromEntries(POWER_SHORTCUTS),
  POWER_BY_MASKS,
  POWER_WITH_CASES,
  softplus: createSoftplus(1, 20),
  lateSoftplus: createSoftplus(4, 100),
});
const XS = [0, 1, -1, ...drawSizes(600, -149, 127.9), ...drawSizes(400, 2, 7)].map(Math.fround);
const YS = [-3, 0, 0.5, 2, 41, -1e38];

test.each(KERNELS)(
  '%s needs Inf or NaN where one of its steps is not finite, and nowhere else',
  (name, kernel) => {
    const pairs = XS.flatMap((x) => (name.startsWith('POWER') ? YS : [0]).map((y) => [x, y]));
    const wrong = pairs.filter(([x, y]) => {
      const steps = [];
      watch.steps = steps;
      const result = kernel.compute(x, y);
      watch.steps = undefined;
      if (kernel.needsInfinity(x, y)) return [...steps, result].every(Number.isFinite);
      return !steps.slice(0, -1).every(Number.isFinite) || Number.isNaN(result);
    });
    expect(wrong.slice(0, 5)).toEqual([]);
  },
);
