import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { DeviceError, failure } from '@aclnn-playground/shared/catalog/failure';
import { messageOf, phrase } from '@aclnn-playground/shared/messages/phrase';
import koffi from 'koffi';
import { DRIVER_LIBRARY } from './driver.ts';

type Handle = ReturnType<typeof koffi.load>;

// koffi runs native code on its own stack, which has 2 MiB by default. CANN's usual callers have 8 MiB.
koffi.config({ sync_stack_size: 16 * 2 ** 20 });

/** koffi unloads a library that nothing refers to, so this map keeps each one for the life of the process. */
const loaded = new Map<string, Handle | DeviceError>();

function open(library: string): Handle | DeviceError {
  try {
    // The operator libraries do not list all their dependencies, so the runtime's symbols must be global.
    return koffi.load(library, { lazy: true, global: true });
  } catch (error) {
    const detail = messageOf(error);
    // ldd would show nothing missing in a shell where the stub in devlib takes the driver's place.
    const hint = phrase(detail.includes(DRIVER_LIBRARY) ? 'fix.driver' : 'hint.load');
    return new DeviceError(failure('failed', phrase('cann.load', { library }), { detail, hint }));
  }
}

function tryLoad(library: string): Handle | DeviceError {
  const outcome = loaded.get(library) ?? open(library);
  loaded.set(library, outcome);
  return outcome;
}

function load(library: string): Handle {
  const outcome = tryLoad(library);
  if (outcome instanceof DeviceError) throw outcome;
  return outcome;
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

function findFunction<Signature>(library: string, prototype: string): Signature | undefined {
  const handle = tryLoad(library);
  if (handle instanceof DeviceError) return undefined;
  try {
    return handle.func(prototype) as Signature;
  } catch {
    // koffi throws when the library lacks the symbol.
    return undefined;
  }
}

/** This class looks for a symbol in several libraries. It loads the first at once, and the others on need. */
export class Libraries {
  constructor(private readonly paths: readonly string[]) {
    if (paths.length > 0) load(paths[0]);
  }

  /** Loads the library of this file name if it is one of these, and throws if that fails. */
  load(name: string): void {
    for (const path of this.paths) if (basename(path) === name) load(path);
  }

  /** `likeliest` is the file name of the library to try first. */
  bindOptional<Signature>(prototype: string, likeliest?: string): Signature | undefined {
    const first = this.paths.filter((path) => basename(path) === likeliest);
    for (const path of new Set([...first, ...this.paths])) {
      const bound = findFunction<Signature>(path, prototype);
      if (bound) return bound;
    }
    return undefined;
  }

  bindRequired<Signature>(prototype: string): Signature {
    const bound = this.bindOptional<Signature>(prototype);
    if (!bound) throw this.createMissingSymbolError(/(\w+)\(/.exec(prototype)?.[1] ?? prototype);
    return bound;
  }

  /** The detail names each library that did not load, because the symbol may be in it. */
  createMissingSymbolError(symbol: string): DeviceError {
    const loadErrors = this.paths.flatMap((path) => {
      const outcome = loaded.get(path);
      return outcome instanceof DeviceError ? [outcome.failure.reason.text, outcome.failure.detail] : [];
    });
    const detail = loadErrors.join('\n') || undefined;
    return new DeviceError(failure('refused', phrase('cann.symbol', { symbol }), { detail }));
  }
}
