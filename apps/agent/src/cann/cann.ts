import { DeviceError, failure, failureOf, printFailure } from '@aclnn-playground/shared/catalog/failure';
import { type OperatorBase, selectSymbol } from '@aclnn-playground/shared/catalog/operator';
import { OPERATORS } from '@aclnn-playground/shared/catalog/operators';
import {
  hintForInit,
  isDeviceFault,
  PARAM_INVALID,
  RUNTIME_ERROR,
  TILING_ERROR,
} from '@aclnn-playground/shared/catalog/status';
import { phrase } from '@aclnn-playground/shared/messages/phrase';
import { listNativeTypes } from './arguments.ts';
import { type Install, readInstalledVersion } from './install.ts';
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
  [Name in keyof Api]: Api[Name] extends (...args: never[]) => Status ? Name : never;
}[keyof Api];

const libraryOf = ({ names }: OperatorBase): string => `libopapi_${names.library}.so`;

/**
 * This class loads and initialises CANN. CANN keeps its context and its error text per thread, so every call
 * is synchronous and is made on the process's main thread.
 */
export class Cann {
  readonly api: Api;
  readonly version: string | undefined;
  private readonly operatorLibraries: Libraries;
  private readonly operators = new Map<string, BoundOperator>();

  private readonly mappedBefore: string[];

  constructor(install: Install) {
    exitWithParent();
    this.mappedBefore = listMappedLibraries();
    // The libraries load in this order, because each needs the symbols of those before it.
    const runtime = new Libraries(install.runtime);
    this.api = { ...bindRuntime(runtime), ...bindNnopbase(new Libraries(install.nnopbase)) };
    this.operatorLibraries = new Libraries(install.operators);
    const status = this.api.aclInit(null);
    if (status !== 0 && status !== REPEAT_INITIALIZE)
      throw new DeviceError({ ...this.createError('aclInit', status).failure, hint: hintForInit(status) });
    this.version = queryVersion(runtime) ?? readInstalledVersion(install);
    this.clearErrors();
  }

  /** The tests' stand-in names itself in its version, so that nobody mistakes its results for an NPU's. */
  get kind(): 'npu' | 'stand-in' {
    return this.version?.includes('stand-in') ? 'stand-in' : 'npu';
  }

  /** Loads the libraries of all the catalog's operators, and lists the real path of each that came with CANN. */
  listLoadedLibraries(): string[] {
    for (const operator of Object.values(OPERATORS)) this.operatorLibraries.load(libraryOf(operator));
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

  /**
   * Checks a call that the agent can do without, so only a device fault is thrown. The status is undefined if
   * this CANN lacks the function.
   */
  succeeded(call: string, status: Status | undefined): boolean {
    if (status === 0) return true;
    if (status !== undefined && isDeviceFault(status)) throw this.createError(call, status);
    this.clearErrors();
    return false;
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
    const kind = status === PARAM_INVALID || status === TILING_ERROR ? 'refused' : 'failed';
    return new DeviceError(failure(kind, phrase(`cann.${kind}`, { call }), { status, detail }));
  }

  /**
   * A stream that cannot be synchronised after a failure may still be running, so the error must be a device
   * fault. If the runtime's status is none, it gets the status that aclnn gives to any error of the runtime.
   */
  createBrokenStreamError(cause: unknown, status: Status): DeviceError {
    const failures = [failureOf(cause), this.createError('aclrtSynchronizeStream', status).failure];
    const detail = failures.map((one) => printFailure({ ...one, hint: undefined })).join('\n');
    const fault = isDeviceFault(status) ? status : RUNTIME_ERROR;
    return new DeviceError(failure('failed', phrase('cann.brokenStream'), { status: fault, detail }));
  }

  /** CANN keeps unread error messages, and would report them with the next failure. */
  clearErrors(): void {
    this.api.aclGetRecentErrMsg();
  }

  /** Throws the load error if the operator's library is there and does not load. */
  requireOperator(operator: OperatorBase, inplace: boolean): BoundOperator {
    const symbol = selectSymbol(operator.names, inplace);
    const library = libraryOf(operator);
    // If the operator's own library does not load, that is the cause, and no other library is tried.
    this.operatorLibraries.load(library);
    const bound =
      this.operators.get(symbol) ??
      bindOperator(this.operatorLibraries, symbol, listNativeTypes(operator, inplace), library);
    if (!bound) throw this.operatorLibraries.createMissingSymbolError(symbol);
    this.operators.set(symbol, bound);
    return bound;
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
