import { type Call, firstInput, inferOutputs, presentInputs } from '@aclnn-playground/shared/catalog/call';
import { npuId } from '@aclnn-playground/shared/catalog/device-id';
import type { Activity } from '@aclnn-playground/shared/catalog/devices';
import type { OperatorBase } from '@aclnn-playground/shared/catalog/operator';
import type { Catalog } from '@aclnn-playground/shared/catalog/operators';
import type { Origin } from '@aclnn-playground/shared/catalog/origin';
import { OVERFLOW_MODES, productOfChip } from '@aclnn-playground/shared/catalog/products';
import type { CallContext, CallResult, Device, Stage } from '@aclnn-playground/shared/device';
import { allocate } from '@aclnn-playground/shared/numbers/codec';
import { sizeOf } from '@aclnn-playground/shared/tensor/shape';
import { checkLayout, type Tensor, toTensor } from '@aclnn-playground/shared/tensor/tensor';
import type { Cann } from './cann.ts';
import { Launch } from './launch.ts';
import { DDR_MEMORY, EVENT_TIME_LINE, type Event, HBM_MEMORY, type Out, type Stream } from './prototypes.ts';
import { Scope } from './scope.ts';

/** Checks the inputs' layouts first, because aclCreateTensor checks no bounds. */
function allocateOutputs(operator: OperatorBase, call: Call): Tensor[] {
  for (const input of presentInputs(call)) checkLayout(input, input.dtype, input.bytes.length);
  const self = firstInput(call);
  return inferOutputs(operator, call).map(({ dtype, shape }, index) => {
    if (call.inplace && index === 0) return { ...self, bytes: new Uint8Array(self.bytes.length) };
    return toTensor({ ...allocate(dtype, sizeOf(shape)), shape });
  });
}

/** An `Npu` is one opened device, with a stream and two events for timing. */
export class Npu implements Device {
  private readonly resources = new Scope();
  private readonly stream: Stream;
  private readonly events: [start: Event, end: Event];
  readonly origin: Origin;
  private readonly usedKernels = new Set<string>();

  constructor(
    private readonly cann: Cann,
    index: number,
    private readonly catalog: Catalog,
  ) {
    [this.stream, this.events] = this.resources.releaseOnError(() => this.open(index));
    const chip = cann.api.aclrtGetSocName() ?? undefined;
    const mode: Out<number> = [null];
    const modeKnown = cann.api.aclrtGetDeviceSatMode(mode) === 0;
    cann.clearErrors();
    this.origin = {
      kind: cann.kind,
      device: npuId(index),
      product: productOfChip(chip ?? ''),
      chip,
      cann: cann.version,
      overflowMode: modeKnown ? OVERFLOW_MODES[mode[0] ?? -1] : undefined,
    };
  }

  async run(call: Call, { onTiming }: CallContext): Promise<CallResult> {
    const timed = <Result>(stage: Stage, work: () => Result): Result => {
      const start = performance.now();
      const result = work();
      onTiming(stage, performance.now() - start);
      return result;
    };
    const operator = this.catalog[call.operator];
    const outputs = allocateOutputs(operator, call);

    return Scope.use((scope) => {
      const launch = new Launch(this.cann, this.stream, scope, operator, call, outputs);
      timed('uploadMs', () => launch.upload());
      const plan = timed('workspaceMs', () => launch.plan());
      onTiming('deviceMs', launch.execute([plan], this.events));
      timed('downloadMs', () => launch.download());

      const kernel = [
        call.operator,
        call.inplace,
        ...[...call.inputs, ...outputs].map((tensor) => tensor?.dtype),
      ].join();
      const firstCall = !this.usedKernels.has(kernel);
      this.usedKernels.add(kernel);
      return { outputs, origin: this.origin, workspaceBytes: plan.workspaceBytes, firstCall };
    });
  }

  /** Each launch has its own tensors, so that an in-place launch never reads the results of another. */
  async time(call: Call, batch: number): Promise<number> {
    const operator = this.catalog[call.operator];
    const outputs = allocateOutputs(operator, call);
    return Scope.use((scope) => {
      const launches = Array.from(
        { length: batch },
        () => new Launch(this.cann, this.stream, scope, operator, call, outputs),
      );
      for (const launch of launches) launch.upload();
      // Phase one comes before the first event, so that the host's time is not counted as the device's.
      return (
        launches[0].execute(
          launches.map((launch) => launch.plan()),
          this.events,
        ) / batch
      );
    });
  }

  /** A chip without HBM may report no HBM memory. The DDR memory is read in that case. */
  readMemory(): Activity['memory'] {
    const read = (kind: number) => {
      const free: Out<number | bigint> = [0];
      const total: Out<number | bigint> = [0];
      const known = this.cann.api.aclrtGetMemInfo(kind, free, total) === 0 && Number(total[0]) > 0;
      return known ? { free: Number(free[0]), total: Number(total[0]) } : undefined;
    };
    const memory = read(HBM_MEMORY) ?? read(DDR_MEMORY);
    this.cann.clearErrors();
    return memory;
  }

  close(): void {
    this.resources.release();
  }

  private open(index: number): [Stream, [Event, Event]] {
    const { cann, resources } = this;
    cann.call('aclrtSetDevice', index);
    resources.defer(() => cann.call('aclrtResetDevice', index));
    const stream = cann.readOutParameter('aclrtCreateStream', cann.api.aclrtCreateStream);
    resources.defer(() => cann.call('aclrtDestroyStream', stream));
    const createEvent = (): Event => {
      // CANN documents only this kind of event as safe to record more than once.
      const event = cann.readOutParameter<Event>('aclrtCreateEventExWithFlag', (out) =>
        cann.api.aclrtCreateEventExWithFlag(out, EVENT_TIME_LINE),
      );
      resources.defer(() => cann.call('aclrtDestroyEvent', event));
      return event;
    };
    return [stream, [createEvent(), createEvent()]];
  }
}
