import { randomBytes } from 'node:crypto';
import type { Inventory } from '@aclnn-playground/shared/catalog/devices';
import { printFailure } from '@aclnn-playground/shared/catalog/failure';
import { messageOf, phrase } from '@aclnn-playground/shared/messages/phrase';
import { type Command, InvalidArgumentError, Option } from 'commander';
import open from 'open';
import { findInstall } from '../cann/install.ts';
import { discover } from '../devices/discover.ts';
import { Pool } from '../devices/pool.ts';
import { TOKEN_VARIABLE } from '../server/access.ts';
import { startServer } from '../server/server.ts';
import { type GlobalOptions, UsageError, wholeNumber } from './options.ts';

interface ServeOptions extends GlobalOptions {
  port: number;
  host: string;
  token?: string;
  allowOrigin?: string[];
  allowHost?: string[];
  open: boolean;
}

function collect(part: 'origin' | 'hostname'): (text: string, earlier?: string[]) => string[] {
  return (text, earlier = []) => {
    const url = part === 'hostname' && !text.includes('://') ? `http://${text}` : text;
    if (/^https?:\/\//i.test(url) && URL.canParse(url)) return [...earlier, new URL(url)[part]];
    throw new InvalidArgumentError(`Write it like ${part === 'origin' ? 'https://' : ''}lab.example.`);
  };
}

function describe({ npu, devices }: Inventory): string {
  if (npu.state === 'absent') return `${npu.reason.text} Results are simulated.`;
  if (npu.state === 'failed') return `The NPUs cannot be used.\n${printFailure(npu.failure)}`;
  return devices
    .filter(({ kind }) => kind !== 'simulated')
    .map(
      ({ id, product, chip = '?', cann = '?' }) =>
        `${id}: ${phrase(`product.${product}`).text}, ${chip}, CANN ${cann}`,
    )
    .join('\n');
}

function pageAddress(host: string, port: number): string {
  const name = host === '0.0.0.0' || host === '::' ? 'localhost' : host;
  return `http://${name.includes(':') ? `[${name}]` : name}:${port}/`;
}

async function serve(options: ServeOptions): Promise<void> {
  const { token = randomBytes(24).toString('base64url'), allowOrigin = [], allowHost = [] } = options;
  if (!token) throw new UsageError('The token cannot be empty.');
  // A mistyped folder should stop the agent, not leave it running without NPUs.
  if (options.cann !== undefined) findInstall(options.cann);

  const pool = new Pool(await discover(options.cann, options.jobTimeout), options.jobTimeout);
  const rules = {
    token,
    allowedOrigins: allowOrigin,
    allowedHosts: [...allowHost, options.host.toLowerCase()],
  };
  const server = await startServer(pool, { ...options, ...rules }).catch((error: NodeJS.ErrnoException) => {
    const why =
      error.code === 'EADDRINUSE' ? 'The port is in use. Pick another with --port.' : messageOf(error);
    throw new UsageError(`Cannot listen on ${options.host}:${options.port}. ${why}`);
  });
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      server.close();
      void pool.close().then(() => process.exit());
    });
  }

  const link = `${pageAddress(options.host, server.port)}#token=${encodeURIComponent(token)}`;
  console.log(`${describe(pool.inventory)}\nOpen ${link}`);
  // A server has no browser, and the link above is enough.
  if (options.open) (await open(link).catch(() => undefined))?.on('error', () => {});
}

export function addServe(program: Command): void {
  program
    .command('serve', { isDefault: true })
    .description('start the agent and open the page')
    .option('--port <port>', 'the port; 0 picks a free one', wholeNumber(0, 65535), 7910)
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .addOption(new Option('--token <token>', 'the access token (default: random)').env(TOKEN_VARIABLE))
    .option('--allow-origin <origin>', 'let a page from this origin connect (repeatable)', collect('origin'))
    .option('--allow-host <name>', 'answer to this host name (repeatable)', collect('hostname'))
    .option('--no-open', 'do not open a browser')
    .action((_options, command: Command) => serve(command.optsWithGlobals()));
}
