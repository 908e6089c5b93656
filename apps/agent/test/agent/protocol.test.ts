import { on, once } from 'node:events';
import { callOf, numbersOf } from '@aclnn-playground/shared/test/helpers';
import { expect, test } from 'vitest';
import { connect, eventually, failureOf, openSocket, useAgent } from '../fixtures.ts';

/** This client follows only docs/protocol.md, so it cannot share a mistake with the project's client. */
async function connectPlainClient(agent, { hello = true } = {}) {
  const socket = await openSocket(agent);
  const frames = on(socket, 'message');
  const next = async () => {
    const [data, binary] = (await frames.next()).value;
    return binary ? data : JSON.parse(data);
  };
  const send = (message) =>
    socket.send(typeof message === 'string' || Buffer.isBuffer(message) ? message : JSON.stringify(message));
  const ask = (message) => {
    send(message);
    return next();
  };
  if (hello) await ask({ type: 'hello', protocol: 1 });
  return { socket, send, next, ask };
}

const input = { dtype: 'float32', shape: [1], strides: [1], offset: 0, byteLength: 4 };
const RUN = {
  type: 'run',
  id: 7,
  device: 'sim:a2',
  operator: 'asin',
  inplace: false,
  outDtype: 'float32',
  input,
};
const chunk = (id, offset, hex) =>
  Buffer.concat([Buffer.from(Uint32Array.of(id, offset).buffer), Buffer.from(hex, 'hex')]);

test('protocol 1, as documented', async () => {
  const client = await connectPlainClient(await useAgent(), { hello: false });
  const welcome = await client.ask({ type: 'hello', protocol: 1 });
  expect(welcome).toMatchObject({ type: 'welcome', protocol: 1, npu: { state: 'absent' } });
  expect(welcome.devices.map(({ id }) => id)).toEqual([
    'sim:910',
    'sim:310p',
    'sim:310b',
    'sim:a2',
    'sim:a3',
  ]);
  client.send(RUN);
  client.send(chunk(7, 0, 'a470'));
  expect(await client.ask(chunk(7, 2, '3d3f'))).toEqual({ type: 'queued', id: 7, ahead: 0 });
  expect(await client.next()).toMatchObject({ type: 'timing', id: 7, stage: 'queueMs' });
  expect(await client.next()).toMatchObject({ type: 'timing', id: 7, stage: 'simulatorMs' });
  expect(await client.next()).toMatchObject({
    type: 'result',
    id: 7,
    output: input,
    origin: { kind: 'simulated' },
  });
  expect((await client.next()).readFloatLE(8)).toBe(Math.fround(0.8330927));
  expect(await client.next()).toMatchObject({ type: 'done', id: 7 });
});

test('a malformed message gets a clear error, and every client carries on', async () => {
  const agent = await useAgent();
  const client = await connectPlainClient(agent, { hello: false });
  const other = await connect(agent);
  const answer = async (message) => {
    const { reason, failure } = await client.ask(message);
    return (reason ?? failure.reason).text;
  };
  expect(await answer(RUN)).toMatch('must be hello');
  expect(await answer({ type: 'hello', protocol: 99 })).toMatch(
    'speaks protocol 1, and the client speaks 99',
  );
  await client.ask({ type: 'hello', protocol: 1 });
  for (const [message, text] of [
    ['{', 'not JSON'],
    ['null', 'expected object'],
    [{ type: 'dance' }, 'type:'],
    [Buffer.from([1, 2]), 'binary frame'],
    [{ ...RUN, operator: 'system' }, 'operator:'],
    [{ ...RUN, input: { ...input, strides: [-1] } }, 'input.strides.0:'],
    [{ ...RUN, input: { ...input, offset: 1 } }, 'outside a storage'],
    [{ ...RUN, input: { ...input, byteLength: 2 ** 40 } }, 'past the limit'],
    [{ ...RUN, input: { ...input, shape: [2 ** 30], strides: [0] } }, 'past the limit'],
    [{ ...RUN, inplace: true, outDtype: 'float16' }, 'In place'],
  ]) {
    expect(await answer(message)).toMatch(text);
  }
  client.send(RUN);
  expect(await answer(RUN)).toMatch('Job 7 is still running');
  expect(await answer(chunk(7, 0, '0000000000'))).toMatch('does not fit');

  client.send(Buffer.alloc(4 * 2 ** 20 + 1));
  expect((await once(client.socket, 'close'))[0]).toBe(1009);
  expect((await failureOf(other.run('gpu', 'asin', '0'))).reason.text).toMatch(
    'no device gpu here. The devices are sim:910',
  );
  expect(numbersOf((await other.run('sim:a2', 'asin', '0')).output)).toEqual([0]);
});

test('a tensor larger than a message arrives whole', async () => {
  const { client } = await connect(await useAgent());
  const values = Float64Array.from({ length: 700_001 }, (_, i) => i / 1e6);
  const tensor = {
    dtype: 'float64',
    bytes: new Uint8Array(values.buffer),
    shape: [values.length],
    strides: [1],
    offset: 0,
  };
  const { outputs } = await client.run('sim:a3', callOf('tan', [tensor]));
  expect(Buffer.compare(outputs[0].bytes, new Uint8Array(values.map(Math.tan).buffer))).toBe(0);
});

test('past its bounds the agent says that it is busy, and room comes back when a client leaves', async () => {
  const agent = await useAgent();
  const many = await connectPlainClient(agent);
  const large = await connectPlainClient(agent);
  for (let id = 0; id < 16; id++) many.send({ ...RUN, id });
  expect(await many.ask({ ...RUN, id: 16 })).toMatchObject({ id: 16, failure: { kind: 'busy' } });

  const full = {
    ...RUN,
    outDtype: 'complex128',
    input: { ...input, dtype: 'complex128', shape: [2 ** 24], byteLength: 2 ** 28 },
  };
  large.send({ ...full, id: 1 });
  expect(await large.ask({ ...full, id: 2 })).toMatchObject({ id: 2, failure: { kind: 'busy' } });
  many.socket.close();
  await eventually(async () => {
    large.send({ ...full, id: 3 });
    // The agent sends nothing for an accepted job that waits for its bytes, so the cancel forces an answer.
    large.send({ type: 'cancel', id: 3 });
    return (await large.next()).failure.kind;
  }).toBe('cancelled');
});
