import which from 'which';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** Returns undefined when no Chromium is found. Playwright then uses its own. */
export function findChromium() {
  return process.env.CHROMIUM || NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
}

export const launchOptions = {
  executablePath: findChromium(),
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    '--no-first-run',
    '--disable-3d-apis',
  ],
};
