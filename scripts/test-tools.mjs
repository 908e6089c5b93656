import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';
import { findChromium, HEADLESS_SHELL } from './chromium.mjs';
import { findPython } from './python.mjs';
import { tryExecute, tryPnpm } from './tasks.mjs';

/** The tests start these programs. Each maps to its Debian package. */
const PROGRAMS = {
  cc: 'build-essential',
  'c++': 'build-essential',
  nginx: 'nginx-light',
  openssl: 'openssl',
};

const isOnPath = (program) => which.sync(program, { nothrow: true }) !== null;
const findMissingPrograms = () => Object.keys(PROGRAMS).filter((program) => !isOnPath(program));
const hasChromium = () => Boolean(findChromium()) || existsSync(chromium.executablePath());

/** Returns why apt cannot be used, or undefined when it can. */
function findAptObstacle() {
  if (!isOnPath('apt-get')) return 'there is no apt-get to install it';
  if (process.getuid?.() !== 0) return 'only root can install it';
  return undefined;
}

function installWithApt(packages) {
  console.error(`The tests need ${packages.join(', ')}. Installing with apt.`);
  // One unreachable source fails the update, and the install may still work.
  tryExecute('apt-get', ['update', '-qq']);
  tryExecute('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

/** Installs what it can. Returns each need that is still not met, with the reason. */
export function installTestTools() {
  const obstacle = findAptObstacle();
  const packages = new Set(findMissingPrograms().map((program) => PROGRAMS[program]));
  if (!findPython()) packages.add('python3-numpy');
  if (!obstacle && packages.size > 0) installWithApt([...packages]);
  if (!obstacle && !findChromium([HEADLESS_SHELL])) installWithApt([HEADLESS_SHELL]);
  if (!obstacle && !hasChromium()) installWithApt(['chromium']);
  if (!hasChromium()) {
    console.error("There is no Chromium on PATH or in CHROMIUM. Installing Playwright's.");
    tryPnpm('exec', 'playwright', 'install', 'chromium');
  }

  const missing = {};
  if (process.platform !== 'linux') missing.Linux = 'The stand-in for CANN works only on Linux.';
  for (const program of findMissingPrograms())
    missing[program] = `${program} is not on PATH, and ${obstacle ?? 'apt could not install it'}.`;
  if (!findPython())
    missing.NumPy = `There is no python3 with NumPy, and ${obstacle ?? 'apt could not install it'}.`;
  if (!hasChromium())
    missing.Chromium =
      "There is no Chromium on PATH or in CHROMIUM, and Playwright's could not be downloaded.";
  return missing;
}
