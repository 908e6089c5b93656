import { readFileSync } from 'node:fs';
import { findBestScale, fitRange } from '@aclnn-playground/shared/analysis/range-fit';
import { leadingRowOf } from '@aclnn-playground/shared/dumps/diff/explain';
import { createSilentContext } from '@aclnn-playground/shared/jobs/job';
import { performJob } from '@aclnn-playground/shared/jobs/jobs';
import { simulatorHost } from '@aclnn-playground/shared/protocol/simulator-host';
import { describe, expect, test, vi } from 'vitest';
import { createDumps } from '../../state/dumps.ts';
import { createAnalyst } from '../../workers/analyst.ts';
import { findFormat } from '../formats/use-formats-fields.ts';
import { LESSONS } from './library.ts';

// A step in another view than Explore quotes no live figure. These tests ask that view's own code what it shows.

/** Gives a step, and makes sure that the test is still about its words. */
function stepThatSays(id, number, ...words) {
  const step = LESSONS.get(id).steps[number - 1];
  const said = [step.text, step.question, step.explanation].map((text) => text?.en).join();
  for (const part of words) expect(said).toContain(part);
  return step;
}

const analyst = createAnalyst();

describe('in Formats', () => {
  const profiles = {};
  /** Gives the shares in per cent, at the step's scale unless `scale` is "best" or a number. */
  async function fit(
    { fields },
    { format = fields.format ?? 'float16', scale = Number(fields.scale ?? 0), tensor = fields.tensor } = {},
  ) {
    profiles[tensor] ??= await analyst.profileExample(tensor);
    const profile = profiles[tensor];
    const best = findBestScale(profile, findFormat(format));
    const found = fitRange(profile, findFormat(format), scale === 'best' ? best : scale);
    const [lost, subnormal, overflowed] = [found.lostToZero, found.subnormal, found.overflowed].map(
      (count) => (100 * count) / profile.count,
    );
    return { lost, subnormal, overflowed, best, error: found.relativeL2 };
  }

  test('flipping the last bit of the exponent halves 0.1', () => {
    stepThatSays('what-a-dtype-holds', 3, '`01011`', 'It halves');
    const { format } = findFormat('float16');
    const bits = format.encode(0.1);
    expect(bits >> 10n).toBe(0b01011n);
    expect(format.decode(bits ^ (1n << 10n))).toBe(0.0999755859375 / 2);
  });

  test('a loss scale saves the gradients, until it is too large', async () => {
    const unscaled = await fit(stepThatSays('loss-scaling', 1, 'About 20%', 'Nearly all the others'));
    expect(unscaled.lost).toBeCloseTo(20, 0);
    expect(unscaled.lost + unscaled.subnormal).toBeGreaterThan(98);
    const scaled = stepThatSays('loss-scaling', 2, 'None is lost, and none overflows', '65536');
    expect([2 ** scaled.fields.scale, await fit(scaled)]).toMatchObject([65536, { lost: 0, overflowed: 0 }]);
    const tooLarge = stepThatSays('loss-scaling', 3, 'About 3% overflow', '2³²');
    expect([tooLarge.fields.scale, (await fit(tooLarge)).overflowed]).toEqual(['32', expect.closeTo(3, 0)]);
  });

  test('bfloat16 needs no scale, and nor do the activations', async () => {
    const step = stepThatSays('loss-scaling', 4, 'it loses none', '0.0015 at every scale');
    for (const scale of [0, 16, -12])
      expect(await fit(step, { scale })).toMatchObject({ lost: 0, error: expect.closeTo(0.0015, 4) });
    expect(await fit(step, { tensor: 'activations', format: 'float16' })).toMatchObject({
      lost: 0,
      overflowed: 0,
    });
  });

  test('the gradients are too wide for e4m3, and the weights are more exact in it', async () => {
    const step = stepThatSays('float8-and-scales', 3, 'At its best scale', 'about 30%', 'almost none');
    const e4m3 = await fit(step);
    expect([e4m3.best, Math.round(e4m3.lost / 5) * 5]).toEqual([Number(step.fields.scale), 30]);
    expect((await fit(step, { format: 'float8_e5m2', scale: 'best' })).lost).toBeLessThan(0.01);
    const ofWeights = async (format) => (await fit(step, { tensor: 'weights', format, scale: 'best' })).error;
    expect(await ofWeights('float8_e4m3fn')).toBeLessThan(await ofWeights('float8_e5m2'));
  });

  test('four bits have eight sizes, and about one digit', async () => {
    const { format } = findFormat('float4_e2m1');
    const sizes = Array.from({ length: 8 }, (_, bits) => format.decode(BigInt(bits)));
    const listed = `${sizes.slice(0, -1).join(', ')} and ${sizes.at(-1)}`;
    const step = stepThatSays('float8-and-scales', 4, listed, 'Scaled by 64', '15%', 'about one digit');
    const { lost, error } = await fit(step);
    expect([2 ** step.fields.scale, Math.floor(lost), Math.round(-Math.log10(error))]).toEqual([64, 15, 1]);
  });
});

describe('on the simulator', () => {
  const perform = (job, request) =>
    performJob(job, simulatorHost().getDeviceHandle('sim:a2'), request, createSilentContext(), () => {});
  const requestsOf = ({ experiment: { operator, targets } }) =>
    targets.map(({ dtype }) => ({ operator, dtype, outDtype: dtype, inplace: false }));

  test('exp ends at 88.5 in bfloat16, and at 11.1 in float16', async () => {
    const step = stepThatSays('softmax-maximum', 2, 'up to 88.5, against 11.1');
    const reports = await Promise.all(requestsOf(step).map((request) => perform('sweep', request)));
    const ends = reports.map(({ answer }) => answer.ranges.find(({ kind }) => kind === 'safe').to);
    expect(ends.map((end) => Number(end).toFixed(1))).toEqual(['88.5', '11.1']);
  });

  test('a long cumsum keeps its digits in bfloat16, and not in float16', async () => {
    const step = stepThatSays('sum-stops-at-2048', 2, 'two digits at every length', 'none left at 8192');
    const lengths = [2, 128, 8192, 65536];
    const [float16, bfloat16] = await Promise.all(
      requestsOf(step).map(async (request) =>
        (await perform('growth', { ...request, lengths })).lengths.map(
          ({ maxRelError }) => -Math.log10(maxRelError),
        ),
      ),
    );
    expect(Math.min(...bfloat16)).toBeGreaterThan(2);
    expect(float16[2]).toBeLessThan(1);
  });
});

test('the example dumps go wrong as the lesson says', async () => {
  stepThatSays('fault-in-a-dump', 1, '12 calls', '17% off', 'It is call 2', 'Call 6 is furthest off');
  stepThatSays('fault-in-a-dump', 2, 'call 5 turns it into 0');
  const zip = (name) => {
    const bytes = readFileSync(new URL(`../dumps/example-${name}.zip`, import.meta.url));
    return { chosen: { name, files: [[`${name}.zip`, new File([bytes], `${name}.zip`)]], isOneFile: true } };
  };
  const dumps = createDumps({ analyst, clearError() {}, showError: expect.unreachable });
  await dumps.choose({ got: zip('float16'), expected: zip('float32') });
  await vi.waitFor(() => expect(dumps.store.getState().diff).toMatchObject({ progress: undefined }), 60_000);
  const { rows, summary } = dumps.store.getState().diff;
  const errors = rows.map((call) => leadingRowOf(call).figures.relativeL2);
  expect([rows.length, summary.first + 1, errors.indexOf(Math.max(...errors)) + 1]).toEqual([12, 2, 6]);
  expect([rows[4].name, rows[5].mark, Math.round(100 * errors.at(-1))]).toEqual([
    expect.stringContaining('rsqrt'),
    'inherited',
    17,
  ]);
  expect(rows.map(({ output }) => output.mismatches)).toEqual([0, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0]);
  expect(Math.floor(-Math.log10(errors[0]))).toBe(3);
});
