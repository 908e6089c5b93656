import * as fs from 'node:fs';
import { basename } from 'node:path';
import type { Readable } from 'node:stream';
import { isatty } from 'node:tty';
import { promisify } from 'node:util';
import { type ByteSource, inMemory } from '@aclnn-playground/shared/formats/byte-source';
import { MAX_FILE_BYTES } from '@aclnn-playground/shared/limits';
import { InputError } from '@aclnn-playground/shared/messages/phrase';
import { printBytes } from '@aclnn-playground/shared/numbers/print';
import { UsageError } from './options.ts';

/** This path stands for standard input. */
export const STDIN = '-';
const STDIN_FD = 0;

export const describePath = (path: string): string => (path === STDIN ? 'standard input' : path);

export const emptyStdinError = (): UsageError =>
  new UsageError('Standard input is empty. Did the command before the pipe fail?');

const readAt = promisify(fs.read);

function fromDescriptor(name: string, fd: number, size: number): ByteSource {
  async function read(offset: number, length: number): Promise<Uint8Array> {
    const { buffer, bytesRead } = await readAt(fd, new Uint8Array(length), 0, length, offset);
    return buffer.subarray(0, bytesRead);
  }
  return { name, size, read };
}

/** A pipe has no size and cannot seek, so it is read into memory. */
async function readStream(name: string, stream: Readable): Promise<ByteSource> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > MAX_FILE_BYTES) throw new InputError('limit.file', { name, max: printBytes(MAX_FILE_BYTES) });
    chunks.push(chunk);
  }
  // Buffer.concat puts a small result into a larger pool, and a tensor's bytes should have their own memory.
  const bytes = new Uint8Array(size);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return inMemory(name, bytes);
}

async function openStdin(): Promise<ByteSource> {
  const name = describePath(STDIN);
  if (isatty(STDIN_FD))
    throw new UsageError('“-” reads standard input, and nothing is piped into it. Use a pipe, or < FILE.');
  const stats = fs.fstatSync(STDIN_FD);
  if (stats.isDirectory()) throw new UsageError('Standard input is a folder.');
  // A smaller file is read as a stream, which starts after any lines that a script has already taken.
  if (stats.isFile() && stats.size > MAX_FILE_BYTES) return fromDescriptor(name, STDIN_FD, stats.size);
  const source = await readStream(name, process.stdin);
  if (source.size === 0) throw emptyStdinError();
  return source;
}

/** Gives `work` the bytes of a file, a pipe or standard input. */
export async function withSource<Result>(
  path: string,
  work: (source: ByteSource) => Promise<Result>,
): Promise<Result> {
  if (path === STDIN) return work(await openStdin());
  if (path === '') throw new UsageError('The name of the file is empty. Is a variable of the shell not set?');
  const handle = await fs.promises.open(path);
  try {
    const name = basename(path);
    const stats = await handle.stat();
    if (stats.isFile()) return await work(fromDescriptor(name, handle.fd, stats.size));
    return await work(await readStream(name, handle.createReadStream({ autoClose: false })));
  } finally {
    await handle.close();
  }
}
