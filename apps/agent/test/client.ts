import { once } from 'node:events';
import { Client } from '@aclnn-playground/shared/protocol/client';
import { callOf, tensorOfText } from '@aclnn-playground/shared/test/helpers';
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

  /** The result also has its first output as `output`. */
  async function run(
    device,
    operator,
    text,
    { dtype = 'float32', view, inplace = false, outDtype, ...options } = {},
  ) {
    const input = await tensorOfText(text, dtype, view);
    const result = await client.run(device, callOf(operator, [input], { inplace, outDtype }), options);
    return { ...result, output: result.outputs[0] };
  }

  const ping = () =>
    new Promise((resolve) => {
      client.onActivity = resolve;
      client.ping();
    });
  return { socket, client, inventory, run, ping };
}
