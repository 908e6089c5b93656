import fc from 'fast-check';
import { expect, test } from 'vitest';
import { numbersOf, simulate } from '../../test/helpers.ts';
import { compile } from '../../wasm/compile.mjs';
import { UNARY_IDS } from '../catalog/operators.ts';
import { allocate, countOf, writeParts } from '../numbers/codec.ts';
import { expectedResults } from '../reference/unary.ts';
import { toTensor } from '../tensor/tensor.ts';
import { analyse } from './analyse.ts';
import { FLAG } from './flags.ts';
import { MEASURE_WASM } from './measure-wasm.ts';
import { observe } from './observation.ts';
import { binEnd } from './summary.ts';
import { createUnaryDiagnoser } from './unary-diagnose.ts';

test('the committed module is what its source compiles to', async () => {
  expect(await compile('measure')).toBe(MEASURE_WASM);
});

/** Each dtype has its lowest exponent and its mantissa bits. */
const LAYOUTS = { float32: [-126, 23], float16: [-14, 10] };

function tensorOf(dtype, values) {
  const elements = allocate(dtype, values.length);
  writeParts(elements, 0, values);
  return toTensor({ ...elements, shape: [values.length] });
}

test('each element has the flags of its diagnoser and the error of the definition, and the summary adds them up', async () => {
  const value = fc.oneof(
    fc.float(),
    fc.integer({ min: -999, max: 999 }).map((n) => n / 500),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...UNARY_IDS),
      fc.constantFrom(...Object.keys(LAYOUTS)),
      fc.array(fc.tuple(value, fc.option(value, { freq: 2 })), { minLength: 1, maxLength: 33 }),
      async (operator, dtype, pairs) => {
        const input = tensorOf(
          dtype,
          pairs.map(([x]) => x),
        );
        const { call, output, origin } = await simulate(operator, input);
        const device = tensorOf(
          dtype,
          numbersOf(output).map((y, i) => pairs[i][1] ?? y),
        );
        const observation = observe(call, { outputs: [device], origin });
        const expected = await expectedResults(operator, input, dtype, 0, countOf(input));
        const block = { ...expected, device: numbersOf(device) };
        const flags = pairs.map((_, i) => createUnaryDiagnoser(observation)(block, i));
        const [lowest, bits] = LAYOUTS[dtype];
        const errors = block.device.map((y, i) => {
          if (!Number.isFinite(y + block.rounded[i])) return Number.NaN;
          const power = Math.log2(Math.abs(block.exact[i]));
          if (block.residual[i] !== 0 || Math.abs(power % 1) < 1e-9) return expect.any(Number);
          return Math.fround(
            Math.abs(y - block.exact[i]) / 2 ** (Math.max(lowest, Math.floor(power)) - bits),
          );
        });

        const [{ reference, summary, ...found }] = (await analyse(observation)).outputs;
        expect(numbersOf(reference)).toEqual([...block.rounded]);
        expect([[...found.flags], [...found.ulps]]).toEqual([flags, errors]);
        const measured = [...found.ulps].filter((ulp) => !Number.isNaN(ulp));
        const max = Math.max(0, ...measured);
        expect({ ...summary, maxUlp: Math.fround(summary.maxUlp) }).toMatchObject({
          count: pairs.length,
          compared: measured.length,
          maxUlp: max,
          worstIndex: measured.length > 0 ? found.ulps.lastIndexOf(max) : null,
          notCorrectlyRounded: flags.filter((flag) => flag & FLAG.notCorrectlyRounded).length,
          diagnoses: { illConditioned: flags.filter((flag) => flag & FLAG.illConditioned).length },
        });
      },
    ),
    { numRuns: 600 },
  );
});

test('a bin of the histogram includes its end, and the later of two equal errors is the worst', async () => {
  // The square root of 4 is exact, and one ULP there is 2^-22. The elements fill two blocks and a part of a third.
  const errors = [0, 0.5, 1, 2, 3, 4, 5, 2 ** 24, 2 ** 24 + 4, 2 ** 40];
  const results = Array.from(
    { length: 9000 },
    (_, i) => 2 + (errors[i % 10] === 0.5 ? -0.5 : errors[i % 10]) * 2 ** -22,
  );
  const { call, origin } = await simulate('sqrt', tensorOf('float32', Array(9000).fill(4)));
  const device = tensorOf('float32', results);
  const [{ summary }] = (await analyse(observe(call, { outputs: [device], origin }))).outputs;
  const isIn = (bin) => (error) => error <= binEnd(bin) && (bin === 0 || error > binEnd(bin - 1));
  expect(summary.histogram).toEqual(summary.histogram.map((_, bin) => 900 * errors.filter(isIn(bin)).length));
  expect(summary).toMatchObject({ maxUlp: 2 ** 40, worstIndex: 8999 });
  expect(summary.meanUlp).toBeCloseTo(errors.reduce((sum, error) => sum + error) / 10, 1);
});
