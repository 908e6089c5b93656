import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { catchInterrupt, InterruptedError } from './interrupt.ts';
import { UsageError } from './options.ts';
import { describeSystemError } from './system-error.ts';

type Parts = Iterable<string | Uint8Array>;

/** With these codes a file can be written but not replaced, such as one that is mounted into a container. */
const NOT_REPLACEABLE = ['EACCES', 'EPERM', 'EBUSY', 'EXDEV', 'EROFS', 'EINVAL', 'ENOTSUP'];

const isNotReplaceable = (error: unknown): boolean =>
  NOT_REPLACEABLE.includes((error as NodeJS.ErrnoException).code ?? '');

const cannotWrite = (path: string, error: unknown): UsageError =>
  new UsageError(`Cannot write ${path}: ${describeSystemError(error)}`);

/** Unlike `realpath`, this also follows a link to a file that does not exist yet. */
function followLinks(path: string): string {
  const folder = fs.realpathSync.native(dirname(path));
  const file = join(folder, basename(path));
  if (!fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) return file;
  const link = fs.readlinkSync(file);
  return followLinks(isAbsolute(link) ? link : folder + sep + link);
}

/** Returns the stats of what is at `path` now, and throws if that must not be written. */
function inspectOld(path: string): fs.Stats | undefined {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  if (old?.isDirectory() || path.endsWith(sep)) throw new Error('it is a folder.');
  // A rename would replace a read-only file. A pipe is not opened here, because that waits for its reader.
  if (old?.isFile()) fs.closeSync(fs.openSync(path, fs.constants.O_WRONLY));
  else if (old) fs.accessSync(path, fs.constants.W_OK);
  return old;
}

/** A draft is the temporary file that takes the output until it is whole. */
function createDraft(target: string, old?: fs.Stats): { path: string; fd: number } {
  const createIn = (folder: string) => {
    const path = join(folder, `.aclnn-playground-${randomUUID()}.tmp`);
    // The old file can be private, so nobody else may read its draft.
    return { path, fd: fs.openSync(path, 'wx', old ? 0o600 : 0o666) };
  };
  try {
    return createIn(dirname(target));
  } catch (error) {
    if (old && isNotReplaceable(error)) return createIn(tmpdir());
    throw error;
  }
}

async function moveOver(draft: string, target: string, old: fs.Stats): Promise<void> {
  try {
    // Only root can give a file to another user.
    fs.chownSync(draft, process.geteuid?.() === 0 ? old.uid : -1, old.gid);
    fs.chmodSync(draft, old.mode);
    fs.renameSync(draft, target);
  } catch (error) {
    if (!isNotReplaceable(error)) throw error;
    // The draft is opened first, so that the old file is touched only if there is something to copy.
    const source = fs.createReadStream('', { fd: fs.openSync(draft, 'r') });
    await pipeline(source, fs.createWriteStream(target)).catch((copyError) => {
      // An empty file cannot be mistaken for a whole one.
      fs.truncateSync(target);
      throw copyError;
    });
  }
}

function replaceFile(target: string, old: fs.Stats | undefined, parts: Parts): Promise<void> {
  return catchInterrupt(async (signal) => {
    const draft = createDraft(target, old);
    const removeDraft = (): void => fs.rmSync(draft.path, { force: true });
    // The draft goes at once, because a second Ctrl-C ends the process.
    signal.addEventListener('abort', removeDraft);
    try {
      const file = fs.createWriteStream('', { fd: draft.fd, flush: true });
      await pipeline(Readable.from(parts), file, { signal });
      if (old) await moveOver(draft.path, target, old);
      else fs.renameSync(draft.path, target);
    } finally {
      removeDraft();
    }
  });
}

/** Tells whether writing to `output` would replace `other`, which need not exist. */
export function isSameFile(other: string, output: string): boolean {
  try {
    return followLinks(other) === followLinks(output);
  } catch {
    return false;
  }
}

/** Refuses a path that cannot be written, before any time is spent on the work. */
export function checkOutput(path: string): void {
  try {
    const old = inspectOld(path);
    if (old && !old.isFile()) return;
    const draft = createDraft(followLinks(path), old);
    fs.closeSync(draft.fd);
    fs.rmSync(draft.path);
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

/** A file is replaced only by a whole output. A pipe or a device has nothing to lose, and is written directly. */
export async function writeOutput(path: string, parts: Parts): Promise<void> {
  try {
    const old = inspectOld(path);
    if (old && !old.isFile()) await pipeline(Readable.from(parts), fs.createWriteStream(path));
    else await replaceFile(followLinks(path), old, parts);
  } catch (error) {
    throw error instanceof InterruptedError ? error : cannotWrite(path, error);
  }
}
