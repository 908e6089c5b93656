import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createSecureContext } from 'node:tls';
import type { Inventory } from '@aclnn-playground/shared/catalog/devices';
import { printFailure } from '@aclnn-playground/shared/catalog/failure';
import { messageOf, phrase } from '@aclnn-playground/shared/messages/phrase';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { findInstall } from '../cann/install.ts';
import { DevicePool } from '../devices/device-pool.ts';
import { discover } from '../devices/discover.ts';
import { inspectHost } from '../doctor/inspect-host.ts';
import { redact } from '../doctor/redact.ts';
import { LOG_LEVELS, log } from '../log.ts';
import { isLoopback, TOKEN_VARIABLE } from '../server/access.ts';
import type { ServerOptions } from '../server/server.ts';
import { createIntegerParser, type GlobalOptions, UsageError } from './options.ts';

/** Another user's turn may be loading a kernel, so a stopping agent waits longer than a command does. */
const STOP_GRACE_MS = 5000;

interface ServeOptions extends GlobalOptions {
  port: number;
  host: string;
  token?: string;
  allowOrigin?: string[];
  allowHost?: string[];
  open: boolean;
  tlsCert?: string;
  tlsKey?: string;
  heartbeat: number;
  logLevel: string;
}

function readTls({ tlsCert, tlsKey }: ServeOptions): ServerOptions['tls'] {
  if (tlsCert === undefined && tlsKey === undefined) return undefined;
  if (tlsCert === undefined || tlsKey === undefined)
    throw new UsageError('Give both --tls-cert and --tls-key.');
  try {
    const tls = { cert: readFileSync(tlsCert), key: readFileSync(tlsKey) };
    createSecureContext(tls);
    return tls;
  } catch (error) {
    throw new UsageError(
      `Cannot use ${tlsCert} and ${tlsKey} as a PEM certificate and its key: ${messageOf(error)}`,
    );
  }
}

function createUrlCollector(part: 'origin' | 'hostname'): (text: string, earlier?: string[]) => string[] {
  return (text, earlier = []) => {
    const url = part === 'hostname' && !text.includes('://') ? `http://${text}` : text;
    if (/^https?:\/\//i.test(url) && URL.canParse(url)) return [...earlier, new URL(url)[part]];
    throw new InvalidArgumentError(`Write it like ${part === 'origin' ? 'https://' : ''}lab.example.`);
  };
}

function describeNpus({ npu, devices }: Inventory): string {
  if (npu.state === 'absent') return `${npu.reason.text} Results are simulated.`;
  if (npu.state === 'failed')
    return `The NPUs cannot be used. \`aclnn-playground doctor\` says more.\n${printFailure(npu.failure)}`;
  return devices
    .filter(({ kind }) => kind !== 'simulated')
    .map(
      ({ id, product, chip = '?', cann = '?' }) =>
        `${id}: ${phrase(`product.${product}`).text}, ${chip}, CANN ${cann}`,
    )
    .join('\n');
}

function buildPageAddress(secure: boolean, host: string, port: number): string {
  const name = host === '0.0.0.0' || host === '::' ? 'localhost' : host;
  return `${secure ? 'https' : 'http'}://${name.includes(':') ? `[${name}]` : name}:${port}/`;
}

async function serve(options: ServeOptions): Promise<void> {
  const { token = randomBytes(24).toString('base64url'), allowOrigin = [], allowHost = [] } = options;
  if (!token) throw new UsageError('The token cannot be empty.');
  // A mistyped folder must stop the agent. Otherwise the agent would start without NPUs.
  if (options.cann !== undefined) findInstall(options.cann);

  const tls = readTls(options);
  log.level = options.logLevel;

  const discovery = await discover(options);
  const { npu } = discovery.inventory;
  if (npu.state !== 'found') npu.checks = redact((await inspectHost(options)).checks);
  const pool = new DevicePool(discovery, options);
  const rules = {
    token,
    allowedOrigins: allowOrigin,
    allowedHosts: [...allowHost, options.host.toLowerCase()],
  };
  // The server's libraries are loaded only here, so that the other commands start sooner.
  const { startServer } = await import('../server/server.ts');
  const server = await startServer(pool, {
    ...options,
    ...rules,
    tls,
    heartbeatMs: options.heartbeat * 1000,
  }).catch((error: NodeJS.ErrnoException) => {
    const why =
      error.code === 'EADDRINUSE' ? 'The port is in use. Pick another with --port.' : messageOf(error);
    throw new UsageError(`Cannot listen on ${options.host}:${options.port}. ${why}`);
  });
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      log.info({ signal }, 'stopping');
      server.close();
      void pool.close(STOP_GRACE_MS).then(() => process.exit());
    });
  }

  log.info({ host: options.host, port: server.port, tls: tls !== undefined, npu: npu.state }, 'listening');
  if (!tls && !isLoopback(options.host)) {
    log.warn(
      'Listening beyond loopback without TLS: anyone on the network path can read the token. Use ssh -L, or --tls-cert and --tls-key.',
    );
  }
  const link = `${buildPageAddress(tls !== undefined, options.host, server.port)}#token=${encodeURIComponent(token)}`;
  console.log(`${describeNpus(pool.inventory)}\nOpen ${link}`);
  if (!options.open) return;
  const { default: open } = await import('open');
  // A failure to open is ignored, because a server has no browser and the printed link is enough.
  (await open(link).catch(() => undefined))?.on('error', () => {});
}

export function addServe(program: Command): void {
  program
    .command('serve', { isDefault: true })
    .description('start the agent and open the page')
    .option('--port <port>', 'the port; 0 picks a free one', createIntegerParser(0, 65535), 7910)
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .addOption(new Option('--token <token>', 'the access token (default: random)').env(TOKEN_VARIABLE))
    .option(
      '--allow-origin <origin>',
      'let a page from this origin connect (repeatable)',
      createUrlCollector('origin'),
    )
    .option('--allow-host <name>', 'answer to this host name (repeatable)', createUrlCollector('hostname'))
    .option('--tls-cert <file>', 'serve HTTPS with this PEM certificate')
    .option('--tls-key <file>', "the certificate's PEM key")
    .option(
      '--heartbeat <seconds>',
      'how often each side checks that the other is there',
      createIntegerParser(1, 3600),
      10,
    )
    .addOption(
      new Option('--log-level <level>', 'of the JSON log on standard error')
        .choices(LOG_LEVELS)
        .default('warn'),
    )
    .option('--no-open', 'do not open a browser')
    .action((_options, command: Command) => serve(command.optsWithGlobals()));
}
