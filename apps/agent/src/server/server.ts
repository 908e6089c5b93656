import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse, STATUS_CODES } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { MAX_MESSAGE_BYTES } from '@aclnn-playground/shared/limits';
import { PROTOCOL_VERSION } from '@aclnn-playground/shared/protocol/messages';
import type { Host } from '@aclnn-playground/shared/protocol/session';
import sirv from 'sirv';
import { WebSocketServer } from 'ws';
import { type AccessRules, checkHost, checkSocket } from './access.ts';
import { serveConnection } from './connection.ts';

export interface ServerOptions extends AccessRules {
  port: number;
  host: string;
}

const HEADERS = {
  // Plotly and Mantine write inline styles, and MPFR is WebAssembly.
  'Content-Security-Policy':
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; " +
    "img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; frame-ancestors 'none'",
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
  'Cache-Control': 'no-cache',
  // Tells the page an agent's refusal from a static host's.
  'aclnn-playground': String(PROTOCOL_VERSION),
};

const NOT_FOUND = { status: 404, message: 'Not found.' };
const isSocketPath = ({ url = '' }: IncomingMessage): boolean => url.split('?')[0] === '/ws';

export async function startServer(
  host: Host,
  options: ServerOptions,
): Promise<{ port: number; close(): void }> {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  // `dev` looks at the disk on each request, so that a rebuilt page is served whole.
  const page = sirv(fileURLToPath(new URL('./web', import.meta.url)), { dev: true, etag: true });

  function onRequest(request: IncomingMessage, response: ServerResponse): void {
    const answer = ({ status, message }: { status: number; message: string }): void => {
      response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(`${message}\n`);
    };
    response.setHeaders(new Map(Object.entries(HEADERS)));
    // A browser hides why a socket was refused, so the page asks again with a plain request.
    const refusal = isSocketPath(request)
      ? (checkSocket(request, options) ?? { status: 426, message: 'This is a WebSocket.' })
      : checkHost(request, options);
    if (refusal) answer(refusal);
    else page(request, response, () => answer(NOT_FOUND));
  }

  function onUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const refusal = isSocketPath(request) ? checkSocket(request, options) : NOT_FOUND;
    if (!refusal) {
      sockets.handleUpgrade(request, socket, head, (accepted) => serveConnection(accepted, host));
      return;
    }
    const { status, message } = refusal;
    const lines = [
      `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
      'Connection: close',
      `Content-Length: ${message.length}`,
    ];
    socket.on('error', () => socket.destroy());
    socket.end(`${lines.join('\r\n')}\r\n\r\n${message}`, () => socket.destroy());
  }

  const server = createServer(onRequest).on('upgrade', onUpgrade).listen(options.port, options.host);
  await once(server, 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    close() {
      server.close();
      server.closeAllConnections();
      for (const socket of sockets.clients) socket.terminate();
    },
  };
}
