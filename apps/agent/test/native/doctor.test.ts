import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { hostname, userInfo } from 'node:os';
import { join } from 'node:path';
import { OPERATOR_IDS } from '@aclnn-playground/shared/catalog/operators';
import { describe, expect, test } from 'vitest';
import { eventually, useSandbox } from '../fixtures.ts';
import { runCli, startInTerminal } from '../harness.ts';
import { STAND_IN } from '../stand-in/build.ts';

describe('doctor', () => {
  const doctor = (cann, box = useSandbox(), ...more) => runCli(['doctor', '--cann', cann, ...more], box);
  const states = ({ checks }) => checks.map(({ name, state }) => `${name} ${state}`);

  test('without an NPU or a place to write, it says why there is no report, and keeps an older one', async () => {
    const box = useSandbox();
    const path = join(box.folder, 'report.json');
    writeFileSync(path, 'older');
    const noNpu = await runCli(['doctor', '--report', path], box);
    expect([noNpu.code, readFileSync(path, 'utf8')]).toEqual([1, 'older']);
    expect(noNpu.stdout).toContain('No device report was written. It needs an NPU');
    const noFolder = await runCli(['doctor', '--report', join(box.folder, 'no', 'report.json')], box);
    expect([noFolder.code, noFolder.stdout, noFolder.stderr]).toEqual([
      2,
      '',
      expect.stringContaining('Cannot write'),
    ]);
  });

  test('it checks in order, tries every call, and names no user or host', async () => {
    const box = useSandbox({
      STAND_IN_SOC: 'Ascend310P3',
      STAND_IN_OVERFLOW: 'saturation',
      ACLNN_PLAYGROUND_TOKEN: 'hush-hush',
    });
    const root = join(box.folder, userInfo().username, hostname(), 'hush-hush');
    cpSync(STAND_IN.withoutTan, root, { recursive: true });
    mkdirSync(join(root, 'opp/built-in/op_impl/ai_core/tbe/kernel/ascend310p'), { recursive: true });
    // The verdict does not count a missing kernel of an undocumented operator as a failure.
    box.inject('aclnnTanhGetWorkspaceSize', 561103, { times: 99 });
    const path = join(box.folder, 'report.json');
    const { code, stdout, json } = await doctor(root, box, '--json', '--report', path);
    const { checks, probe, device, verdict } = json();
    expect([code, device.kind]).toEqual([0, 'stand-in']);
    // tan has two forms and is tried in 17 dtypes.
    expect(verdict).toMatchObject({ state: 'warning', calls: { missing: 34, failed: 0 } });
    expect(states(json()).filter((line) => !line.startsWith('driver'))).toEqual([
      ...['platform', 'install', 'libraries', 'stubs', 'kernels', 'devices', 'chip', 'overflow'].map(
        (name) => `${name} ok`,
      ),
      'symbols warning',
    ]);
    expect(checks[2].detail).toContain('libopapi.so: ~/<user>/<host>/<token>/lib64/libopapi.so');
    expect(stdout).not.toMatch(
      new RegExp(`hush-hush|${box.folder}|/${userInfo().username}/|/${hostname()}/`),
    );

    const saved = readFileSync(path, 'utf8');
    const report = JSON.parse(saved);
    expect(json().report).toEqual({ written: true });
    expect(saved).not.toMatch(new RegExp(`hush-hush|"host"|\\b(${userInfo().username}|${hostname()})\\b`));
    expect(report).toMatchObject({ version: 1, origin: { kind: 'stand-in', chip: 'Ascend310P3' } });
    const find = (part, operator) => report[part].find((one) => one.operator === operator);
    expect([find('probe', 'tan').outcome, find('outputs', 'tanh').status]).toEqual(['refused', 561103]);
    // float16 has 63,488 finite values, and asin(1) rounds to 3e48.
    expect(find('survey', 'asin')).toMatchObject({ dtype: 'float16', count: 63488 });
    const { inputs, result } = find('outputs', 'asin');
    expect(result.output.bits.split(' ')[inputs[0].bits.split(' ').indexOf('3c00')]).toBe('3e48');
    expect(report.fingerprint.map(({ id }) => id)).toContain('sumOrder');

    expect(probe.rows).toHaveLength(probe.total);
    expect(new Set(probe.rows.map(({ operator }) => operator))).toEqual(new Set(OPERATOR_IDS));
    const row = (operator, dtype) =>
      probe.rows.find((one) => one.operator === operator && one.dtype === dtype && !one.inplace);
    expect(row('tan', 'float32')).toMatchObject({
      departs: true,
      failure: { reason: { key: 'cann.symbol' } },
    });
    // Huawei does not document exp for the 310P, and it is no surprise that it runs.
    expect(row('exp', 'float32')).toMatchObject({
      departs: false,
      predicted: 'unknown',
      ran: { unlikeSimulator: expect.any(Number) },
    });
    expect(row('tanh', 'float32')).toMatchObject({ departs: false, failure: { status: 561103 } });
    expect(row('layer_norm', 'float32').ran.beyondBound).toBe(0);
    expect(row('asin', 'bfloat16')).toMatchObject({ departs: false, failure: { status: 161002 } });
    // The stand-in's libm is accurate where the simulated kernel is not, so the two must differ.
    expect(row('asin', 'float32').ran.maxUlp).toBeLessThan(1);
    expect(row('asin', 'float32').ran.unlikeSimulator).toBeGreaterThan(5);
  });

  test.each([
    ['aclInit', 'crash', /FAILED +Libraries: .*crashed with SIGSEGV/],
    ['aclInit', 100039, /FAILED +Libraries.*Fix: A link-time stub/s],
    ['aclInit', 500000, /CANN 8\.5\.0-stand-in.*ok +Libraries.*FAILED +Devices: aclInit.*Another container/s],
    ['aclrtGetDeviceCount', 207004, /FAILED +Devices.*EE9999.*Fix: .*ASCEND_RT_VISIBLE_DEVICES/s],
    ['aclrtGetDeviceCount', 207006, /FAILED +Devices.*Fix: This user may not open/s],
    ['aclrtSetDevice', 507033, /FAILED +Opening.*DEV_SETUP_ERROR.*Fix: Check that npu-smi/s],
    ['aclrtMalloc', 207001, /No NPU is usable\. aclrtMalloc failed.*out of memory/s],
  ])('when %s gives %s it says so, and exits 1', async (call, action, text) => {
    const box = useSandbox();
    box.inject(call, action, { times: 99 });
    expect(await doctor(STAND_IN['8.5'], box)).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(text),
    });
  });

  function copyInstall(box, kernelFolder) {
    const root = join(box.folder, 'cann');
    cpSync(STAND_IN['8.5'], root, { recursive: true });
    mkdirSync(join(root, 'opp/built-in/op_impl/ai_core/tbe/kernel', kernelFolder), { recursive: true });
    return root;
  }

  test('calls that fail after others have worked fail the host', async () => {
    const box = useSandbox();
    box.inject('aclrtMalloc', 207001, { skip: 60, times: 9999 });
    const { code, json } = await doctor(STAND_IN['8.5'], box, '--json');
    const { status, message, verdict } = json();
    expect([code, status, verdict.state, verdict.text]).toEqual([1, 207001, 'failed', message]);
    expect(verdict.calls.ran).toBeGreaterThan(0);
  });

  test('a device that keeps faulting is not tried to the end', async () => {
    const box = useSandbox();
    box.inject('aclrtSynchronizeStream', 507015, { skip: 2, times: 9999 });
    const { code, json } = await doctor(STAND_IN['8.5'], box, '--json');
    expect([code, json()]).toMatchObject([
      1,
      {
        status: 507015,
        message: expect.stringContaining('ended after 7 of'),
        verdict: { calls: { ran: 2, failed: 5 } },
      },
    ]);
  });

  test('one refusal of a call that should work is enough, and the text ends with the verdict', async () => {
    // This stand-in adds 16-bit terms in 16 bits, which aclnnReduceSum must not do.
    const box = useSandbox({ STAND_IN_SOC: 'Ascend310P3', STAND_IN_ACCUMULATOR: 'own' });
    box.inject('aclnnSinGetWorkspaceSize', 161002);
    const { code, stdout } = await doctor(STAND_IN['8.5'], box);
    expect(code).toBe(1);
    expect(stdout).toMatch(/does not document for this product:\n {2}aclnnTanh: ran\n {2}aclnnExp: ran/);
    // Cancellation gives a correct LayerNorm many ULPs, so a sum is judged by its bound instead.
    expect(stdout).not.toMatch(/aclnnLayerNorm float32: up to/);
    expect(stdout).toMatch(/any correct kernel may give: .*\n {2}aclnnReduceSum float16: 1 of 1 results/);
    expect(stdout.split('\n\n').at(-1)).toMatch(
      /^Verdict: FAILED\. 1 of the \d+ calls that should work failed on npu:0 \(the test stand-in.*aclnnSinGetWorkspaceSize refused/,
    );
  });

  test.each([
    ['aclInit', 0, 'before any call'],
    ['aclrtSetDevice', 0, 'before any call'],
    ['aclrtSynchronizeStream', 5, 'after 5 of \\d+ calls, of which 0 failed'],
  ])('Ctrl-C while %s hangs gives no verdict', async (call, skip, when) => {
    const box = useSandbox();
    box.inject(call, 'hold', { skip });
    const terminal = startInTerminal(['doctor', '--json', '--cann', STAND_IN['8.5']], box);
    await eventually(box.held).toBe(true);
    const { code, stdout } = await terminal.pressCtrlC();
    const report = JSON.parse(stdout);
    expect([code, report]).toMatchObject([
      130,
      {
        status: null,
        message: expect.stringMatching(new RegExp(`interrupted ${when}`)),
        verdict: { state: 'interrupted' },
      },
    ]);
    expect(states(report).filter((line) => line.endsWith('failed'))).toEqual([]);
  });

  test('a toolkit without its operator package is named as such, and the checks go on', async () => {
    const box = useSandbox();
    const root = copyInstall(box, 'ascend310p');
    for (const name of readdirSync(join(root, 'lib64')))
      if (name.startsWith('libopapi')) rmSync(join(root, 'lib64', name));
    const { code, stdout } = await doctor(root, box);
    expect(code).toBe(1);
    expect(stdout).toMatch(
      /FAILED +CANN install.*Ascend-cann-CHIP-ops.*warning Kernel package.*ok +Opening.*Verdict: FAILED.*no operator library/s,
    );
  });

  test('an operator library that does not load fails the host, with its cause', async () => {
    const box = useSandbox();
    const root = copyInstall(box, 'ascend910b');
    rmSync(join(root, 'lib64/libopapi_cv.so'));
    writeFileSync(join(root, 'lib64/libopapi_nn.so'), 'damaged');
    const { code, json } = await doctor(root, box, '--json');
    const { checks, verdict } = json();
    expect([code, checks[2]]).toMatchObject([
      1,
      { state: 'failed', detail: expect.stringContaining('too short') },
    ]);
    expect(verdict.text).toMatch(/should work failed.*libopapi_nn\.so could not be loaded/);
  });

  test('it claims no agreement with predictions that an unknown chip does not have', async () => {
    const box = useSandbox({ STAND_IN_SOC: 'Ascend960' });
    // A few calls are enough for a report.
    box.inject('aclrtSynchronizeStream', 'hold', { skip: 5 });
    const terminal = startInTerminal(['doctor', '--cann', STAND_IN['8.5']], box);
    await eventually(box.held).toBe(true);
    const { stdout } = await terminal.pressCtrlC();
    expect(stdout).toContain('no predictions to compare with');
    expect(stdout).not.toMatch(/as predicted:|differ from the simulator/);
  });

  test.each([
    ['Ascend950PR_9599', 'ascend950', 'ok'],
    ['Ascend950DT_95A1', 'ascend910b', 'warning'],
    ['Ascend910_95', 'ascend910_95', 'ok'],
  ])('%s is the Ascend 950, and with kernels in %s that check is %s', async (chip, folder, state) => {
    const box = useSandbox({ STAND_IN_SOC: chip });
    // The checks are enough here, so the device does not open.
    box.inject('aclrtSetDevice', 507033);
    const { json } = await doctor(copyInstall(box, folder), box, '--json');
    expect(states(json())).toEqual(expect.arrayContaining([`kernels ${state}`, 'chip ok']));
  });
});
