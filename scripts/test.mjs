import { delimiter } from 'node:path';
import { installAndBuild, pnpm, run } from './tasks.mjs';

installAndBuild();
const { findChromium } = await import('./chromium.mjs');
const { default: which } = await import('which');

const canUseApt = process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true });
function apt(...packages) {
  run('apt-get', ['update', '-qq']);
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

// Debian keeps nginx where a user's PATH does not look.
process.env.PATH += `${delimiter}/usr/sbin`;

/** The programs that the tests start, with the Debian package of each. */
const NEEDED = { cc: 'build-essential', 'c++': 'build-essential', nginx: 'nginx-light', openssl: 'openssl' };
const missing = Object.keys(NEEDED).filter((program) => !which.sync(program, { nothrow: true }));
if (missing.length > 0) {
  console.error(
    `The tests need ${missing.join(' and ')} on PATH.${canUseApt ? " Installing Debian's." : ''}`,
  );
  if (!canUseApt) process.exit(1);
  apt(...missing.map((program) => NEEDED[program]));
}
if (!findChromium()) {
  console.error(
    `There is no Chromium on PATH or in CHROMIUM. Installing ${canUseApt ? "Debian's" : "Playwright's"}.`,
  );
  if (canUseApt) apt('chromium');
  else pnpm('exec', 'playwright', 'install', 'chromium');
}

pnpm('run', 'lint');
pnpm('run', 'typecheck');
pnpm('exec', 'vitest', 'run');
pnpm('exec', 'playwright', 'test');
