import type { Argument } from '@aclnn-playground/shared/catalog/arguments';
import type { Call } from '@aclnn-playground/shared/catalog/call';
import { type OperatorBase, selectSymbol } from '@aclnn-playground/shared/catalog/operator';
import { countOf } from '@aclnn-playground/shared/numbers/codec';
import { DTYPE_INFO } from '@aclnn-playground/shared/numbers/dtypes';
import { fillFromPacked, pack, packedLength } from '@aclnn-playground/shared/numbers/packing';
import type { Tensor } from '@aclnn-playground/shared/tensor/tensor';
import { listNativeArguments } from './arguments.ts';
import type { Cann } from './cann.ts';
import {
  type ArrayHandle,
  type BoundOperator,
  DEVICE_TO_HOST,
  type Executor,
  FORMAT_ND,
  HOST_TO_DEVICE,
  MALLOC_HUGE_FIRST,
  type Memory,
  type NativeArgument,
  type Out,
  type ScalarHandle,
  type Stream,
  type TensorHandle,
} from './prototypes.ts';
import type { Scope } from './scope.ts';

/** A plan is the result of aclnn's phase one. Its executor can be launched only once. */
export interface Plan {
  executor: Executor;
  workspaceBytes: number;
  launched: boolean;
}

/** A native call has all that aclnn's phase one needs. */
export interface NativeCall {
  operator: OperatorBase;
  call: Call;
  args: readonly Argument[];
  /** `download` writes the results into these tensors. */
  blankOutputs: readonly Tensor[];
}

/** An empty storage has no memory on the device. */
interface DeviceTensor {
  tensor: Tensor;
  memory: Memory | null;
  handle: TensorHandle;
}

const toInt64Array = (values: readonly number[]): BigInt64Array => BigInt64Array.from(values, BigInt);

/**
 * A `Launch` holds one call's tensors, scalars and arrays, and performs aclnn's two phases on them. `scope`
 * releases everything that it allocates.
 */
export class Launch {
  private readonly symbol: string;
  private readonly bound: BoundOperator;
  private readonly inputs: DeviceTensor[];
  private readonly outputs: DeviceTensor[];
  private readonly args: NativeArgument[];
  private workspace: { bytes: number; memory: Memory | null } = { bytes: 0, memory: null };

  constructor(
    private readonly cann: Cann,
    private readonly stream: Stream,
    private readonly scope: Scope,
    { operator, call, args, blankOutputs }: NativeCall,
  ) {
    this.symbol = selectSymbol(operator.names, call.inplace);
    this.bound = cann.requireOperator(operator, call.inplace);

    const inputs = call.inputs.map((tensor) => tensor && this.allocateTensor(tensor));
    this.inputs = inputs.filter((input) => input !== null);
    this.outputs = blankOutputs.map((tensor, index) =>
      call.inplace && index === 0 ? { ...this.inputs[0], tensor } : this.allocateTensor(tensor),
    );
    this.args = listNativeArguments(args, {
      input: inputs.map((input) => input?.handle ?? null),
      output: this.outputs.map(({ handle }) => handle),
      createScalar: (value) => this.createScalar(value),
      createArray: (values) => this.createArray(values),
    });
  }

  upload(): void {
    for (const { tensor, memory } of this.inputs) {
      const bytes = pack(tensor);
      if (memory) this.cann.call('aclrtMemcpy', memory, bytes.length, bytes, bytes.length, HOST_TO_DEVICE);
    }
  }

  plan(): Plan {
    const size: Out<number | bigint> = [0];
    const executor = this.cann.readOutParameter<Executor>(`${this.symbol}GetWorkspaceSize`, (out) =>
      this.bound.plan(...this.args, size, out),
    );
    const plan = { executor, workspaceBytes: Number(size[0]), launched: false };
    this.scope.defer(() => {
      // A CANN without this function keeps the executor until the process ends.
      if (!plan.launched)
        this.cann.check('aclDestroyAclOpExecutor', this.cann.api.aclDestroyAclOpExecutor?.(executor) ?? 0);
    });
    return plan;
  }

  /** Allocates a workspace for plans of this operator, and returns a function that queues them in order. */
  prepare(plans: readonly Plan[]): () => void {
    const bytes = Math.max(...plans.map((plan) => plan.workspaceBytes));
    if (bytes > this.workspace.bytes) this.workspace = { bytes, memory: this.allocate(bytes) };
    const { memory } = this.workspace;
    return () => {
      for (const plan of plans) {
        // Phase two frees the executor, whether it succeeds or fails.
        plan.launched = true;
        this.cann.check(
          this.symbol,
          this.bound.launch(memory, plan.workspaceBytes, plan.executor, this.stream),
        );
      }
    };
  }

  download(): void {
    for (const { tensor, memory } of this.outputs) {
      if (!memory) continue;
      fillFromPacked(tensor, (bytes) =>
        this.cann.call('aclrtMemcpy', bytes, bytes.length, memory, bytes.length, DEVICE_TO_HOST),
      );
    }
  }

  /** A scalar is an int64 or a float64, as torch_npu passes Python's numbers. CANN copies the value at once. */
  private createScalar(value: number | bigint): ScalarHandle {
    const { cann } = this;
    const handle =
      typeof value === 'bigint'
        ? cann.api.aclCreateScalar(BigInt64Array.of(value), DTYPE_INFO.int64.acl.value)
        : cann.api.aclCreateScalar(Float64Array.of(value), DTYPE_INFO.float64.acl.value);
    if (!handle) throw cann.createError('aclCreateScalar', null);
    this.scope.defer(() => cann.call('aclDestroyScalar', handle));
    return handle;
  }

  /** koffi passes an empty array as a null pointer, so the buffer has one spare value. CANN copies the values at once. */
  private createArray(values: readonly bigint[]): ArrayHandle {
    const { cann } = this;
    const handle = cann.api.aclCreateIntArray(BigInt64Array.of(...values, 0n), values.length);
    if (!handle) throw cann.createError('aclCreateIntArray', null);
    this.scope.defer(() => cann.call('aclDestroyIntArray', handle));
    return handle;
  }

  private allocateTensor(tensor: Tensor): DeviceTensor {
    const memory = this.allocate(packedLength(tensor));
    return { tensor, memory, handle: this.createHandle(tensor, memory) };
  }

  /** Returns null for a size of 0, because CANN refuses to allocate, copy or free zero bytes. */
  private allocate(size: number): Memory | null {
    if (size === 0) return null;
    const { cann } = this;
    const memory = cann.readOutParameter<Memory>('aclrtMalloc', (out) =>
      cann.api.aclrtMalloc(out, size, MALLOC_HUGE_FIRST),
    );
    this.scope.defer(() => cann.call('aclrtFree', memory));
    return memory;
  }

  /** Passes the storage's start address, its length as one axis, and the offset separately, as torch_npu does. */
  private createHandle(tensor: Tensor, storage: Memory | null): TensorHandle {
    const { cann } = this;
    const { shape, strides, offset, dtype } = tensor;
    const handle = cann.api.aclCreateTensor(
      toInt64Array(shape),
      shape.length,
      DTYPE_INFO[dtype].acl.value,
      toInt64Array(strides),
      offset,
      FORMAT_ND,
      toInt64Array([countOf(tensor)]),
      1,
      storage,
    );
    if (!handle) throw cann.createError('aclCreateTensor', null);
    this.scope.defer(() => cann.call('aclDestroyTensor', handle));
    return handle;
  }
}
