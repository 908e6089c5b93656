import { readFileSync } from 'node:fs';
import { DeviceError, failure } from '@aclnn-playground/shared/catalog/failure';
import { messageOf, phrase } from '@aclnn-playground/shared/messages/phrase';
import koffi from 'koffi';

type Handle = ReturnType<typeof koffi.load>;

// koffi runs native code on its own stack, which has 2 MiB by default. CANN's usual callers have 8 MiB.
koffi.config({ sync_stack_size: 16 * 2 ** 20 });

function load(library: string): Handle {
  try {
    // The operator libraries do not list all their dependencies, so the runtime's symbols must be global.
    return koffi.load(library, { lazy: true, global: true });
  } catch (error) {
    const details = { detail: messageOf(error), hint: phrase('hint.load') };
    throw new DeviceError(failure('failed', phrase('cann.load', { library }), details));
  }
}

/**
 * Asks Linux to kill this process when its parent ends. A process that hangs in a native call cannot notice
 * that by itself.
 */
export function exitWithParent(): void {
  const PR_SET_PDEATHSIG = 1;
  const SIGKILL = 9;
  const parent = process.ppid;
  load('libc.so.6').func('int prctl(int, unsigned long, unsigned long, unsigned long, unsigned long)')(
    PR_SET_PDEATHSIG,
    SIGKILL,
    0,
    0,
    0,
  );
  if (process.ppid !== parent || !process.connected) process.exit();
}

/** Lists the paths of the shared libraries that this process has loaded. */
export function listMappedLibraries(): string[] {
  return [...new Set(readFileSync('/proc/self/maps', 'utf8').match(/\/.*\.so[.\d]*$/gm))];
}

export function missingSymbolError(symbol: string): DeviceError {
  return new DeviceError(failure('refused', phrase('cann.symbol', { symbol })));
}

/** This class looks for a symbol in several libraries, in order. It never unloads a library. */
export class Libraries {
  private readonly handles: Handle[];

  constructor(private readonly paths: readonly string[]) {
    this.handles = [load(paths[0])];
  }

  bindOptional<Signature>(prototype: string): Signature | undefined {
    for (const [i, path] of this.paths.entries()) {
      try {
        this.handles[i] ??= load(path);
        return this.handles[i].func(prototype) as Signature;
      } catch {
        // This library did not load or lacks the symbol, so the loop tries the next one.
      }
    }
    return undefined;
  }

  bindRequired<Signature>(prototype: string): Signature {
    const bound = this.bindOptional<Signature>(prototype);
    if (!bound) throw missingSymbolError(/(\w+)\(/.exec(prototype)?.[1] ?? prototype);
    return bound;
  }
}
