import { defaultExclude, defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';

const tags = [
  { name: 'openssl', description: 'The test also needs openssl.' },
  { name: 'python', description: 'The test also needs python3 with NumPy.' },
];

function project(name: string, options: TestProjectInlineConfiguration['test']) {
  // The timeouts are long because they only end a hang. No test asserts a time.
  const timeouts = { testTimeout: 180_000, hookTimeout: 180_000 };
  // Loading the modules anew for each file would take a fifth of the time.
  return { test: { name, tags, ...timeouts, isolate: false, ...options } };
}

/** These files replace a module or a global, so no other file may share their process. */
const ISOLATED = [
  'packages/shared/src/analysis/unary-prediction.test.ts',
  'packages/shared/src/simulator/elementwise/needs-infinity.test.ts',
];
const SEED = 'packages/shared/test/seed.ts';

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      // These tests need only Node, on any system.
      project('unit', {
        include: [
          'packages/*/{src,test,model}/**/*.test.ts',
          'apps/*/src/**/*.test.ts',
          'apps/web/manual/*.test.ts',
          'apps/agent/test/unit/**/*.test.ts',
          'scripts/**/*.test.ts',
        ],
        exclude: [...defaultExclude, ...ISOLATED],
        setupFiles: SEED,
      }),
      project('isolated', { include: ISOLATED, setupFiles: SEED, isolate: true }),
      // These tests start the built agent, and use only its simulators.
      project('agent', {
        include: ['apps/agent/test/agent/**/*.test.ts'],
        globalSetup: 'apps/agent/test/agent-setup.ts',
      }),
      // These tests need Linux, cc and c++.
      project('native', {
        include: ['apps/agent/test/native/**/*.test.ts'],
        globalSetup: 'apps/agent/test/global-setup.ts',
      }),
    ],
  },
});
