import { fstatSync, writeFileSync } from 'node:fs';
import { format } from 'node:util';
import { escapeControls } from '../escape-controls.ts';
import { describeSystemError } from './system-error.ts';

// All that a command prints goes through this file, which escapes it and notices a write that fails.

const isOutputAFile = fstatSync(process.stdout.fd).isFile();
let lastWrite = Promise.resolve();
let writeError: NodeJS.ErrnoException | undefined;

async function writeWhole(text: string): Promise<void> {
  // Node's own stream does not notice when a full disk takes only a part of a write.
  if (isOutputAFile) return writeFileSync(process.stdout.fd, text);
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error) => (error ? reject(error) : resolve()));
  });
}

export function writeOut(text: string): void {
  if (writeError) return;
  lastWrite = writeWhole(escapeControls(text)).catch((error) => {
    writeError ??= error;
  });
}

export function writeErr(text: string): void {
  process.stderr.write(escapeControls(text));
}

/** Prints a long text, only as fast as its reader takes it. */
export async function print(parts: Iterable<string>): Promise<void> {
  for (const part of parts) {
    writeOut(part);
    await lastWrite;
    if (writeError) return;
  }
}

export function routeConsole(): void {
  console.log = (...values) => writeOut(`${format(...values)}\n`);
  console.error = (...values) => writeErr(`${format(...values)}\n`);
  // Without a listener, a failed write would crash the process.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
}

/** Waits for standard output, and throws if some of it was lost. */
export async function checkPrinted(): Promise<void> {
  await lastWrite;
  // EPIPE means only that a reader such as `head` stopped early.
  if (writeError && writeError.code !== 'EPIPE')
    throw new Error(`Cannot write to standard output: ${describeSystemError(writeError)}`);
}
