// The scripts use this file before anything is installed, so it imports only Node's own modules.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const PACKAGE = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));

// npm passes its own flags on to scripts, and these would change what an inner install does.
const NPM_FLAG_VARIABLES = /^npm_config_(global|location|prefix|dry_run|omit|json)$/i;
const buildEnvironment = () =>
  Object.fromEntries(Object.entries(process.env).filter(([name]) => !NPM_FLAG_VARIABLES.test(name)));

/** Returns the exit code. The output goes to stderr, because `npm pack` prints its result on stdout. */
export function tryExecute(command, args, options = {}) {
  const { status, error } = spawnSync(command, args, {
    cwd: ROOT,
    env: buildEnvironment(),
    stdio: ['inherit', 2, 2],
    shell: process.platform === 'win32',
    ...options,
  });
  if (error) console.error(`${command} could not be started: ${error.message}`);
  return status ?? 1;
}

/** npx fetches the pinned pnpm, so that a machine needs only Node and npm. */
export const tryPnpm = (...args) => tryExecute('npx', ['--yes', PACKAGE.packageManager, ...args]);

function exitOnFailure(code) {
  if (code !== 0) process.exit(code);
}

export const execute = (command, args, options) => exitOnFailure(tryExecute(command, args, options));
const pnpm = (...args) => exitOnFailure(tryPnpm(...args));

export function installAndBuild() {
  pnpm(
    'install',
    '--frozen-lockfile',
    '--ignore-scripts',
    '--prod=false',
    '--config.confirmModulesPurge=false',
  );
  pnpm('run', 'build');
}
