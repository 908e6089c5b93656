import { expect, test, vi } from 'vitest';
import { createSilentContext } from '../jobs/job.ts';
import { performJob } from '../jobs/jobs.ts';
import { JOB_SCHEMAS } from '../jobs/schemas.ts';
import { OPERATORS_V1 } from '../released/v1.ts';
import { listFeatures, OWN_FEATURES, Peer } from './features.ts';
import { decodeAgentMessage, decodeClientMessage } from './messages.ts';
import { restrictProbe, restrictReport } from './restrict.ts';
import { Session } from './session.ts';
import { simulatorHost } from './simulator-host.ts';
import { AGENT_MESSAGES_V1, CLIENT_MESSAGES_V1, REPORTS_V1 } from './v1.ts';

// These tests imitate a later release with a host whose devices report the product "z9" and a new stage.

const Z9 = { kind: 'npu', device: 'npu:0', product: 'z9' };
const A2 = simulatorHost().getDeviceHandle('sim:a2');

const LATER_DEVICE = {
  ...A2,
  async run(call, context) {
    context.onTiming('compileMs', 1);
    return { ...(await A2.run(call, context)), origin: Z9 };
  },
  measure: async () => ({ ms: [1], origin: Z9 }),
  async sweepSlice(...args) {
    return { ...(await A2.sweepSlice(...args)), origin: Z9 };
  },
};

const LATER_HOST = {
  ...simulatorHost(),
  inventory: {
    npu: { state: 'found' },
    devices: [
      { id: 'npu:0', kind: 'npu', product: 'z9', chip: 'AscendZ9', missing: [] },
      { id: 'sim:z9', kind: 'simulated', product: 'z9', missing: [] },
      { id: 'sim:a2', kind: 'simulated', product: 'a2', missing: [] },
    ],
  },
  getDeviceHandle: () => LATER_DEVICE,
};

const JOB = { id: 1, device: 'npu:0', operator: 'tan', dtype: 'int8', outDtype: 'float32', inplace: false };
const REQUESTS = {
  run: { ...JOB, input: { dtype: 'int8', shape: [0], strides: [1], offset: 0, byteLength: 0 } },
  sweep: JOB,
  bench: { ...JOB, sizes: [1], budgetMs: 1 },
  probe: { ...JOB, operators: ['tan'] },
};

async function exchangeMessages(features, type, request = REQUESTS[type]) {
  const sent = [];
  const session = new Session(LATER_HOST, async (frame) => sent.push(JSON.parse(frame)));
  session.receive(JSON.stringify({ type: 'hello', protocol: 1, features }));
  session.receive(JSON.stringify({ ...request, type }));
  await vi.waitFor(() => expect(['done', 'finished', 'failed']).toContain(sent.at(-1).type), {
    timeout: 30_000,
  });
  return sent;
}

test.each(Object.keys(REQUESTS))('a client without features can parse every answer to a %s', async (type) => {
  const sent = await exchangeMessages(undefined, type);
  for (const message of sent) {
    AGENT_MESSAGES_V1[message.type].parse(message);
    if (message.report) REPORTS_V1[type].parse(message.report);
  }
  const { origin } = type === 'run' ? sent.find((message) => message.type === 'result') : sent.at(-1).report;
  expect(origin).toEqual({ ...Z9, product: 'unknown' });
  expect(sent[0].devices.map(({ id, product, chip }) => [id, product, chip])).toEqual([
    ['npu:0', 'unknown', 'AscendZ9'],
    ['sim:a2', 'a2', undefined],
  ]);
});

test.each(Object.keys(REQUESTS))(
  'a client of this release can parse a later answer to a %s',
  async (type) => {
    for (const message of await exchangeMessages(OWN_FEATURES, type)) {
      expect(message.type).not.toBe('failed');
      expect(() => decodeAgentMessage(JSON.stringify(message))).not.toThrow();
      if (message.report) expect(JOB_SCHEMAS[type].report.safeParse(message.report).error).toBeUndefined();
    }
  },
);

const SUM = { ...JOB, operator: 'sum', dtype: 'float32' };

test('a client without features can parse why a sum has no sweep of its values', async () => {
  const { failure } = AGENT_MESSAGES_V1.failed.parse(
    (await exchangeMessages(undefined, 'sweep', SUM)).at(-1),
  );
  expect(failure).toMatchObject({
    kind: 'invalid',
    reason: { text: expect.stringContaining('by the length') },
  });
});

test.each([
  ['growth', { ...SUM, lengths: [2] }],
  ['fingerprint', { id: 1, device: 'npu:0' }],
])('the report of a %s names no product that its client does not know', async (type, request) => {
  const { report } = (await exchangeMessages(undefined, type, request)).at(-1);
  expect(JOB_SCHEMAS[type].report.parse(report).origin.product).toBe('unknown');
});

test('a client that names the new product and stage is told of them', async () => {
  const sent = await exchangeMessages(['product:z9', 'stage:compileMs'], 'run');
  expect(sent[0].devices).toEqual(LATER_HOST.inventory.devices);
  expect(sent[1]).toMatchObject({ type: 'timing', stage: 'compileMs' });
  expect(sent.at(-2).origin).toEqual(Z9);
});

test('the features list each name beyond version 1', () => {
  const names = {
    operator: ['tan', 'add'],
    dtype: ['int8', 'int3'],
    product: ['z9'],
    diagnosis: ['pole'],
    stage: [],
    range: ['safe', 'wrapped'],
  };
  expect(listFeatures(names)).toEqual([
    ...['call', 'working', 'arguments', 'formula', 'deterministic', 'growth', 'fingerprint'],
    ...['operator:add', 'dtype:int3', 'product:z9', 'range:wrapped'],
  ]);
});

test('a probe tries only the operators and dtypes that its client knows', () => {
  const request = { operators: ['tan', 'add', 'mul'], dtypes: ['int3', 'bool'] };
  expect(restrictProbe(request, new Peer())).toEqual({ operators: ['tan'], dtypes: ['bool'] });
  expect(restrictProbe(request, new Peer(['operator:mul', 'dtype:int3']))).toEqual({
    operators: ['tan', 'mul'],
    dtypes: ['int3', 'bool'],
  });
});

test('a summary keeps only the diagnoses that its reader knows, and gains those that it lacks', async () => {
  const report = await performJob('sweep', A2, { ...JOB, operator: 'log' }, createSilentContext(), () => {});
  const { lostSign: _, ...fewer } = report.summary.diagnoses;
  const withDiagnoses = (diagnoses) => ({ ...report, summary: { ...report.summary, diagnoses } });
  const later = withDiagnoses({ ...report.summary.diagnoses, cancellation: 3 });

  expect(REPORTS_V1.sweep.safeParse(later).success).toBe(false);
  // The logarithm has its pole at 0, and 128 values of int8 lie below that.
  expect(REPORTS_V1.sweep.parse(restrictReport(later, new Peer())).summary.diagnoses).toMatchObject({
    pole: 1,
    outsideDomain: 128,
  });
  expect(restrictReport(later, new Peer(['diagnosis:cancellation'])).summary.diagnoses.cancellation).toBe(3);
  expect(JOB_SCHEMAS.sweep.report.parse(withDiagnoses(fewer)).summary.diagnoses.lostSign).toBe(0);
});

test.each([
  ['sweep', { ...JOB, from: '0'.repeat(200), to: '1', samples: 2 ** 32, log: true }],
  ['bench', { ...JOB, sizes: Array(32).fill(2 ** 24), budgetMs: 60_000 }],
  ['probe', { ...JOB, operators: OPERATORS_V1 }],
])('the largest %s of version 1 is still accepted', (type, fields) => {
  const request = CLIENT_MESSAGES_V1[type].parse({ ...fields, type });
  expect(decodeClientMessage(JSON.stringify(request))).toMatchObject(request);
});
