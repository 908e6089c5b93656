import { cpSync, mkdirSync } from 'node:fs';
import { hostname, userInfo } from 'node:os';
import { join } from 'node:path';
import { OPERATOR_IDS } from '@aclnn-playground/shared/catalog/operators';
import { describe, expect, test } from 'vitest';
import { useSandbox } from '../fixtures.ts';
import { runCli } from '../harness.ts';
import { STAND_IN } from '../stand-in/build.ts';

describe('doctor', () => {
  const doctor = (cann, box = useSandbox(), ...more) => runCli(['doctor', '--cann', cann, ...more], box);
  const states = ({ checks }) => checks.map(({ name, state }) => `${name} ${state}`);

  test('it checks in order, tries every call, and names no user or host', async () => {
    const box = useSandbox({
      STAND_IN_SOC: 'Ascend310P3',
      STAND_IN_OVERFLOW: 'saturation',
      ACLNN_PLAYGROUND_TOKEN: 'hush-hush',
    });
    const root = join(box.folder, userInfo().username, hostname(), 'hush-hush');
    cpSync(STAND_IN.withoutTan, root, { recursive: true });
    mkdirSync(join(root, 'opp/built-in/op_impl/ai_core/tbe/kernel/ascend310p'), { recursive: true });
    const { code, stdout, json } = await doctor(root, box, '--json');
    const { checks, probe, device } = json();
    expect([code, device.kind]).toEqual([0, 'stand-in']);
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

    expect(probe.rows).toHaveLength(probe.total);
    expect(new Set(probe.rows.map(({ operator }) => operator))).toEqual(new Set(OPERATOR_IDS));
    const row = (operator, dtype) =>
      probe.rows.find((one) => one.operator === operator && one.dtype === dtype && !one.inplace);
    expect(row('tan', 'float32')).toMatchObject({
      departs: true,
      failure: { reason: { key: 'cann.symbol' } },
    });
    expect(row('exp', 'float32')).toMatchObject({
      departs: true,
      predicted: 'refused',
      ran: { unlikeSimulator: null },
    });
    expect(row('asin', 'bfloat16')).toMatchObject({ departs: false, failure: { status: 161002 } });
    // The stand-in's libm is accurate where the simulated kernel is not, so the two must differ.
    expect(row('asin', 'float32').ran.maxUlp).toBeLessThan(1);
    expect(row('asin', 'float32').ran.unlikeSimulator).toBeGreaterThan(5);
  });

  test.each([
    ['aclInit', 'crash', /FAILED +Libraries: .*crashed with SIGSEGV/],
    ['aclInit', 100039, /FAILED +Libraries.*Fix: A link-time stub/s],
    ['aclrtGetDeviceCount', 207006, /FAILED +Devices.*Fix: This user may not open/s],
    ['aclrtSetDevice', 507033, /FAILED +Opening.*DEV_SETUP_ERROR.*Fix: Check that npu-smi/s],
    ['aclrtMalloc', 207001, /No NPU is usable\. aclrtMalloc failed.*out of memory/s],
  ])('when %s gives %s it says so, and exits 1', async (call, action, text) => {
    const box = useSandbox();
    box.inject(call, action, { times: 99 });
    expect(await doctor(STAND_IN['8.1'], box)).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(text),
    });
  });
});
