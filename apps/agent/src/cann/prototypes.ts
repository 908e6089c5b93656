import type { Libraries } from './libraries.ts';

// These prototypes follow the public headers of hicann/runtime and hicann/opbase. Enums are 32-bit ints.
// A function that the agent can do without is optional, because CANN 8.0 may lack it.

/** koffi's pointers are untyped. `Kind` lets the compiler refuse a pointer of the wrong kind. */
type Pointer<Kind> = bigint & { readonly kind: Kind };
export type Memory = Pointer<'memory'>;
export type Stream = Pointer<'stream'>;
export type Event = Pointer<'event'>;
export type TensorHandle = Pointer<'tensor'>;
export type ScalarHandle = Pointer<'scalar'>;
export type ArrayHandle = Pointer<'array'>;
export type Executor = Pointer<'executor'>;

export type Status = number;
export type Out<Value> = [Value | null];
/** koffi returns a number when the value fits one exactly, and a bigint otherwise. */
type Uint64 = number | bigint;

export const FORMAT_ND = 2;
export const HOST_TO_DEVICE = 1;
export const DEVICE_TO_HOST = 2;
export const DEVICE_TO_DEVICE = 3;
export const MALLOC_HUGE_FIRST = 0;
export const DDR_MEMORY = 0;
export const HBM_MEMORY = 1;
export const OPT_DETERMINISTIC = 0;
export const EVENT_TIME_LINE = 0x8;
export const EVENT_NOT_READY = 0;

export function bindRuntime(lib: Libraries) {
  return {
    aclInit: lib.bindRequired<(config: null) => Status>('int aclInit(const char *)'),
    aclFinalize: lib.bindRequired<() => Status>('int aclFinalize()'),
    aclGetRecentErrMsg: lib.bindRequired<() => string | null>('const char *aclGetRecentErrMsg()'),
    aclrtGetDeviceCount: lib.bindRequired<(count: Out<number>) => Status>(
      'int aclrtGetDeviceCount(_Out_ uint32_t *)',
    ),
    aclrtGetSocName: lib.bindRequired<() => string | null>('const char *aclrtGetSocName()'),
    aclrtSetDevice: lib.bindRequired<(device: number) => Status>('int aclrtSetDevice(int32_t)'),
    aclrtResetDevice: lib.bindRequired<(device: number) => Status>('int aclrtResetDevice(int32_t)'),
    aclrtGetDeviceSatMode: lib.bindOptional<(mode: Out<number>) => Status>(
      'int aclrtGetDeviceSatMode(_Out_ int *)',
    ),
    aclrtCtxSetSysParamOpt: lib.bindOptional<(option: number, value: number) => Status>(
      'int aclrtCtxSetSysParamOpt(int, int64_t)',
    ),
    aclrtSetSysParamOpt: lib.bindOptional<(option: number, value: number) => Status>(
      'int aclrtSetSysParamOpt(int, int64_t)',
    ),
    aclrtCreateStream: lib.bindRequired<(stream: Out<Stream>) => Status>(
      'int aclrtCreateStream(_Out_ void **)',
    ),
    aclrtDestroyStream: lib.bindRequired<(stream: Stream) => Status>('int aclrtDestroyStream(void *)'),
    aclrtSynchronizeStream: lib.bindRequired<(stream: Stream) => Status>(
      'int aclrtSynchronizeStream(void *)',
    ),
    aclrtMalloc: lib.bindRequired<(memory: Out<Memory>, size: Uint64, policy: number) => Status>(
      'int aclrtMalloc(_Out_ void **, size_t, int)',
    ),
    aclrtGetMemInfo: lib.bindRequired<(kind: number, free: Out<Uint64>, total: Out<Uint64>) => Status>(
      'int aclrtGetMemInfo(int, _Out_ size_t *, _Out_ size_t *)',
    ),
    aclrtFree: lib.bindRequired<(memory: Memory) => Status>('int aclrtFree(void *)'),
    aclrtMemcpy: lib.bindRequired<
      (
        to: Memory | Uint8Array,
        capacity: number,
        from: Memory | Uint8Array,
        size: number,
        kind: number,
      ) => Status
    >('int aclrtMemcpy(void *, size_t, const void *, size_t, int)'),
    aclrtMemcpyAsync: lib.bindOptional<
      (to: Memory, capacity: number, from: Memory, size: number, kind: number, stream: Stream) => Status
    >('int aclrtMemcpyAsync(void *, size_t, const void *, size_t, int, void *)'),
    aclrtCreateEventExWithFlag: lib.bindRequired<(event: Out<Event>, flag: number) => Status>(
      'int aclrtCreateEventExWithFlag(_Out_ void **, uint32_t)',
    ),
    aclrtRecordEvent: lib.bindRequired<(event: Event, stream: Stream) => Status>(
      'int aclrtRecordEvent(void *, void *)',
    ),
    aclrtQueryEventStatus: lib.bindOptional<(event: Event, status: Out<number>) => Status>(
      'int aclrtQueryEventStatus(void *, _Out_ int *)',
    ),
    aclrtEventElapsedTime: lib.bindRequired<(ms: Out<number>, start: Event, end: Event) => Status>(
      'int aclrtEventElapsedTime(_Out_ float *, void *, void *)',
    ),
    aclrtDestroyEvent: lib.bindRequired<(event: Event) => Status>('int aclrtDestroyEvent(void *)'),
  };
}

/** aclsysGetVersionStr is new in CANN 8.5, and aclsysGetCANNVersion is deprecated. */
export function bindVersions(lib: Libraries) {
  return {
    aclsysGetVersionStr: lib.bindOptional<(name: string, text: Uint8Array) => Status>(
      'int aclsysGetVersionStr(const char *, void *)',
    ),
    aclsysGetCANNVersion: lib.bindOptional<(name: number, version: Uint8Array) => Status>(
      'int aclsysGetCANNVersion(int, void *)',
    ),
  };
}

type CreateTensor = (
  viewDims: BigInt64Array,
  rank: number,
  dataType: number,
  strides: BigInt64Array,
  offset: number,
  format: number,
  storageDims: BigInt64Array,
  storageRank: number,
  storage: Memory | null,
) => TensorHandle | null;

export function bindNnopbase(lib: Libraries) {
  return {
    aclCreateTensor: lib.bindRequired<CreateTensor>(
      'void *aclCreateTensor(const int64_t *, uint64_t, int, const int64_t *, int64_t, int, const int64_t *, uint64_t, void *)',
    ),
    aclDestroyTensor: lib.bindRequired<(tensor: TensorHandle) => Status>(
      'int32_t aclDestroyTensor(const void *)',
    ),
    aclCreateScalar: lib.bindRequired<
      (value: Float64Array | BigInt64Array, dataType: number) => ScalarHandle | null
    >('void *aclCreateScalar(void *, int)'),
    aclDestroyScalar: lib.bindRequired<(scalar: ScalarHandle) => Status>(
      'int32_t aclDestroyScalar(const void *)',
    ),
    aclCreateIntArray: lib.bindRequired<(values: BigInt64Array, count: number) => ArrayHandle | null>(
      'void *aclCreateIntArray(const int64_t *, uint64_t)',
    ),
    aclDestroyIntArray: lib.bindRequired<(array: ArrayHandle) => Status>(
      'int32_t aclDestroyIntArray(const void *)',
    ),
    aclDestroyAclOpExecutor: lib.bindOptional<(executor: Executor) => Status>(
      'int32_t aclDestroyAclOpExecutor(void *)',
    ),
  };
}

/** Phase one takes tensors, null for an optional tensor that is left out, scalars, arrays, and attributes by value. */
export type NativeArgument = TensorHandle | ScalarHandle | ArrayHandle | null | number | bigint | boolean;

export interface BoundOperator {
  /** `plan` is aclnn's phase one, the GetWorkspaceSize function. */
  plan(...args: [...NativeArgument[], Out<Uint64>, Out<Executor>]): Status;
  /** `launch` is aclnn's phase two. */
  launch(workspace: Memory | null, size: Uint64, executor: Executor, stream: Stream): Status;
}

/** `types` are the C types of phase one's parameters before the workspace size. */
export function bindOperator(
  lib: Libraries,
  symbol: string,
  types: readonly string[],
  ownLibrary: string,
): BoundOperator | undefined {
  const plan = lib.bindOptional<BoundOperator['plan']>(
    `int32_t ${symbol}GetWorkspaceSize(${types.join(', ')}, _Out_ uint64_t *, _Out_ void **)`,
    ownLibrary,
  );
  const launch = lib.bindOptional<BoundOperator['launch']>(
    `int32_t ${symbol}(void *, uint64_t, void *, void *)`,
    ownLibrary,
  );
  return plan && launch && { plan, launch };
}
