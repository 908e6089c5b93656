import { hostname } from 'node:os';
import { expect, test } from 'vitest';
import { useSandbox } from '../fixtures.ts';
import { runCli } from '../harness.ts';

test.each(['run asin --values 0.5', 'sweep asin --from 0.5 --to 0.5', 'bench asin --sizes 4 --budget 1'])(
  '%s names the host',
  async (command) => {
    const { origin } = (await runCli([...command.split(' '), '--json'], useSandbox())).json();
    expect(origin).toMatchObject({
      host: hostname(),
      description: expect.stringContaining(`Host: ${hostname()}.`),
    });
  },
);
