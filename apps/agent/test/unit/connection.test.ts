import { once } from 'node:events';
import { simulatorHost } from '@aclnn-playground/shared/protocol/simulator-host';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { log } from '../../src/log.ts';
import { serveConnection } from '../../src/server/connection.ts';

const HEARTBEAT_MS = 1000;

/** Only the heartbeat's timer is fake. Each beat waits until the agent has read what the client sent before it. */
async function connectOverLoopback() {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const warn = vi.spyOn(log, 'warn').mockImplementation(() => {});
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`).on('error', () => {});
  const [[socket, request]] = await Promise.all([once(server, 'connection'), once(client, 'open')]);
  serveConnection(socket, request.socket, simulatorHost(), HEARTBEAT_MS);
  onTestFinished(() => {
    client.terminate();
    server.close();
    warn.mockRestore();
    vi.useRealTimers();
  });

  /** Returns the number of beats that the client lasted, and why it was dropped. */
  async function sendOnEachBeat(frame) {
    let beats = 0;
    for (; beats < 30 && socket.readyState === socket.OPEN; beats++) {
      client.send(frame);
      await once(socket, 'message');
      vi.advanceTimersByTime(HEARTBEAT_MS);
      if (!client.isPaused) await once(socket, 'pong');
    }
    return [beats, warn.mock.calls[0]?.[0].why];
  }
  return { client, sendOnEachBeat };
}

test('a client that pings and never reads is dropped', async () => {
  const { client, sendOnEachBeat } = await connectOverLoopback();
  client.pause();
  expect(await sendOnEachBeat('{"type":"ping"}')).toEqual([13, 'it has stopped reading']);
});

test('a client that reads stays', async () => {
  const { sendOnEachBeat } = await connectOverLoopback();
  expect(await sendOnEachBeat('{"type":"ping"}')).toEqual([30, undefined]);
});

test('a client stays while its answers wait behind its upload', async () => {
  const { client, sendOnEachBeat } = await connectOverLoopback();
  client.pause();
  expect(await sendOnEachBeat(new Uint8Array(16))).toEqual([30, undefined]);
});
