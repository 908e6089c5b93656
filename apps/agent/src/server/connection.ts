import type { Duplex } from 'node:stream';
import { MAX_UNSENT_BYTES } from '@aclnn-playground/shared/limits';
import type { Send } from '@aclnn-playground/shared/protocol/chunks';
import { type Host, Session } from '@aclnn-playground/shared/protocol/session';
import type { WebSocket } from 'ws';
import { log } from '../log.ts';

/** A client is dropped when it stays silent for more than this many heartbeats in a row. */
const MAX_MISSED_HEARTBEATS = 3;

let connections = 0;

export function serveConnection(socket: WebSocket, stream: Duplex, host: Host, heartbeatMs: number): void {
  const client = ++connections;
  let missedHeartbeats = 0;
  const markAlive = (): void => {
    missedHeartbeats = 0;
  };
  const drop = (why: string): void => {
    if (socket.readyState === socket.OPEN) log.warn({ client, why }, 'client dropped');
    session.close();
    socket.terminate();
  };

  // Each job waits until one chunk is sent before it sends the next. Only a client that has stopped reading
  // can therefore exceed the limit.
  const send: Send = (frame) =>
    new Promise((resolve) => {
      if (socket.bufferedAmount > MAX_UNSENT_BYTES) drop('it has stopped reading');
      socket.send(frame, (error) => {
        if (error) session.close();
        // On a slow connection, a ping waits behind a download. A sent chunk also shows that the client is alive.
        else if (typeof frame !== 'string') markAlive();
        resolve();
      });
    });
  const session = new Session(host, send, {
    heartbeatMs,
    onEnd({ failure, ...job }) {
      const level = failure && ['failed', 'crashed', 'timeout'].includes(failure.kind) ? 'warn' : 'debug';
      log[level](
        {
          client,
          ...job,
          outcome: failure?.kind ?? 'done',
          status: failure?.status,
          cause: failure?.reason.text,
        },
        'job ended',
      );
    },
  });
  const heartbeatTimer = setInterval(() => {
    missedHeartbeats++;
    if (missedHeartbeats > MAX_MISSED_HEARTBEATS) drop('it has gone silent');
    else socket.ping();
  }, heartbeatMs);

  log.info({ client }, 'client connected');
  stream.on('data', markAlive);
  socket.on('message', (data: Buffer, binary) => session.receive(binary ? data : data.toString()));
  socket.on('close', (code) => {
    clearInterval(heartbeatTimer);
    session.close();
    log.info({ client, code }, 'client left');
  });
  // ws has already closed the socket with a code that names the fault, such as 1009 for a message that is too large.
  socket.on('error', () => session.close());
}
