import { MAX_UNSENT_BYTES } from '@aclnn-playground/shared/limits';
import type { Send } from '@aclnn-playground/shared/protocol/chunks';
import { type Host, Session } from '@aclnn-playground/shared/protocol/session';
import type { WebSocket } from 'ws';

export function serveConnection(socket: WebSocket, host: Host): void {
  // Each job waits for one chunk to leave before it sends the next, so only a deaf client passes the limit.
  const send: Send = (frame) =>
    new Promise((resolve) => {
      if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
      socket.send(frame, () => resolve());
    });
  const session = new Session(host, send);
  socket.on('message', (data: Buffer, binary) => session.receive(binary ? data : data.toString()));
  socket.on('close', () => session.close());
  // ws has already closed the socket with a code that names the fault, such as 1009 for too large.
  socket.on('error', () => session.close());
}
