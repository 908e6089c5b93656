import { describe, expect, test, vi } from 'vitest';
import { callOf, numbersOf, tensorOfText } from '../../test/helpers.ts';
import { TEST_CATALOG } from '../../test/operators.ts';
import { Client } from './client.ts';
import { Session } from './session.ts';
import { simulatorHost } from './simulator-host.ts';

const ORIGIN = { kind: 'simulated', device: 'sim:a2', product: 'a2' };
const header = (dtype, length, byteLength) => ({
  dtype,
  shape: [length],
  strides: [1],
  offset: 0,
  byteLength,
});
const readFrame = (frame) => (typeof frame === 'string' ? JSON.parse(frame) : [...frame]);
/** A binary frame of job 1 at offset 0 begins with these bytes. */
const PREFIX = [1, 0, 0, 0, 0, 0, 0, 0];

function openSession(host) {
  const sent = [];
  const session = new Session({ ...simulatorHost(), ...host }, async (frame) => sent.push(readFrame(frame)));
  const send = (message) =>
    session.receive(Array.isArray(message) ? Uint8Array.from(message) : JSON.stringify(message));
  send({ type: 'hello', protocol: 1, features: ['call'] });
  return { send, sent };
}

describe('the agent', () => {
  test('reads several inputs from one padded stream, and writes several outputs to one', async () => {
    const calls = [];
    const outputs = [await tensorOfText('7, 8, 9', 'int8'), await tensorOfText('1')];
    async function run(call) {
      calls.push(call);
      return { outputs, origin: ORIGIN };
    }
    const { send, sent } = openSession({ catalog: TEST_CATALOG, getDeviceHandle: () => ({ run }) });
    const inputs = [header('int8', 3, 3), header('int16', 1, 2)];
    send({
      type: 'call',
      id: 1,
      device: 'sim:a2',
      operator: 'rms_norm',
      inputs,
      attributes: { epsilon: '-0' },
    });
    send([...PREFIX, 1, 2, 3, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0]);
    await vi.waitFor(() => expect(sent.at(-1).type).toBe('done'));

    expect(calls[0].inputs.map(numbersOf)).toEqual([[1, 2, 3], [256]]);
    expect(calls[0]).toMatchObject({ attributes: { epsilon: '-0' }, outDtype: null, inplace: false });
    expect(sent.slice(1, -1)).toEqual([
      { type: 'result', id: 1, origin: ORIGIN, outputs: [header('int8', 3, 3), header('float32', 1, 4)] },
      [...PREFIX, 7, 8, 9, 0, 0, 0, 0, 0, 0, 0, 0x80, 0x3f, 0, 0, 0, 0],
    ]);
  });

  test('reserves room for every input and output', () => {
    const reserve = vi.fn(() => () => {});
    const { send } = openSession({ catalog: TEST_CATALOG, reserve });
    const inputs = [header('float16', 100, 200), header('float64', 100, 800)];
    send({ type: 'call', id: 1, device: 'sim:a2', operator: 'rms_norm', inputs });
    send({ type: 'cancel', id: 1 });
    expect(reserve.mock.calls).toEqual([[200 + 800 + 200 + 4]]);
  });

  test.each([
    ['outer', 'limit.elements'],
    ['constructor', 'call.unknownOperator'],
  ])('refuses a call of %s before it reserves anything', (operator, key) => {
    const infer = ({ inputs: [a, b] }) => ({
      outputs: [a, { dtype: 'int8', shape: [...a.shape, ...b.shape] }],
    });
    const reserve = vi.fn();
    const { send, sent } = openSession({ catalog: { outer: { ...TEST_CATALOG.rms_norm, infer } }, reserve });
    const input = header('int8', 8192, 8192);
    send({ type: 'call', id: 1, device: 'sim:a2', operator, inputs: [input, input] });
    expect(sent.at(-1)).toMatchObject({
      type: 'failed',
      id: 1,
      failure: { kind: 'invalid', reason: { key } },
    });
    expect(reserve).not.toHaveBeenCalled();
  });
});

describe('the client', () => {
  const OLD_WELCOME = { type: 'welcome', protocol: 1, devices: [], npu: { state: 'found' } };

  function openClient() {
    const sent = [];
    const client = new Client(
      async (frame) => sent.push(readFrame(frame)),
      () => {},
    );
    const answer = (message) =>
      client.receive(Array.isArray(message) ? Uint8Array.from(message) : JSON.stringify(message));
    return { client, sent, answer };
  }

  test('waits for welcome, and sends an agent without features a run with no padding', async () => {
    const { client, sent, answer } = openClient();
    const result = client.run('npu:0', callOf('tan', [await tensorOfText('1, 2, 3', 'int8')]));
    expect(sent.map(({ type }) => type)).toEqual(['hello']);

    answer(OLD_WELCOME);
    const input = header('int8', 3, 3);
    expect(sent.slice(1)).toEqual([
      { type: 'run', id: 1, device: 'npu:0', operator: 'tan', inplace: false, outDtype: 'float32', input },
      [...PREFIX, 1, 2, 3],
    ]);
    answer({ type: 'result', id: 1, output: header('float32', 1, 4), origin: ORIGIN });
    answer([...PREFIX, 0, 0, 0x80, 0x3f]);
    answer({ type: 'done', id: 1, agentMs: 0 });
    expect((await result).outputs.map(numbersOf)).toEqual([[1]]);
  });

  test('sends a call to an agent that names the feature', async () => {
    const { client, sent, answer } = openClient();
    answer({ ...OLD_WELCOME, features: ['call', 'made-up'] });
    const call = callOf('affine', [await tensorOfText('5', 'int8'), null], { attributes: { negate: true } });
    void client.run('npu:0', call);
    expect(sent.slice(1)).toEqual([
      { ...call, type: 'call', id: 1, device: 'npu:0', inputs: [header('int8', 1, 1), null] },
      [...PREFIX, 5, 0, 0, 0, 0, 0, 0, 0],
    ]);
  });

  test.each([
    ['a new operator', 'affine', 1, {}],
    ['a second input', 'tan', 2, {}],
    ['an attribute', 'tan', 1, { scale: '2' }],
  ])('does not send %s to an agent without features', async (_, operator, count, attributes) => {
    const { client, sent, answer } = openClient();
    const inputs = Array(count).fill(await tensorOfText('1'));
    const result = client.run('npu:0', callOf(operator, inputs, { attributes }));
    answer(OLD_WELCOME);
    await expect(result).rejects.toThrow('This agent is too old for this call.');
    expect(sent).toHaveLength(1);
  });

  test('asks for determinism only of an agent that would not drop the key', async () => {
    const call = { ...callOf('tan', [await tensorOfText('1')]), deterministic: true };
    const older = openClient();
    older.answer({ ...OLD_WELCOME, features: ['call'] });
    await expect(older.client.run('npu:0', call)).rejects.toThrow('too old to set determinism');

    const newer = openClient();
    newer.answer({ ...OLD_WELCOME, features: ['call', 'deterministic'] });
    void newer.client.run('npu:0', call);
    expect([older.sent.length, newer.sent[1].deterministic]).toEqual([1, true]);
  });

  test('never sends a call that was cancelled before welcome', async () => {
    const { client, sent, answer } = openClient();
    const controller = new AbortController();
    const result = client.run('npu:0', callOf('tan', [await tensorOfText('1')]), {
      signal: controller.signal,
    });
    controller.abort();
    answer(OLD_WELCOME);
    await expect(result).rejects.toThrow('cancelled');
    expect(sent).toHaveLength(1);
  });
});
