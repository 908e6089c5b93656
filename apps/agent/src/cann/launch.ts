import { symbolOf } from '@aclnn-playground/shared/catalog/operators';
import type { Call } from '@aclnn-playground/shared/device';
import { countOf } from '@aclnn-playground/shared/numbers/codec';
import type { Tensor } from '@aclnn-playground/shared/tensor/tensor';
import type { Cann } from './cann.ts';
import { missingSymbol } from './libraries.ts';
import {
  type BoundOperator,
  DATA_TYPES,
  DEVICE_TO_HOST,
  type Event,
  type Executor,
  FORMAT_ND,
  HOST_TO_DEVICE,
  MALLOC_HUGE_FIRST,
  type Memory,
  type Out,
  type Stream,
  type TensorHandle,
} from './prototypes.ts';
import type { Scope } from './scope.ts';

/** What phase one gives. Its executor is good for one launch. */
export interface Plan {
  executor: Executor;
  workspaceBytes: number;
  spent: boolean;
}

const int64s = (values: readonly number[]): BigInt64Array => BigInt64Array.from(values, BigInt);

/** One call's tensors on the device, and aclnn's two phases on them. `scope` releases it all. */
export class Launch {
  private readonly symbol: string;
  private readonly operator: BoundOperator;
  private readonly inputMemory: Memory | null;
  private readonly outputMemory: Memory | null;
  private readonly handles: TensorHandle[];

  constructor(
    private readonly cann: Cann,
    private readonly stream: Stream,
    private readonly scope: Scope,
    private readonly call: Call,
    private readonly output: Tensor,
  ) {
    const { input, inplace } = call;
    this.symbol = symbolOf(call.operator, inplace);
    const operator = cann.operator(call.operator, inplace);
    if (!operator) throw missingSymbol(this.symbol);
    this.operator = operator;
    this.inputMemory = this.allocate(input.bytes.length);
    this.outputMemory = inplace ? this.inputMemory : this.allocate(output.bytes.length);
    this.handles = [this.describe(input, this.inputMemory)];
    if (!inplace) this.handles.push(this.describe(output, this.outputMemory));
  }

  upload(): void {
    const { bytes } = this.call.input;
    if (this.inputMemory)
      this.cann.call('aclrtMemcpy', this.inputMemory, bytes.length, bytes, bytes.length, HOST_TO_DEVICE);
  }

  plan(): Plan {
    const size: Out<number | bigint> = [0];
    const executor = this.cann.receive<Executor>(`${this.symbol}GetWorkspaceSize`, (out) =>
      this.operator.plan(...this.handles, size, out),
    );
    const plan = { executor, workspaceBytes: Number(size[0]), spent: false };
    this.scope.defer(() => plan.spent || this.cann.call('aclDestroyAclOpExecutor', executor));
    return plan;
  }

  /** Launches plans of this operator one after another, waits for them, and returns the device's milliseconds. */
  execute(plans: readonly Plan[], [start, end]: readonly [Event, Event]): number {
    const { cann, stream } = this;
    const workspace = this.allocate(Math.max(...plans.map((plan) => plan.workspaceBytes)));
    let pending = true;
    // aclrtFree does not wait for the stream, and a failed launch may have queued some of its kernels.
    this.scope.defer(() => pending && cann.call('aclrtSynchronizeStream', stream));

    cann.call('aclrtRecordEvent', start, stream);
    for (const plan of plans) {
      // Phase two frees the executor, whether it succeeds or fails.
      plan.spent = true;
      cann.check(this.symbol, this.operator.launch(workspace, plan.workspaceBytes, plan.executor, stream));
    }
    cann.call('aclrtRecordEvent', end, stream);
    pending = false;
    cann.call('aclrtSynchronizeStream', stream);
    return cann.receive<number>('aclrtEventElapsedTime', (ms) =>
      cann.api.aclrtEventElapsedTime(ms, start, end),
    );
  }

  download(): void {
    const { bytes } = this.output;
    if (this.outputMemory)
      this.cann.call('aclrtMemcpy', bytes, bytes.length, this.outputMemory, bytes.length, DEVICE_TO_HOST);
  }

  /** CANN refuses to allocate, copy or free nothing. */
  private allocate(size: number): Memory | null {
    if (size === 0) return null;
    const { cann } = this;
    const memory = cann.receive<Memory>('aclrtMalloc', (out) =>
      cann.api.aclrtMalloc(out, size, MALLOC_HUGE_FIRST),
    );
    this.scope.defer(() => cann.call('aclrtFree', memory));
    return memory;
  }

  /** As torch_npu does: the storage's base, and its length as one dimension. The offset stays apart. */
  private describe(tensor: Tensor, storage: Memory | null): TensorHandle {
    const { cann } = this;
    const { shape, strides, offset, dtype } = tensor;
    const handle = cann.api.aclCreateTensor(
      int64s(shape),
      shape.length,
      DATA_TYPES[dtype],
      int64s(strides),
      offset,
      FORMAT_ND,
      int64s([countOf(tensor)]),
      1,
      storage,
    );
    if (!handle) throw cann.error('aclCreateTensor', null);
    this.scope.defer(() => cann.call('aclDestroyTensor', handle));
    return handle;
  }
}
