import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { callOf, numbersOf } from '@aclnn-playground/shared/test/helpers';
import { describe, expect, test } from 'vitest';
import { connect, eventually, failureOf, useAgent, useSandbox } from '../fixtures.ts';
import { runCli } from '../harness.ts';
import { STAND_IN } from '../stand-in/build.ts';

async function useNpu(args = [], variables = {}) {
  const agent = await useAgent(
    ['--cann', STAND_IN['8.1'], '--log-level', 'debug', ...args],
    useSandbox(variables),
  );
  const logged = (msg) =>
    agent
      .output()
      .split('\n')
      .flatMap((line) =>
        line.startsWith('{') && line.endsWith('}') && JSON.parse(line).msg === msg ? [JSON.parse(line)] : [],
      );
  return { ...agent, ...(await connect(agent)), logged };
}

const expectNpuWorks = async ({ run }) =>
  expect(numbersOf((await run('npu:0', 'asin', '0')).output)).toEqual([0]);
const EVERY_FLOAT32 = { operator: 'asin', dtype: 'float32', outDtype: 'float32', inplace: false };
const createRunMessage = (id, count) =>
  JSON.stringify({
    type: 'run',
    id,
    device: 'npu:0',
    operator: 'tan',
    inplace: false,
    outDtype: 'complex128',
    input: { dtype: 'float32', shape: [count], strides: [0], offset: 0, byteLength: 4 },
  });
const createChunk = (id) => new Uint8Array(Uint32Array.of(id, 0, 0).buffer);

describe('devices', () => {
  test('an NPU is opened when first used, reports its memory, and is released when idle', async () => {
    const npu = await useNpu(['--idle', '1', '--npus', '0,2'], {
      STAND_IN_DEVICES: '3',
      STAND_IN_MEMORY: '1000000',
    });
    expect(await npu.ping()).toEqual(['npu:0', 'npu:2'].map((id) => ({ id, open: false, jobs: 0 })));
    expect((await failureOf(npu.run('npu:1', 'asin', '0'))).reason.text).toMatch('no device npu:1');
    await expectNpuWorks(npu);
    await eventually(() => npu.box.log().slice(-2)).toEqual(['aclrtResetDevice 0', 'aclFinalize leaks=0']);
    expect((await npu.ping())[0]).toEqual({
      id: 'npu:0',
      open: false,
      jobs: 0,
      memory: { free: 1e6, total: 1e6 },
    });
    await expectNpuWorks(npu);
    expect(npu.box.log('aclrtSetDevice')).toEqual(['aclrtSetDevice 0', 'aclrtSetDevice 0']);
  });

  test('--npus picks the default device, and must name devices that exist', async () => {
    const run = (npus) =>
      runCli(
        ['run', 'tan', '--values', '1', '--json', '--cann', STAND_IN['8.1'], '--npus', npus],
        useSandbox({ STAND_IN_DEVICES: '2' }),
      );
    expect((await run('1')).json().device.id).toBe('npu:1');
    expect((await run('5')).json().message).toMatch('--npus names npu:5, and CANN sees only npu:0, npu:1');
  });

  test('running out of memory fails that job alone', async () => {
    const npu = await useNpu([], { STAND_IN_MEMORY: '1000' });
    const large = failureOf(npu.run('npu:0', 'asin', '0 '.repeat(200)));
    const small = expectNpuWorks(npu);
    expect(await large).toMatchObject({ status: 207001, hint: { key: 'hint.memory' } });
    await small;
    expect(npu.logged('device started')).toHaveLength(1);
  });

  test('restarts back off while the faults go on, and another client is not held up', async () => {
    const npu = await useNpu();
    npu.box.inject('aclrtSetDevice', 507033, { times: 3 });
    const failed = [0, 1, 2].map(() => failureOf(npu.run('npu:0', 'asin', '0')));
    expect(numbersOf((await (await connect(npu)).run('sim:a2', 'asin', '0')).output)).toEqual([0]);
    expect((await Promise.all(failed)).map(({ status }) => status)).toEqual([507033, 507033, 507033]);
    await expectNpuWorks(npu);
    npu.box.inject('aclnnAsin', 'crash');
    await failureOf(npu.run('npu:0', 'asin', '0'));
    await eventually(() => npu.logged('device faulted').map(({ backoffMs }) => backoffMs)).toEqual([
      0, 250, 500, 0,
    ]);
  });
});

describe('clients', () => {
  const outcomes = (npu) => npu.logged('job ended').map(({ outcome }) => outcome);

  test('one that leaves in mid-upload or mid-job has its work cancelled', async () => {
    const npu = await useNpu();
    const leaving = await connect(npu);
    leaving.socket.send(createRunMessage(99, 1));
    await new Promise((onProgress) =>
      leaving.client.perform('sweep', 'npu:0', EVERY_FLOAT32, { onProgress }).catch(() => {}),
    );
    leaving.socket.terminate();
    await eventually(() => outcomes(npu)).toEqual(['cancelled', 'cancelled']);
    await eventually(async () => (await npu.ping())[0].jobs).toBe(0);
    await expectNpuWorks(npu);
  });

  test('one that stops reading or goes silent is dropped, and one that answers pings is not', async () => {
    const npu = await useNpu(['--heartbeat', '1']);
    const notReading = await connect(npu);
    const silent = await connect(npu);
    for (const { socket } of [notReading, silent]) socket.pause();
    notReading.socket.send(createRunMessage(99, 2 ** 22));
    notReading.socket.send(createChunk(99));
    await eventually(() =>
      npu
        .logged('client dropped')
        .map(({ client }) => client)
        .sort(),
    ).toEqual([2, 3]);
    await eventually(() => outcomes(npu)).toEqual(['cancelled']);
    await expectNpuWorks(npu);
  });

  test('one that keeps asking and never reads is dropped at the bound on unsent bytes', async () => {
    const npu = await useNpu();
    const { socket } = await connect(npu);
    socket.on('error', () => {}).pause();
    // A welcome is much larger than a hello, so the agent's unsent bytes grow fast.
    while (npu.logged('client dropped').length === 0) {
      for (let i = 0; i < 5000; i++) socket.send('{"type":"hello","protocol":1}');
      await new Promise((sent) => socket.send('{"type":"ping"}', sent));
      // Waiting for the other client's pong lets this process read the agent's log.
      await npu.ping();
    }
    expect(npu.logged('client dropped')[0].why).toBe('it has stopped reading');
    await expectNpuWorks(npu);
  });

  test('none sees or cancels another’s job', async () => {
    const npu = await useNpu();
    const other = await connect(npu);
    const receivedTypes = [];
    other.socket.on('message', (frame) => receivedTypes.push(JSON.parse(frame).type));
    npu.box.inject('aclrtSetDevice', 'hold');
    const heldRun = npu.run('npu:0', 'asin', '0');
    await eventually(npu.box.held).toBe(true);
    other.socket.send('{"type":"cancel","id":1}');
    await other.ping();
    npu.box.release();
    expect(numbersOf((await heldRun).output)).toEqual([0]);
    await other.ping();
    expect(receivedTypes).toEqual(['pong', 'pong']);
  });
});

describe('stopping', () => {
  const childrenOf = ({ pid }) =>
    readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g).map(Number);
  const isRunning = (pid) =>
    existsSync(`/proc/${pid}`) && !/\) Z/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));

  test.each(['SIGINT', 'SIGTERM'])(
    '%s releases the device, also in the middle of a sweep',
    async (signal) => {
      const npu = await useNpu();
      await new Promise((onProgress) =>
        npu.client.perform('sweep', 'npu:0', EVERY_FLOAT32, { onProgress }).catch(() => {}),
      );
      expect(await npu.stop(signal)).toEqual([0, null]);
      expect(npu.box.log().slice(-2)).toEqual(['aclrtResetDevice 0', 'aclFinalize leaks=0']);
    },
  );

  test('the device is released also when only half of its answer has arrived', async () => {
    const npu = await useNpu();
    await expectNpuWorks(npu);
    const [child] = childrenOf(npu);
    const written = () => Number(/wchar: (\d+)/.exec(readFileSync(`/proc/${child}/io`, 'utf8'))[1]);
    npu.box.inject('aclrtSynchronizeStream', 'hold');
    // The output is larger than a pipe's buffer, so the device's process can write only part of it.
    const input = {
      dtype: 'float32',
      shape: [2 ** 18],
      strides: [1],
      offset: 0,
      bytes: new Uint8Array(2 ** 20),
    };
    npu.client.run('npu:0', callOf('asin', [input])).catch(() => {});
    await eventually(npu.box.held).toBe(true);
    process.kill(npu.pid, 'SIGSTOP');
    npu.box.release();
    await eventually(written).toBeGreaterThan(2 ** 15);
    process.kill(child, 'SIGSTOP');
    process.kill(npu.pid, 'SIGCONT');
    await npu.ping();
    const stopped = npu.stop();
    await eventually(() => npu.logged('device released')).toHaveLength(1);
    process.kill(child, 'SIGCONT');
    await stopped;
    expect(npu.box.log().slice(-2)).toEqual(['aclrtResetDevice 0', 'aclFinalize leaks=0']);
  });

  test('no child outlives a killed agent, not even one that hangs in CANN', async () => {
    const npu = await useNpu();
    await npu.run('sim:a2', 'asin', '0');
    npu.box.inject('aclrtSynchronizeStream', 'hang');
    const hung = failureOf(npu.run('npu:0', 'asin', '0'));
    await eventually(() => npu.box.log('injected').length).toBe(1);
    const children = childrenOf(npu);
    expect(children.filter(isRunning)).toHaveLength(2);
    await Promise.all([npu.stop('SIGKILL'), once(npu.socket, 'close')]);
    expect((await hung).kind).toBe('offline');
    await eventually(() => children.filter(isRunning)).toEqual([]);
  });
});

test('the agent works under node --watch, whose messages share the devices’ channel', async () => {
  await expectNpuWorks(await useNpu([], { WATCH_REPORT_DEPENDENCIES: '1' }));
});
