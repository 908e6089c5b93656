import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse, STATUS_CODES } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { MAX_MESSAGE_BYTES } from '@aclnn-playground/shared/limits';
import { PROTOCOL_VERSION } from '@aclnn-playground/shared/protocol/messages';
import type { Host } from '@aclnn-playground/shared/protocol/session';
import sirv from 'sirv';
import { WebSocketServer } from 'ws';
import { log } from '../log.ts';
import { type AccessRules, checkHostHeader, checkSocket } from './access.ts';
import { serveConnection } from './connection.ts';

export interface ServerOptions extends AccessRules {
  port: number;
  host: string;
  heartbeatMs: number;
  tls?: { cert: Buffer; key: Buffer };
}

const HEADERS = {
  // Plotly and Mantine write inline styles, MPFR is WebAssembly, and the user may add other agents.
  'Content-Security-Policy':
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; " +
    "img-src 'self' data: blob:; connect-src * ws: wss:; object-src 'none'; base-uri 'none'; frame-ancestors 'none'",
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
  'Cache-Control': 'no-cache',
  // This header lets the page distinguish an agent's refusal from a static host's.
  'aclnn-playground': String(PROTOCOL_VERSION),
};

const NOT_FOUND = { status: 404, message: 'Not found.' };
const isSocketPath = ({ url = '' }: IncomingMessage): boolean => url.split('?')[0] === '/ws';

export async function startServer(
  host: Host,
  options: ServerOptions,
): Promise<{ port: number; close(): void }> {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  // With `dev`, sirv reads the disk on each request, so that it serves a rebuilt page completely.
  const page = sirv(fileURLToPath(new URL('./web', import.meta.url)), { dev: true, etag: true });

  const health = JSON.stringify({ status: 'ok', protocol: PROTOCOL_VERSION, npu: host.inventory.npu.state });

  function onRequest(request: IncomingMessage, response: ServerResponse): void {
    const answer = ({ status, message }: { status: number; message: string }): void => {
      response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(`${message}\n`);
    };
    response.setHeaders(new Map(Object.entries(HEADERS)));
    // A browser hides why a socket was refused, so the page asks again with a plain request. A page that
    // another agent served may read the answer. A page whose origin is not allowed learns only that fact.
    if (isSocketPath(request))
      response
        .setHeader('Access-Control-Allow-Origin', '*')
        .setHeader('Access-Control-Expose-Headers', 'aclnn-playground');
    const refusal = isSocketPath(request)
      ? (checkSocket(request, options) ?? { status: 426, message: 'This is a WebSocket.' })
      : checkHostHeader(request, options);
    if (refusal) answer(refusal);
    else if (request.url === '/healthz')
      response.writeHead(200, { 'Content-Type': 'application/json' }).end(health);
    else page(request, response, () => answer(NOT_FOUND));
  }

  function onUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const refusal = isSocketPath(request) ? checkSocket(request, options) : NOT_FOUND;
    if (!refusal) {
      sockets.handleUpgrade(request, socket, head, (accepted) =>
        serveConnection(accepted, socket, host, options.heartbeatMs),
      );
      return;
    }
    const { status, message } = refusal;
    log.info({ status, from: request.socket.remoteAddress }, 'socket refused');
    const lines = [
      `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
      'Connection: close',
      `Content-Length: ${message.length}`,
    ];
    socket.on('error', () => socket.destroy());
    socket.end(`${lines.join('\r\n')}\r\n\r\n${message}`, () => socket.destroy());
  }

  const server = options.tls ? createSecureServer(options.tls, onRequest) : createServer(onRequest);
  server.on('upgrade', onUpgrade).listen(options.port, options.host);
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
