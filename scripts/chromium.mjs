import which from 'which';

const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
/** The shell is Chromium without its windows. The browser tests take a third less time in it. */
export const HEADLESS_SHELL = 'chromium-headless-shell';

/** Returns undefined when no Chromium is found. Playwright then uses its own. */
export function findChromium(names = [HEADLESS_SHELL, ...BROWSERS]) {
  return process.env.CHROMIUM || names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
}

/** The benchmarks measure the browser that people use, where there is one. */
export const findBrowser = () => findChromium([...BROWSERS, HEADLESS_SHELL]);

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
