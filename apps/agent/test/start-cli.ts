import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { CLI } from './harness.ts';

/** Starts a command that the test will interrupt. `ended` gives its exit code and all that it printed. */
export function startCli(args, box) {
  const child = spawn(process.execPath, [CLI, ...args], { env: box.env, cwd: box.folder });
  onTestFinished(() => void child.kill('SIGKILL'));
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]).then(
    ([stdout, stderr, [code, signal]]) => ({ code, signal, stdout, stderr }),
  );
  return { child, ended };
}

/** With this command, `runCli` runs a shell script in which `"$@"` is the command line. */
export const inShell = (script) => ['bash', '-c', script, 'bash', process.execPath, CLI];
