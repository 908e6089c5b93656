import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';

const tags = [
  { name: 'openssl', description: 'The test also needs openssl.' },
  { name: 'python', description: 'The test also needs python3 with NumPy.' },
];

function project(name: string, options: TestProjectInlineConfiguration['test']) {
  // The timeouts are long because they only end a hang. No test asserts a time.
  return { test: { name, tags, testTimeout: 180_000, hookTimeout: 180_000, ...options } };
}

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      // These tests need only Node, on any system.
      project('unit', {
        include: [
          'packages/*/{src,test}/**/*.test.ts',
          'apps/*/src/**/*.test.ts',
          'apps/web/manual/*.test.ts',
          'apps/agent/test/unit/**/*.test.ts',
          'scripts/**/*.test.ts',
        ],
        setupFiles: 'packages/shared/test/seed.ts',
      }),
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
