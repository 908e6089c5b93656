import { expect, test } from 'vitest';
import { checkAgentReads } from '../protocol/check-agent.ts';
import { OWN_FEATURES, Peer } from '../protocol/features.ts';
import { restrictReport } from '../protocol/restrict.ts';
import { simulatorHost } from '../protocol/simulator-host.ts';
import { createSilentContext } from './job.ts';
import { signFormula } from './job-call.ts';
import { sweepJson } from './job-json.ts';
import { performJob } from './jobs.ts';
import { measure } from './trial.ts';

// These tests are about sweeps and benches of attributes, several inputs and formulas.

const A2 = simulatorHost().getDeviceHandle('sim:a2');
const perform = (name, request, handle = A2) =>
  performJob(name, handle, request, createSilentContext(), () => {});
const sweep = async (request) => sweepJson(request, await perform('sweep', request));
const sign = (operator, dtype, more = {}) => ({ operator, dtype, outDtype: dtype, inplace: false, ...more });
const printRanges = ({ answer }) => answer.ranges.map(({ kind, from, to }) => `${kind} ${from} ${to}`);

const SOFTPLUS = signFormula({ formula: 'log(1 + exp(x))', dtype: 'float16' });
const TRIPLE = sign('muls', 'int8', { attributes: { other: '3' } });

// The counts and the edges of the next three tests are NumPy's.
test('a formula’s sweep names the step behind each kind of fault', async () => {
  const found = await sweep(SOFTPLUS);
  expect(found).toMatchObject({ blame: 'exp(x)', accuracy: { nonFinite: 12_916, lostToZero: 13_408 } });
  expect(printRanges(found)).toEqual(['lostToZero -65504 -7.625', 'safe -7.6211 11.086', 'inf 11.094 65504']);
  expect(found.answer.witnesses.map(({ kind, step }) => [kind, step])).toEqual([
    ['inf', 'exp(x)'],
    ['lostToZero', '1 + exp(x)'],
  ]);
});

test('a sweep sends its scalar, and counts the results that its rounding changes', async () => {
  const { summary } = await sweep(
    sign('muls', 'float16', { attributes: { other: '0.1' }, from: '1', to: '2' }),
  );
  expect(summary).toMatchObject({ count: 1025, notCorrectlyRounded: 359, diagnoses: { scalarRounded: 359 } });
});

test('50 samples of a cast find both ends of float16', async () => {
  const found = await sweep(
    sign('cast', 'float32', { outDtype: 'float16', from: '1e-9', to: '1e6', samples: 50 }),
  );
  expect(found.safeRanges).toEqual([{ from: '2.9802326e-8', to: '65519.996' }]);
});

test('integers are safe until they wrap, and a client that lacks that kind gets no answer', async () => {
  const report = await perform('sweep', TRIPLE);
  expect(printRanges(report)).toEqual(['wrapped -128 -43', 'safe -42 42', 'wrapped 43 127']);
  expect(sweepJson(TRIPLE, report).verdicts).toMatchObject([{ pass: false, unattainable: true }]);
  expect(restrictReport(report, new Peer(['operator:muls'])).answer).toBeUndefined();
  expect(restrictReport(report, new Peer(OWN_FEATURES)).answer).toEqual(report.answer);
});

test('a cast that is predicted only where it fits leads with that', async () => {
  const { headline } = await sweep(sign('cast', 'int16', { outDtype: 'int8', from: '0', to: '199' }));
  expect(headline.title).toBe('72 of 200 results are not predicted by the simulator');
  expect(headline.details).toMatch(/from 0 to 127.*The other 128 results are exact/);
});

test('a zero that cannot be proved gives no verdict', async () => {
  const identity = signFormula({ formula: 'sin(x)**2 + cos(x)**2 - 1', dtype: 'float16' });
  const found = await sweep({ ...identity, from: '1', to: '1.01' });
  expect([printRanges(found), found.verdicts[0].pass]).toEqual([['undecided 1 1.0098'], null]);
});

test.each([
  [sign('add', 'float16'), /aclnnAdd takes 2\. Sweep adds/],
  [signFormula({ formula: 'x * y', dtype: 'float16' }), /this formula has 2: x, y/],
  [{ ...SOFTPLUS, formula: 'log(1 +' }, /is not closed/],
  [{ ...SOFTPLUS, outDtype: 'float32' }, /float16.*float32/],
  [{ ...TRIPLE, attributes: { beta: '1' } }, /beta/],
])('a sweep of %j is refused', async (request, message) => {
  await expect(perform('sweep', request)).rejects.toThrow(message);
});

test('a formula’s time is the sum of its steps’, each on the values that it really gets', async () => {
  const timed = new Map();
  const device = {
    run: async (call, context) => ({ ...(await A2.run(call, context)), origin: { kind: 'stand-in' } }),
    timeBatch({ operator, inputs }) {
      timed.set(operator, inputs);
      return { ms: { mul: 1, abs: 2, sqrt: 4 }[operator] };
    },
  };
  const request = signFormula({ formula: 'sqrt(abs(x * w))', dtype: 'float16', dtypes: { w: 'float32' } });
  const report = await perform(
    'bench',
    { ...request, sizes: [10], budgetMs: 4 },
    { measure: (trial) => measure(device, trial, createSilentContext()) },
  );
  // Mul moves 2 + 4 + 4 bytes for each element, and each other step 4 + 4.
  expect(report).toMatchObject({ steps: 3, points: [{ bytes: 260, device: { medianMs: 7 } }] });
  expect([report.points[0].endToEnd, report.points[0].cpu]).toEqual([undefined, undefined]);
  expect(timed.get('mul').map(({ dtype, shape }) => [dtype, shape])).toEqual([
    ['float16', [10]],
    ['float32', [10]],
  ]);
  const smallest = (operator) => Math.min(...new Float32Array(timed.get(operator)[0].bytes.buffer));
  expect([smallest('abs') < 0, smallest('sqrt') >= 0]).toEqual([true, true]);
});

test.each([
  ['sweep', SOFTPLUS, ['call']],
  ['sweep', TRIPLE, ['call']],
  ['bench', TRIPLE, ['call', 'operator:muls']],
  ['probe', { operators: ['tan', 'add'] }, ['call']],
  ['bench', { ...SOFTPLUS, deterministic: true }, ['call', 'formula']],
  ['growth', SOFTPLUS, ['call', 'formula']],
  ['fingerprint', {}, ['call', 'growth']],
])('a %s of %j is not sent to an agent that knows only %j', (type, request, features) => {
  expect(() => checkAgentReads(type, request, new Peer(features))).toThrow(/Update the agent/);
  expect(() => checkAgentReads(type, request, new Peer(OWN_FEATURES))).not.toThrow();
});
