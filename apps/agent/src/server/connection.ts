import type { Duplex } from 'node:stream';
import { MAX_UNSENT_BYTES } from '@aclnn-playground/shared/limits';
import type { Send } from '@aclnn-playground/shared/protocol/chunks';
import { type Host, Session } from '@aclnn-playground/shared/protocol/session';
import type { WebSocket } from 'ws';
import { log } from '../log.ts';

/** A client is dropped when it stays silent for more than this many heartbeats in a row. */
const MAX_MISSED_HEARTBEATS = 3;
/**
 * A client that keeps sending is dropped when it answers none of this many pings. On a slow connection a ping
 * waits behind a download, so the default heartbeat gives it as long as a transfer may take.
 */
const MAX_UNANSWERED_PINGS = 12;

let connections = 0;

export function serveConnection(socket: WebSocket, stream: Duplex, host: Host, heartbeatMs: number): void {
  const client = ++connections;
  let missedHeartbeats = 0;
  let unansweredPings = 0;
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
    unansweredPings++;
    if (missedHeartbeats > MAX_MISSED_HEARTBEATS) drop('it has gone silent');
    else if (unansweredPings > MAX_UNANSWERED_PINGS) drop('it has stopped reading');
    else socket.ping();
  }, heartbeatMs);

  log.info({ client }, 'client connected');
  stream.on('data', markAlive);
  socket.on('pong', () => {
    unansweredPings = 0;
  });
  socket.on('message', (data: Buffer, binary) => {
    // The client's answer to a ping waits behind its own upload.
    if (binary) unansweredPings = 0;
    session.receive(binary ? data : data.toString());
  });
  socket.on('close', (code) => {
    clearInterval(heartbeatTimer);
    session.close();
    log.info({ client, code }, 'client left');
  });
  // ws has already closed the socket with a code that names the fault, such as 1009 for a message that is too large.
  socket.on('error', () => session.close());
}
