import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { hostname, userInfo } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { checkDriver } from '../src/doctor/host-checks.ts';
import { connect, eventually, useAgent, useSandbox } from './fixtures.ts';
import { runCli, TOKEN } from './harness.ts';
import { STAND_IN } from './stand-in/build.ts';

describe('serving', () => {
  test('the health route needs no token, and the log is JSON without one', async () => {
    const agent = await useAgent(['--log-level', 'debug']);
    expect(await (await fetch(`http://127.0.0.1:${agent.port}/healthz`)).json()).toEqual({
      status: 'ok',
      protocol: 1,
      npu: 'absent',
    });
    await (await connect(agent)).run('sim:a2', 'tan', '1');
    await once(new WebSocket(`ws://127.0.0.1:${agent.port}/ws?token=${TOKEN}-not`), 'error');
    await eventually(agent.output).toMatch(/socket refused"\}\n/);
    const lines = agent
      .output()
      .split('\n')
      .filter((line) => line.startsWith('{'));
    expect(lines.map((line) => JSON.parse(line).msg)).toEqual([
      'listening',
      'client connected',
      'device started',
      'job ended',
      'socket refused',
    ]);
    expect(lines.join()).not.toContain(TOKEN);
  });

  test('it serves TLS from a certificate, and warns when it listens widely without', async () => {
    const box = useSandbox();
    execFileSync(
      'openssl',
      'req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1'.split(
        ' ',
      ),
      { cwd: box.folder, stdio: 'ignore' },
    );
    const secure = await useAgent(
      ['--host', '0.0.0.0', '--tls-cert', 'cert.pem', '--tls-key', 'key.pem'],
      box,
    );
    await once(
      new WebSocket(`wss://127.0.0.1:${secure.port}/ws?token=${TOKEN}`, {
        ca: readFileSync(join(box.folder, 'cert.pem')),
      }),
      'open',
    );
    expect([secure.link.slice(0, 6), /without TLS/.test(secure.output())]).toEqual(['https:', false]);
    await eventually((await useAgent(['--host', '0.0.0.0'])).output).toMatch('beyond loopback without TLS');

    const serve = (line) => runCli(['--no-open', ...line.split(' ')], box);
    expect(await serve('--tls-cert key.pem --tls-key key.pem')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('Cannot use key.pem'),
    });
    expect(await serve('--tls-cert cert.pem')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('Give both'),
    });
    expect(await serve(`--port ${secure.port}`)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('The port is in use'),
    });
  });
});

describe('doctor', () => {
  const doctor = (cann, box = useSandbox(), ...more) =>
    runCli(['doctor', ...(cann ? ['--cann', cann] : []), ...more], box);
  const states = ({ checks }) => checks.map(({ name, state }) => `${name} ${state}`);

  test('without CANN it exits 1 with a fix, and the agent tells the page the same', async () => {
    const { code, json } = await doctor(undefined, useSandbox(), '--json');
    expect([code, json().status, states(json()).slice(0, 2)]).toEqual([
      1,
      null,
      ['platform ok', 'install failed'],
    ]);
    expect(json().checks[1].fix.text).toMatch('--cann');
    expect((await connect(await useAgent())).inventory.npu.checks).toEqual(json().checks);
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

    expect(probe.rows).toHaveLength(25 * 12 * 2);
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
    // libm is right where the kernel's model is hundreds of ULP off.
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

  test('the driver is known by its device files', () => {
    const { folder } = useSandbox();
    expect(checkDriver(folder)).toMatchObject({ state: 'failed', finding: { key: 'finding.noDriver' } });
    for (const name of ['davinci_manager', 'davinci0']) writeFileSync(join(folder, name), '');
    expect(checkDriver(folder).state).toBe('ok');
  });
});
