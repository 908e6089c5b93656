import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,apps}/*/{src,test}/**/*.test.ts'],
    globalSetup: 'apps/agent/test/global-setup.ts',
    maxWorkers: 2,
    setupFiles: 'packages/shared/test/seed.ts',
    // Generous, since these only end a hang: no test asserts a time.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
