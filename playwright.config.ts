import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.mjs';

/** `npm test` lists here the tags of the tests that this machine cannot run, such as `native,nginx`. */
const tagsLeftOut = (process.env.LEAVE_OUT ?? '').split(',').filter(Boolean);

export default defineConfig({
  testDir: 'apps/web/test',
  testMatch: '*.spec.ts',
  grepInvert: tagsLeftOut.map((tag) => new RegExp(`@${tag}\\b`)),
  globalSetup: tagsLeftOut.includes('native')
    ? './apps/agent/test/agent-setup.ts'
    : './apps/agent/test/global-setup.ts',
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  reporter: 'list',
  // The timeouts are long because they only end a hang. No test asserts a time.
  timeout: Number(process.env.TIMEOUT ?? 120_000),
  expect: { timeout: Number(process.env.TIMEOUT ?? 120_000) / 4 },
  use: {
    launchOptions,
    viewport: { width: 1440, height: 1000 },
    locale: 'en-GB',
    permissions: ['clipboard-read', 'clipboard-write'],
  },
});
