import { once } from 'node:events';
import { defaultOutDtype } from '@aclnn-playground/shared/numbers/dtypes';
import { Client } from '@aclnn-playground/shared/protocol/client';
import { tensorOfText } from '@aclnn-playground/shared/test/helpers';
import { WebSocket } from 'ws';
import { TOKEN } from './harness.ts';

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

  const ping = () =>
    new Promise((resolve) => {
      client.onActivity = resolve;
      client.ping();
    });
  return { socket, client, inventory, run, ping };
}
