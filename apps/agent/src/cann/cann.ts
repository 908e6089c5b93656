import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DeviceError, failure } from '@aclnn-playground/shared/catalog/failure';
import { type OperatorBase, selectSymbol } from '@aclnn-playground/shared/catalog/operator';
import { PARAM_INVALID } from '@aclnn-playground/shared/catalog/status';
import { phrase } from '@aclnn-playground/shared/messages/phrase';
import { listNativeTypes } from './arguments.ts';
import type { Install } from './install.ts';
import { exitWithParent, Libraries, listMappedLibraries } from './libraries.ts';
import {
  type BoundOperator,
  bindNnopbase,
  bindOperator,
  bindRuntime,
  bindVersions,
  type Out,
  type Status,
} from './prototypes.ts';

const REPEAT_INITIALIZE = 100002;

type Api = ReturnType<typeof bindRuntime> & ReturnType<typeof bindNnopbase>;
type StatusFunctionName = {
  [Name in keyof Api]: ReturnType<Api[Name]> extends Status ? Name : never;
}[keyof Api];

/**
 * This class loads and initialises CANN. CANN keeps its context and its error text per thread, so every call
 * is synchronous and is made on the process's main thread.
 */
export class Cann {
  readonly api: Api;
  readonly version: string | undefined;
  private readonly operatorLibraries: Libraries;
  private readonly operators = new Map<string, BoundOperator | undefined>();

  private readonly mappedBefore: string[];

  constructor(install: Install) {
    exitWithParent();
    this.mappedBefore = listMappedLibraries();
    // The libraries load in this order, because each needs the symbols of those before it.
    const runtime = new Libraries(install.runtime);
    this.api = { ...bindRuntime(runtime), ...bindNnopbase(new Libraries(install.nnopbase)) };
    this.operatorLibraries = new Libraries(install.operators);
    const status = this.api.aclInit(null);
    if (status !== REPEAT_INITIALIZE) this.check('aclInit', status);
    this.version = queryVersion(runtime) ?? readInstalledVersion(install.root);
    this.clearErrors();
  }

  /** The tests' stand-in names itself in its version, so that nobody mistakes its results for an NPU's. */
  get kind(): 'npu' | 'stand-in' {
    return this.version?.includes('stand-in') ? 'stand-in' : 'npu';
  }

  /** Lists the real path of each library that was loaded with CANN. */
  listLoadedLibraries(): string[] {
    return listMappedLibraries()
      .filter((path) => !this.mappedBefore.includes(path))
      .sort();
  }

  /** Calls a function that returns a status, and throws unless that is 0. */
  call<Name extends StatusFunctionName>(name: Name, ...args: Parameters<Api[Name]>): void {
    this.check(name, (this.api[name] as (...given: unknown[]) => Status)(...args));
  }

  check(call: string, status: Status): void {
    if (status !== 0) throw this.createError(call, status);
  }

  /** Calls `fill`, and returns the value that it wrote to the out-parameter. */
  readOutParameter<Value>(call: string, fill: (out: Out<Value>) => Status): Value {
    const out: Out<Value> = [null];
    this.check(call, fill(out));
    if (out[0] === null) throw this.createError(call, null);
    return out[0];
  }

  /** Call this directly after the failed call, before another call adds to CANN's error text. */
  createError(call: string, status: Status | null): DeviceError {
    // The whole text is kept, because the cause is often not in the first line.
    const detail = this.api.aclGetRecentErrMsg()?.trim() || undefined;
    const kind = status === PARAM_INVALID ? 'refused' : 'failed';
    return new DeviceError(failure(kind, phrase(`cann.${kind}`, { call }), { status, detail }));
  }

  /** CANN keeps unread error messages, and would report them with the next failure. */
  clearErrors(): void {
    this.api.aclGetRecentErrMsg();
  }

  findOperator(operator: OperatorBase, inplace: boolean): BoundOperator | undefined {
    const symbol = selectSymbol(operator.names, inplace);
    if (!this.operators.has(symbol))
      this.operators.set(
        symbol,
        bindOperator(this.operatorLibraries, symbol, listNativeTypes(operator, inplace)),
      );
    return this.operators.get(symbol);
  }
}

function queryVersion(runtime: Libraries): string | undefined {
  const { aclsysGetVersionStr, aclsysGetCANNVersion } = bindVersions(runtime);
  // Both functions write a C string at the start of the buffer. The first needs 128 bytes, and the second
  // needs a 512-byte struct.
  const buffer = Buffer.alloc(512);
  const found = aclsysGetVersionStr?.('runtime', buffer) === 0 || aclsysGetCANNVersion?.(0, buffer) === 0;
  return (found && buffer.toString('utf8', 0, 128).split('\0')[0]) || undefined;
}

function readInstalledVersion(root: string): string | undefined {
  const file = join(root, 'runtime', 'version.info');
  return existsSync(file) ? /^version_dir=(.+)$/m.exec(readFileSync(file, 'utf8'))?.[1] : undefined;
}
