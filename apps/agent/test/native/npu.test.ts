import { predictChoice } from '@aclnn-playground/shared/catalog/check';
import { UNARY_IDS } from '@aclnn-playground/shared/catalog/operators';
import { isComplex, isInteger } from '@aclnn-playground/shared/numbers/dtypes';
import { analyseResult, callOf, numbersOf, tensorOfText } from '@aclnn-playground/shared/test/helpers';
import { COMPUTED_DTYPES } from '@aclnn-playground/shared/test/samples';
import { describe, expect, test } from 'vitest';
import { connect, failureOf, useAgent, useSandbox } from '../fixtures.ts';
import { STAND_IN } from '../stand-in/build.ts';
import { useNpu } from './use-npu.ts';

function sampleText(dtype) {
  if (isInteger(dtype)) return '0, 1';
  return isComplex(dtype) ? '0.5-0.25j, 2+1j' : '0.25, 0.625';
}

const allCloseTo = (values) => values.map((value) => expect.closeTo(value, 4));

test.each([
  ['8.1', '8.1.RC1-stand-in'],
  ['8.5', '8.5.0-stand-in'],
])("CANN %s's layout runs the documented tan example, and is released on exit", async (layout, cann) => {
  const npu = await useNpu({ STAND_IN_DEVICES: '2' }, [], STAND_IN[layout]);
  const device = { kind: 'stand-in', product: 'a2', chip: 'Ascend910B3', cann };
  expect(npu.inventory.devices.slice(0, 2)).toMatchObject([{ id: 'npu:0', ...device }, { id: 'npu:1' }]);
  expect(npu.box.log('aclrtSetDevice')).toEqual([]);

  const streamed = [];
  const result = await npu.run('npu:1', 'tan', '[[1, 2], [3, 4]]', {
    onTiming: (stage) => streamed.push(stage),
  });
  expect(numbersOf(result.output)).toEqual(allCloseTo([1.5574, -2.185, -0.1425, 1.1578]));
  expect(result).toMatchObject({
    origin: { ...device, device: 'npu:1', overflowMode: 'inf-nan' },
    firstCall: true,
  });
  expect(streamed).toEqual(['queueMs', 'openMs', 'uploadMs', 'workspaceMs', 'deviceMs', 'downloadMs']);
  expect(result.timings.deviceMs).toBeGreaterThan(0);
  expect((await npu.run('npu:1', 'tan', '1')).firstCall).toBe(false);

  await npu.stop();
  expect(npu.box.log().slice(-2)).toEqual(['aclrtResetDevice 1', 'aclFinalize leaks=0']);
});

test.each([
  ['Ascend910B3', 'a2'],
  ['Ascend310P3', '310p'],
])(
  'on %s every unary operator, dtype and output is accepted or refused as the catalog says',
  async (chip, product) => {
    const npu = await useNpu({ STAND_IN_SOC: chip });
    const disagreements = [];
    async function compare(call, input) {
      const prediction = predictChoice(call, product, 1);
      // The source names no status for this refusal.
      if (prediction.status === null) return;
      const sent = callOf(call.operator, [input], call);
      const answer = await npu.client.run('npu:0', sent).catch((error) => error);
      if (answer.failure?.status !== (prediction.status ?? undefined)) disagreements.push(call);
      if (answer.failure) return;
      // The tolerance is one ULP of bfloat16, the least precise dtype that a value can pass through.
      const { output, reference } = await analyseResult(sent, answer);
      const wanted = numbersOf(reference);
      const near = (value, i) =>
        Object.is(value, wanted[i]) || Math.abs(value - wanted[i]) <= Math.abs(wanted[i]) / 128;
      if (!numbersOf(output).every(near)) disagreements.push({ ...call, got: numbersOf(output) });
    }

    for (const dtype of COMPUTED_DTYPES) {
      const input = await tensorOfText(sampleText(dtype), dtype);
      // Only the lists of dtypes depend on the product, so the 310P gets each input and each output, and not every pair.
      const outs =
        product === 'a2' || dtype === 'float32' ? COMPUTED_DTYPES : [...new Set([dtype, 'float32'])];
      const forms = [...outs.map((out) => [out, false]), [dtype, true]];
      // One operator's calls are sent together, so that the three processes seldom wait for each other.
      for (const operator of UNARY_IDS)
        await Promise.all(
          forms.map(([outDtype, inplace]) => compare({ operator, dtype, outDtype, inplace }, input)),
        );
    }
    expect(disagreements).toEqual([]);
  },
);

describe('shapes and views', () => {
  test('a view reaches aclCreateTensor with its own strides and offset', async () => {
    const npu = await useNpu();
    const { output, workspaceBytes } = await npu.run('npu:0', 'tan', '[[1, 2, 3], [4, 5, 6]]', {
      view: '[:, 1:].T',
    });
    expect(npu.box.log('aclCreateTensor')).toEqual([
      'aclCreateTensor dtype=0 shape=2,2 strides=1,3 offset=1 stored=6',
      'aclCreateTensor dtype=0 shape=2,2 strides=2,1 offset=0 stored=4',
    ]);
    expect([numbersOf(output), workspaceBytes]).toEqual([allCloseTo([2, 5, 3, 6].map(Math.tan)), 16]);
  });

  test('in place, the storage outside the view comes back untouched', async () => {
    const npu = await useNpu();
    const { output } = await npu.run('npu:0', 'asin', '7, 1, 7, -1', { view: '[1::2]', inplace: true });
    expect(numbersOf(output)).toEqual([7, Math.PI / 2, 7, -Math.PI / 2].map(Math.fround));
  });

  test('ranks 0 to 8 and empty tensors run, and rank 9 is refused by the device', async () => {
    const npu = await useNpu();
    const nested = (rank) => (rank ? `${'['.repeat(rank)}1${']'.repeat(rank)}` : 'tensor(1.)');
    for (let rank = 0; rank <= 8; rank++) {
      const { output } = await npu.run('npu:0', 'asin', nested(rank));
      expect([output.shape, numbersOf(output)]).toEqual([Array(rank).fill(1), [Math.fround(Math.PI / 2)]]);
    }
    for (const inplace of [false, true]) {
      expect((await npu.run('npu:0', 'atanh', 'tensor([], size=(0, 3))', { inplace })).output.shape).toEqual([
        0, 3,
      ]);
      expect((await npu.run('npu:0', 'atanh', '1, 2', { view: '[2:]', inplace })).output.shape).toEqual([0]);
    }
    expect(await failureOf(npu.run('npu:0', 'asin', nested(9)))).toMatchObject({
      status: 161002,
      detail: expect.stringContaining('8 dimensions'),
    });
  });
});

describe('failures', () => {
  test("a refusal carries the status, its name, CANN's whole text and a hint", async () => {
    const npu = await useNpu();
    expect(await failureOf(npu.run('npu:0', 'tan', '1', { dtype: 'int16', inplace: true }))).toMatchObject({
      kind: 'refused',
      status: 161002,
      statusName: 'ACLNN_ERR_PARAM_INVALID',
      reason: { text: 'aclnnInplaceTanGetWorkspaceSize refused the call.' },
      detail:
        'EZ1001: self has the unsupported dtype 6\n        TraceBack (most recent call last): 状态 161002',
      hint: { key: 'hint.parameters' },
    });
  });

  test('whichever call fails, everything is released and the next run works', async () => {
    const npu = await useNpu();
    const steps = [
      ['aclrtSetDevice', 0],
      ['aclrtCreateStream', 0],
      ['aclrtCreateEventExWithFlag', 1],
      ...[0, 1, 2].map((skip) => ['aclrtMalloc', skip]),
      ...[0, 1].flatMap((skip) => ['aclCreateTensor', 'aclrtMemcpy'].map((call) => [call, skip])),
      ...[0, 1, 2].map((skip) => ['aclrtRecordEvent', skip]),
      ...['aclnnAsinGetWorkspaceSize', 'aclnnAsin', 'aclrtSynchronizeStream', 'aclrtEventElapsedTime'].map(
        (call) => [call, 0],
      ),
    ];
    // The cast makes the call need a workspace, which is the third allocation.
    const run = () => npu.run('npu:0', 'asin', '1', { outDtype: 'float64' });
    for (const [call, skip] of steps) {
      npu.box.inject(call, 207001, { skip });
      expect(await failureOf(run())).toMatchObject({
        status: call === 'aclCreateTensor' ? null : 207001,
        reason: { text: `${call} failed.` },
        detail: expect.stringMatching(new RegExp(`^EE9999: injected fault in ${call}\n.*$`)),
      });
    }
    expect(numbersOf((await run()).output)).toEqual([Math.fround(Math.PI / 2)]);
    await npu.stop();
    expect(npu.box.log('aclFinalize')).toEqual(['aclFinalize leaks=0', 'aclFinalize leaks=0']);
  });

  test.each([
    [
      'aclnnAsin',
      'crash',
      { kind: 'crashed', signal: 'SIGSEGV', status: null, detail: 'stand-in: crashing in aclnnAsin' },
    ],
    ['aclnnAsin', 'exit', { kind: 'crashed', reason: { params: { code: 127 } } }],
    ['aclrtSynchronizeStream', 'hang', { kind: 'timeout' }],
    ['aclrtSynchronizeStream', 507015, { statusName: 'ACL_ERROR_RT_AICORE_EXCEPTION' }],
    ['aclnnAsin', 361001, { statusName: 'ACLNN_ERR_RUNTIME_ERROR', hint: { key: 'hint.deviceFault' } }],
    ['aclrtMemcpyAsync', 507013, { statusName: 'ACL_ERROR_RT_SYS_DMA' }],
    ['aclrtSetDevice', 507033, { statusName: 'ACL_ERROR_RT_DEV_SETUP_ERROR', hint: { key: 'hint.driver' } }],
  ])('%s: %s fails that job only, and the next gets a fresh process', async (call, action, failure) => {
    const npu = await useNpu({}, action === 'hang' ? ['--job-timeout', '5'] : []);
    npu.box.inject(call, action);
    const first = failureOf(npu.run('npu:0', 'asin', '1'));
    const second = npu.run('npu:0', 'asin', '0');
    expect(await first).toMatchObject(failure);
    expect(numbersOf((await second).output)).toEqual([0]);
    expect(npu.box.log('aclInit')).toHaveLength(3);
  });

  test.each([
    [507015, 507015],
    [107020, 361001],
  ])(
    'when the stream then fails with %i, the next job gets a fresh process',
    async (streamStatus, status) => {
      const npu = await useNpu({ STAND_IN_BROKEN_STREAM: String(streamStatus) });
      npu.box.inject('aclnnAsin', 561000);
      expect(await failureOf(npu.run('npu:0', 'asin', '1'))).toMatchObject({
        status,
        detail: expect.stringMatching(
          new RegExp(`aclnnAsin failed.*561000.*aclrtSynchronizeStream failed.*${streamStatus}`, 's'),
        ),
      });
      expect(numbersOf((await npu.run('npu:0', 'asin', '0')).output)).toEqual([0]);
    },
  );

  test('a missing operator is unavailable, and the others run', async () => {
    const npu = await useNpu({}, [], STAND_IN.withoutTan);
    expect(npu.inventory.devices[0].missing).toEqual(['aclnnTan', 'aclnnInplaceTan']);
    expect(await failureOf(npu.run('npu:0', 'tan', '1'))).toMatchObject({
      status: null,
      reason: { text: 'This CANN has no aclnnTan.' },
    });
    expect(numbersOf((await npu.run('npu:0', 'asin', '0')).output)).toEqual([0]);
  });

  test('a CANN that fails is an error, and never a simulation', async () => {
    const box = useSandbox({ ASCEND_HOME_PATH: STAND_IN['8.5'] });
    box.inject('aclrtGetDeviceCount', 507899);
    const { inventory, run } = await connect(await useAgent([], box));
    expect(inventory.npu).toMatchObject({ state: 'failed', failure: { status: 507899 } });
    expect(await failureOf(run('npu:0', 'asin', '1'))).toMatchObject({ status: 507899 });
  });
});

test('a CANN without the optional functions runs, also after a failure between the phases', async () => {
  const npu = await useNpu({}, [], STAND_IN['8.0']);
  // The third allocation is the workspace.
  npu.box.inject('aclrtMalloc', 207001, { skip: 2 });
  const run = () => npu.run('npu:0', 'asin', '0', { outDtype: 'float64' });
  expect(await failureOf(run())).toMatchObject({ status: 207001 });
  const { output, origin } = await run();
  expect([numbersOf(output), origin.cann, origin.overflowMode]).toEqual([[0], '8.0.0-stand-in', undefined]);
});

test('a kind of view that needs other kernels makes a first call of its own', async () => {
  const npu = await useNpu();
  const cases = [
    ['[:0]', true],
    ['', true],
    ['[1:]', false],
    ['.T', true],
    ['[:, ::2]', true],
    ['[1:, ::2]', false],
    ['[:, :2]', true],
    ['[:, 1:]', false],
  ];
  const text = '[[1, 2, 3], [4, 5, 6], [7, 8, 9]]';
  for (const [view, isFirst] of cases)
    expect([view, (await npu.run('npu:0', 'tan', text, { view })).firstCall]).toEqual([view, isFirst]);
});

test('an unknown chip runs, and the overflow mode is the one that the device reports', async () => {
  const npu = await useNpu({ STAND_IN_SOC: 'Ascend960', STAND_IN_OVERFLOW: 'saturation' });
  expect((await npu.run('npu:0', 'asin', '0')).origin).toMatchObject({
    product: 'unknown',
    overflowMode: 'saturation',
  });
});
