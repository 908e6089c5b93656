import { once } from 'node:events';
import { defaultOutDtype } from '@aclnn-playground/shared/numbers/dtypes';
import { Client } from '@aclnn-playground/shared/protocol/client';
import { tensorOfText } from '@aclnn-playground/shared/test/helpers';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { sandbox, startAgent, TOKEN } from './harness.ts';

/** A sandbox that fails its test if the stand-in was misused. */
export function useSandbox(variables) {
  const box = sandbox(variables);
  onTestFinished(() => {
    const misuse = box.misuse();
    box.remove();
    expect(misuse).toEqual([]);
  });
  return box;
}

export async function useAgent(args = [], box = useSandbox()) {
  const agent = await startAgent(args, box);
  onTestFinished(() => agent.stop());
  return { ...agent, box };
}

export async function openSocket({ port }) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/ws?token=${TOKEN}`);
  await once(socket, 'open');
  return socket;
}

export async function connect(agent) {
  const socket = await openSocket(agent);
  let client;
  const inventory = await new Promise((resolve) => {
    client = new Client((frame) => new Promise((sent) => socket.send(frame, () => sent())), resolve);
    socket.on('message', (data, binary) => client.receive(binary ? data : String(data)));
    socket.on('close', () => client.close());
  });

  async function run(
    device,
    operator,
    text,
    { dtype = 'float32', view, inplace = false, outDtype, ...options } = {},
  ) {
    const input = await tensorOfText(text, dtype, view);
    return client.run(
      device,
      { operator, input, inplace, outDtype: outDtype ?? (inplace ? dtype : defaultOutDtype(dtype)) },
      options,
    );
  }
  return { socket, client, inventory, run };
}

export const failureOf = (promise) =>
  promise.then(
    () => expect.unreachable('the run succeeded'),
    (error) => error.failure ?? Promise.reject(error),
  );

/** For what another process does in its own time. */
export const eventually = (read) => expect.poll(read, { timeout: 30_000 });
