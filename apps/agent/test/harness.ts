import { execFile, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const CLI = fileURLToPath(new URL('../../../dist/cli.js', import.meta.url));
export const TOKEN = 'test-token';

function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** A sandbox is a temporary folder with the stand-in's files, and an environment without CANN. */
export function sandbox(variables = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'aclnn-test-'));
  const log = join(folder, 'log');
  const fault = join(folder, 'fault');
  const hold = join(folder, 'hold');
  const lines = () => (existsSync(log) ? readFileSync(log, 'utf8').split('\n').filter(Boolean) : []);
  return {
    folder,
    env: {
      PATH: process.env.PATH,
      HOME: folder,
      USERPROFILE: folder,
      STAND_IN_LOG: log,
      STAND_IN_FAULT: fault,
      STAND_IN_HOLD: hold,
      ...variables,
    },
    log: (prefix = '') => lines().filter((line) => line.startsWith(prefix)),
    /** Lists the violations, and the processes that called aclFinalize with a leak. */
    misuse: () => lines().filter((line) => /^violation|leaks=[1-9]/.test(line)),
    inject(call, action, { skip = 0, times = 1 } = {}) {
      if (action === 'hold') mkdirSync(hold, { recursive: true });
      writeFileSync(fault, `${call} ${action} ${skip} ${times}`);
    },
    /**
     * Tells whether a call is held now. It checks the process too, because a killed process leaves its file
     * behind.
     */
    held: () => existsSync(hold) && readdirSync(hold).map(Number).some(isAlive),
    /** Ends the hold, also for later calls. A rename is atomic, so no call can arrive in the middle of it. */
    release() {
      if (existsSync(hold)) renameSync(hold, join(folder, `released-${randomUUID()}`));
    },
    /** Removing the folder also releases every held call. */
    remove: () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }),
  };
}

/** `box.stdin` is piped into the command, if it is there. */
export function runCli(args, box, command = [process.execPath, CLI]) {
  return new Promise((resolve) => {
    const options = { env: box.env, cwd: box.folder, maxBuffer: 2 ** 28 };
    const child = execFile(command[0], [...command.slice(1), ...args], options, (error, stdout, stderr) => {
      resolve({ code: error?.code ?? 0, stdout, stderr, json: () => JSON.parse(stdout) });
    });
    // A command that refuses its flags ends without reading.
    if (box.stdin !== undefined) child.stdin.on('error', () => {}).end(box.stdin);
  });
}

/** Starts a command in a process group of its own, as a shell does. `pressCtrlC` signals that whole group. */
export function startInTerminal(args, box) {
  const child = spawn(process.execPath, [CLI, ...args], { env: box.env, cwd: box.folder, detached: true });
  let stdout = '';
  child.stdout.on('data', (text) => {
    stdout += text;
  });
  const closed = once(child, 'close');
  return {
    output: () => stdout,
    async pressCtrlC() {
      if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGINT');
      const [code] = await closed;
      return { code, stdout };
    },
  };
}

export async function startAgent(args, box, command = [process.execPath, CLI]) {
  const defaults = [
    '--port',
    '0',
    '--no-open',
    ...(box.env.ACLNN_PLAYGROUND_TOKEN ? [] : ['--token', TOKEN]),
  ];
  const child = spawn(command[0], [...command.slice(1), 'serve', ...defaults, ...args], {
    env: box.env,
    cwd: box.folder,
  });
  const exited = once(child, 'exit');
  let output = '';
  const link = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        output += text;
        const printed = /Open (\S+)\n/.exec(output);
        if (printed) resolve(printed[1]);
      });
    }
    exited.then(() => reject(new Error(`The agent ended: ${output}`)));
  });
  return {
    link,
    port: Number(new URL(link).port),
    pid: child.pid,
    output: () => output,
    stop: (signal = 'SIGTERM') => {
      child.kill(signal);
      // An agent waits for its devices, so a held call would delay its exit.
      box.release();
      return exited;
    },
  };
}
